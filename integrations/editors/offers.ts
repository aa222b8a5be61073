import { MANIFESTS, OFFERS } from '../../src/manifests.js';

/** What a site's editor can put on a page. Its name is one that the shortcode takes. */
export type Offer = Pick<(typeof OFFERS)[0], 'name' | 'title' | 'tag' | 'attributes'> & {
  /** Its `daily` only names a time zone. */
  isAlwaysDaily?: boolean;
};

function offerOf({ name, title, tag, attributes }: Offer): Offer {
  return { name, title, tag, attributes };
}

export const GAMES_PAGE: Offer = {
  name: 'today',
  title: 'Games page',
  tag: 'parlour-today',
  attributes: {},
  isAlwaysDaily: true,
};

export const LEADERBOARD: Offer = {
  name: 'leaderboard',
  title: 'Leaderboard',
  tag: 'parlour-leaderboard',
  attributes: {},
  isAlwaysDaily: true,
};

/** Those with a daily game, which a games page can list. */
export const DAILY_GAMES = MANIFESTS.map(offerOf);

export const GAMES = OFFERS.map(offerOf);

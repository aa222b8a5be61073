import { CATALOGUE, ELEMENTS, type CatalogueEntry } from '../../src/catalogue.js';

/** What a site's editor can put on a page. Its name is one that the shortcode takes. */
export type Offer = Pick<CatalogueEntry, 'name' | 'title' | 'tag' | 'attributes'>;

export const GAMES_PAGE: Offer = {
  name: 'today',
  title: ELEMENTS['parlour-today'].title,
  tag: 'parlour-today',
  attributes: {},
};

/** Those with a daily game, which a games page can list. */
export const DAILY_GAMES: Offer[] = CATALOGUE.map(({ name, title, tag, attributes }) => ({
  name,
  title,
  tag,
  attributes,
}));

export const GAMES: Offer[] = [
  ...DAILY_GAMES,
  {
    name: 'lumine',
    title: ELEMENTS['lumine-sweeper'].title,
    tag: 'lumine-sweeper',
    attributes: {},
  },
  {
    name: 'sandbox',
    title: 'Cards without rules',
    tag: 'card-table',
    attributes: { game: 'sandbox' },
  },
];

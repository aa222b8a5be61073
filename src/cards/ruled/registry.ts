import { ParlourError } from '../../core/errors.js';
import type { CardGame } from './definition.js';
import { addOwnGame, translate } from '../../shell/index.js';

export const BUILT_IN = new Map<string, () => Promise<{ game: unknown }>>([
  ['klondike', () => import('../games/klondike.js')],
  ['freecell', () => import('../games/freecell.js')],
  ['spider', () => import('../games/spider.js')],
  ['hearts', () => import('../games/hearts.js')],
  ['pyramid', () => import('../games/pyramid.js')],
  ['tripeaks', () => import('../games/tripeaks.js')],
  ['memory', () => import('../games/memory.js')],
]);

export const registered = new Map<string, unknown>();

/** Sends an event of the game's name when one is registered. */
export const registrations = new EventTarget();

/** For the games page, `dailyGame` and the leaderboards. */
function listOnPage<Data>(game: CardGame<Data>): void {
  const { name } = game;
  const texts = { name, texts: game.texts };
  addOwnGame({
    ...{ name, title: translate('en', texts, 'title'), texts, source: game },
    ...{ tag: 'card-table', attributes: { game: name }, rules: name, options: {} },
  });
}

/** Makes a game available to the `game` attribute. A table that already names it opens it. */
export function registerCardGame<Data>(game: CardGame<Data>): void {
  if (BUILT_IN.has(game.name))
    throw new ParlourError(
      'bad-game',
      `"${game.name}" is one of Parlour's own games. Give yours another name.`,
    );
  registered.set(game.name, game);
  if (game.texts?.title) listOnPage(game);
  registrations.dispatchEvent(new Event(game.name));
}

import type { CatalogueEntry } from '../catalogue.js';

type Imports = Record<string, (() => Promise<unknown>) | undefined>;

const ELEMENTS: Imports = {
  'qombi-game': () => import('../qombi/qombi-game.js'),
  'quimbee-table': () => import('../quimbee/quimbee-table.js'),
  'lumine-sweeper': () => import('../lumine/lumine-sweeper.js'),
  'marbles-board': () => import('../marbles/marbles-board.js'),
  'card-table': () => import('../cards/card-table.js'),
};

/** What an element would ask for by itself, a round trip later. */
const GAMES: Imports = {
  blocks: () => import('../lumine/left/game.js'),
  mines: () => import('../lumine/right/game.js'),
  marbles: () => import('../marbles/campaign/daily-level.js'),
  klondike: () => import('../cards/games/klondike.js'),
  freecell: () => import('../cards/games/freecell.js'),
  spider: () => import('../cards/games/spider.js'),
  hearts: () => import('../cards/games/hearts.js'),
  pyramid: () => import('../cards/games/pyramid.js'),
  tripeaks: () => import('../cards/games/tripeaks.js'),
  memory: () => import('../cards/games/memory.js'),
};

/** Fetches all that draws a day's game, and defines its element. */
export function importGame({ tag, name }: CatalogueEntry): Promise<unknown> {
  return Promise.all([ELEMENTS[tag]!(), GAMES[name]?.()]);
}

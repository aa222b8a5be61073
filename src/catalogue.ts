import type { Options } from './core/identity.js';

/** A game that a page can name. None of this needs the game's code. */
export interface CatalogueEntry {
  name: string;
  /** In English. */
  title: string;
  tag: string;
  /** The name of its rules, as in records and events. */
  rules: string;
  /** The attributes that make its element show this game. */
  attributes: Record<string, string>;
  /** The options that change the game, each as the daily game has it unless the host sets it. */
  options: Options;
}

/** The elements, each with its title and its folder in `src/`. */
export const ELEMENTS = {
  'qombi-game': { title: 'Qombi', folder: 'qombi' },
  'quimbee-table': { title: 'Quimbee', folder: 'quimbee' },
  'lumine-sweeper': { title: 'Luminesweeper', folder: 'lumine' },
  'marbles-board': { title: 'Marbles', folder: 'marbles' },
  'card-table': { title: 'Card table', folder: 'cards' },
  'parlour-today': { title: 'Games page', folder: 'today' },
  'parlour-leaderboard': { title: 'Leaderboard', folder: 'today' },
};

export const QOMBI: CatalogueEntry = {
  name: 'qombi',
  title: 'Qombi',
  tag: 'qombi-game',
  rules: 'qombi',
  attributes: {},
  options: { timed: false, learn: false },
};

export const QUIMBEE: CatalogueEntry = {
  name: 'quimbee',
  title: 'Quimbee',
  tag: 'quimbee-table',
  rules: 'quimbee',
  attributes: {},
  options: { players: undefined, level: 1, coach: false },
};

export const BLOCKS: CatalogueEntry = {
  name: 'blocks',
  title: 'Falling squares',
  tag: 'lumine-sweeper',
  rules: 'lumineLeft',
  attributes: { mode: 'left' },
  options: { bpm: undefined },
};

export const MINES: CatalogueEntry = {
  name: 'mines',
  title: 'Minesweeper',
  tag: 'lumine-sweeper',
  rules: 'lumineRight',
  attributes: { mode: 'right' },
  options: { columns: 16, rows: 16, mines: 40, sweeper: true, layout: 'logic' },
};

export const MARBLES: CatalogueEntry = {
  name: 'marbles',
  title: 'Marbles',
  tag: 'marbles-board',
  rules: 'marbles',
  attributes: {},
  options: { levelset: undefined, profile: undefined, level: undefined, difficulty: 'normal' },
};

function cardGame(name: string, title: string, options: Options = {}): CatalogueEntry {
  return { name, title, tag: 'card-table', rules: name, attributes: { game: name }, options };
}

export const CATALOGUE: CatalogueEntry[] = [
  QOMBI,
  QUIMBEE,
  BLOCKS,
  MINES,
  MARBLES,
  /* @__PURE__ */ cardGame('klondike', 'Klondike', {
    draw: 1,
    scoring: 'standard',
    deal: undefined,
  }),
  /* @__PURE__ */ cardGame('freecell', 'FreeCell', { deal: undefined }),
  /* @__PURE__ */ cardGame('spider', 'Spider', { suits: 1, deal: undefined }),
  /* @__PURE__ */ cardGame('hearts', 'Hearts', { opponents: 'normal' }),
  /* @__PURE__ */ cardGame('pyramid', 'Pyramid', { deal: undefined }),
  /* @__PURE__ */ cardGame('tripeaks', 'TriPeaks', { deal: undefined }),
  /* @__PURE__ */ cardGame('memory', 'Memory', { pairs: undefined }),
];

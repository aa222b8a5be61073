// Written by `npm run manifest` from the manifests. Change those.
import type { CatalogueEntry } from './core/manifest.js';

export type { CatalogueEntry };

export const TAGS = [ 'qombi-game', 'quimbee-table', 'lumine-sweeper', 'marbles-board', 'card-table', 'sudoku-grid', 'parlour-today', 'parlour-leaderboard', 'parlour-desk' ];

export const NAMES = [ 'qombi', 'quimbee', 'blocks', 'mines', 'marbles', 'klondike', 'freecell', 'spider', 'hearts', 'pyramid', 'tripeaks', 'memory', 'sudoku' ];

export const CATALOGUE: CatalogueEntry[] = [
  { name: 'qombi', title: 'Qombi', tag: 'qombi-game', attributes: {}, rules: 'qombi', options: { timed: false, learn: false } },
  { name: 'quimbee', title: 'Quimbee', tag: 'quimbee-table', attributes: {}, rules: 'quimbee', options: { players: undefined, level: 1, coach: false } },
  { name: 'blocks', title: 'Falling squares', tag: 'lumine-sweeper', attributes: { mode: 'left' }, rules: 'lumineLeft', options: { bpm: undefined } },
  { name: 'mines', title: 'Minesweeper', tag: 'lumine-sweeper', attributes: { mode: 'right' }, rules: 'lumineRight', options: { columns: 16, rows: 16, mines: 40, sweeper: true, layout: 'logic' }, together: [ 'columns', 'rows', 'mines' ] },
  { name: 'marbles', title: 'Marbles', tag: 'marbles-board', attributes: {}, rules: 'marbles', options: { levelset: undefined, profile: undefined, level: undefined, difficulty: 'normal' }, ignored: [ 'profile' ], unranked: [ 'levelset' ], united: [ 'profiles.names', 'solutions', 'sets', 'editor-sets' ] },
  { name: 'klondike', title: 'Klondike', tag: 'card-table', attributes: { game: 'klondike' }, rules: 'klondike', options: { draw: 1, scoring: 'standard', deal: undefined }, ignored: [ 'deal' ] },
  { name: 'freecell', title: 'FreeCell', tag: 'card-table', attributes: { game: 'freecell' }, rules: 'freecell', options: { deal: undefined }, ignored: [ 'deal' ] },
  { name: 'spider', title: 'Spider', tag: 'card-table', attributes: { game: 'spider' }, rules: 'spider', options: { suits: 1, deal: undefined }, ignored: [ 'deal' ] },
  { name: 'hearts', title: 'Hearts', tag: 'card-table', attributes: { game: 'hearts' }, rules: 'hearts', options: { opponents: 'normal' }, ignored: [ 'deal' ] },
  { name: 'pyramid', title: 'Pyramid', tag: 'card-table', attributes: { game: 'pyramid' }, rules: 'pyramid', options: { deal: undefined }, ignored: [ 'deal' ] },
  { name: 'tripeaks', title: 'TriPeaks', tag: 'card-table', attributes: { game: 'tripeaks' }, rules: 'tripeaks', options: { deal: undefined }, ignored: [ 'deal' ] },
  { name: 'memory', title: 'Memory', tag: 'card-table', attributes: { game: 'memory' }, rules: 'memory', options: { pairs: undefined }, ignored: [ 'deal' ] },
  { name: 'sudoku', title: 'Sudoku', tag: 'sudoku-grid', attributes: {}, rules: 'sudoku', options: { difficulty: undefined, givens: undefined }, isOnKit: true },
];

/** An element gets the first whose patterns its options match. */
export const FIRST_LOADS: [script: string, tag: string, patterns: Record<string, string>][] = [
  [ 'qombi', 'qombi-game', {} ],
  [ 'quimbee', 'quimbee-table', {} ],
  [ 'blocks', 'lumine-sweeper', { mode: 'left|blocks' } ],
  [ 'mines', 'lumine-sweeper', { mode: 'right|mines' } ],
  [ 'marbles-src', 'marbles-board', { src: '^(?!(false|off|no|0)$)' } ],
  [ 'marbles-daily', 'marbles-board', { daily: '^(?!(false|off|no|0)$)' } ],
  [ 'marbles', 'marbles-board', {} ],
  [ 'klondike', 'card-table', { game: 'klondike' } ],
  [ 'freecell', 'card-table', { game: 'freecell' } ],
  [ 'spider', 'card-table', { game: 'spider' } ],
  [ 'hearts', 'card-table', { game: 'hearts' } ],
  [ 'pyramid', 'card-table', { game: 'pyramid' } ],
  [ 'tripeaks', 'card-table', { game: 'tripeaks' } ],
  [ 'memory', 'card-table', { game: 'memory' } ],
  [ 'sudoku', 'sudoku-grid', {} ],
  [ 'lumine', 'lumine-sweeper', {} ],
  [ 'sandbox', 'card-table', { game: 'sandbox|none' } ],
  [ 'today', 'parlour-today', {} ],
  [ 'leaderboard', 'parlour-leaderboard', {} ],
  [ 'desk', 'parlour-desk', {} ],
  [ 'klondike', 'card-table', {} ],
];

const IMPORTS: Record<string, () => Promise<unknown>> = {
  'qombi-game': () => import('../qombi/qombi-game.js'),
  'quimbee-table': () => import('../quimbee/quimbee-table.js'),
  'lumine-sweeper': () => import('../lumine/lumine-sweeper.js'),
  'marbles-board': () => import('../marbles/marbles-board.js'),
  'card-table': () => import('../cards/card-table.js'),
};

/** Defines a game's element. `dist/cdn/today.js` has `embed/import-game.ts` in place of this. */
export function importGame(game: Element): Promise<unknown> {
  return IMPORTS[game.localName]();
}

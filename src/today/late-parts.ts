// Written by `npm run manifest` from the manifests. Change those.

export const LATE_PARTS: Record<string, ((language?: string) => unknown[]) | undefined> = {
  qombi: (language) => [language && import(`../qombi/languages/${language}.ts`), import('../qombi/view/effects.js'), import('../qombi/dialogs/panels.js')],
  quimbee: (language) => [language && import(`../quimbee/languages/${language}.ts`), import('../quimbee/view/effects.js'), import('../quimbee/dialogs/index.js'), import('../quimbee/solver/rating.js')],
  blocks: (language) => [language && import(`../lumine/languages/${language}.ts`), import('../lumine/left/view/effects.js'), import('../lumine/left/dialogs/panels.js')],
  mines: (language) => [language && import(`../lumine/languages/${language}.ts`), import('../lumine/right/view/effects.js'), import('../lumine/right/dialogs/index.js')],
  marbles: (language) => [language && import(`../marbles/languages/${language}.ts`), import('../marbles/view/effects.js'), import('../marbles/dialogs/index.js')],
  klondike: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/klondike-help.js')],
  freecell: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/freecell-help.js')],
  spider: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/spider-help.js')],
  hearts: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/hearts-help.js')],
  pyramid: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/pyramid-help.js')],
  tripeaks: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/tripeaks-help.js')],
  memory: (language) => [language && import(`../cards/languages/${language}.ts`), import('../cards/view/effects.js'), import('../cards/dialogs/panels.js'), import('../cards/games/memory-help.js')],
  sudoku: (language) => [language && import(`../kit/languages/${language}.ts`), import('../kit/view/effects.js'), import('../kit/dialogs/panels.js')],
};

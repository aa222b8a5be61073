export * from './cards/rules/index.js';
export * from './lumine/rules/index.js';
export * from './marbles/rules/index.js';
export * from './qombi/rules/index.js';
export * from './quimbee/rules/index.js';
export * from './sudoku/rules/index.js';

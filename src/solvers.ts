export * from './cards/solver/index.js';
export * from './marbles/solver/index.js';
export * from './quimbee/solver/index.js';

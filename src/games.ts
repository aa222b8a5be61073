export * from './marbles/rules/index.js';

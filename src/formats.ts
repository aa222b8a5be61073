export { FormatError } from './core/format-error.js';
export * from './lumine/formats/index.js';
export * from './marbles/formats/index.js';

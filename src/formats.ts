export { FormatError } from './core/errors.js';
export * from './lumine/formats/index.js';
export * from './marbles/formats/index.js';

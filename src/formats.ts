export { FormatError } from './core/errors.js';
export * from './marbles/formats/index.js';

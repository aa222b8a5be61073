export { ParlourError } from './core/errors.js';
export { FormatError } from './core/format-error.js';
export type { GameRecord } from './core/record.js';
export type { Outcome, Rules, Tick } from './core/rules.js';
export * from './games.js';
export { verify, type Verdict } from './verify.js';

export { qombi } from './qombi.js';
export type { QombiConfig, QombiMove, QombiState } from './types.js';

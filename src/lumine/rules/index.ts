export { lumineLeft } from './left/rules.js';
export type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from './left/types.js';
export { lumineRight } from './right/rules.js';
export type { LumineRightConfig, LumineRightMove, LumineRightState } from './right/types.js';

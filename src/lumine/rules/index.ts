export { lumineLeft } from './left/rules.js';
export type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from './left/types.js';
export { lumineRight } from './right/index.js';
export type { LumineRightConfig, LumineRightMove, LumineRightState } from './right/types.js';

export type { Box as QuimbeeBox } from './boxes.js';
export { quimbee } from './quimbee.js';
export type { QuimbeeConfig, QuimbeeMove, QuimbeePlayer, QuimbeeState } from './types.js';

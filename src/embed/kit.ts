export * from '../kit.js';
export { successors } from '../kit/define-game.js';

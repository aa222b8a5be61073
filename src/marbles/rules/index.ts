export { marbles } from './marbles.js';
export type {
  Difficulty,
  MarblesConfig,
  MarblesMove,
  MarblesState,
  Push,
  Puzzle,
} from './types.js';

export { searchMarbles, solveMarbles } from './solve.js';
export type {
  MarblesProblem,
  MarblesProgress,
  MarblesSolution,
  MarblesSolverOptions,
} from './solve.js';
export { generateMarbles } from './generate.js';
export type { GeneratorDifficulty, GeneratorOptions } from './generate.js';
export type { SolvedPuzzle } from './placement.js';

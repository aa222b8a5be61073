import type { Puzzle } from '../rules/types.js';
import { levels as first } from './chapter-1.js';

export const builtInPuzzles: Puzzle[] = [first].flatMap((levels, chapter) =>
  levels.map((level) => ({ ...level, chapter })),
);

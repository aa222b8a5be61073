import type { Puzzle } from '../rules/types.js';
import { levels as first } from './chapter-1.js';
import { levels as second } from './chapter-2.js';
import { levels as third } from './chapter-3.js';
import { levels as fourth } from './chapter-4.js';
import { levels as fifth } from './chapter-5.js';

export const builtInPuzzles: Puzzle[] = [first, second, third, fourth, fifth].flatMap(
  (levels, chapter) => levels.map((level) => ({ ...level, chapter })),
);

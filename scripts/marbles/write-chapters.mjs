// Writes the levels that place-marbles.mjs printed into the chapters, and their solutions into the tests.
// Usage: node --import tsx scripts/marbles/place-marbles.mjs 12 13 | node --import tsx scripts/marbles/write-chapters.mjs
import { readFileSync, writeFileSync } from 'node:fs';
import { builtInPuzzles } from '../../src/marbles/levels/all-chapters.ts';
import { SOLUTIONS } from '../../test/support/marbles/solutions.js';

const CHAPTER_LENGTH = 10;

const quoted = (text) => `'${text}'`;

function levelSource({ limit, figure, map }) {
  return [
    '  {',
    `    limit: ${limit},`,
    `    figure: [${figure.map(quoted).join(', ')}],`,
    '    map: [',
    ...map.map((row) => `      ${quoted(row)},`),
    '    ],',
    '  },',
  ].join('\n');
}

function chapterSource(levels) {
  return [
    "import type { Puzzle } from '../rules/types.js';",
    '',
    '// prettier-ignore',
    'export const levels: Puzzle[] = [',
    ...levels.map(levelSource),
    '];\n',
  ].join('\n');
}

const puzzles = [...builtInPuzzles];
const solutions = [...SOLUTIONS];
for (const line of readFileSync(0, 'utf8').trim().split('\n')) {
  const { level, solution, ...puzzle } = JSON.parse(line);
  if (!solution) continue;
  puzzles[level - 1] = puzzle;
  solutions[level - 1] = solution
    .map(({ x, y, direction }) => `${x},${y}${direction[0]}`)
    .join(' ');
}
for (let chapter = 1; puzzles.length; chapter++) {
  const source = chapterSource(puzzles.splice(0, CHAPTER_LENGTH));
  writeFileSync(`src/marbles/levels/chapter-${chapter}.ts`, source);
}
writeFileSync(
  'test/support/marbles/solutions.js',
  [
    '/** A shortest solution of each built-in level, as `x,y` and the first letter of a direction. */',
    'export const SOLUTIONS = [',
    ...Array.from(solutions, (solution = '') => `  ${quoted(solution)},`),
    '];\n',
  ].join('\n'),
);

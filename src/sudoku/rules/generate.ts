import { Random } from '../../kit/rules/public.js';
import { BOXES, CELLS, DIGITS, SIZES } from './geometry.js';
import { DIFFICULTIES, gradeOf, type Difficulty } from './grade.js';
import { solutionsOf } from './search.js';
import { Sheet } from './sheet.js';
import { FINDERS, strikeOut } from './techniques.js';

/** By level. Below these, cells stop being emptied. */
const FEWEST_GIVENS = [37, 28, 0, 0];
const FIRST_HALF = CELLS.slice(0, 41);

/** The three boxes on a diagonal are free of each other, and can always be completed. */
function fullGrid(random: Random): number[] {
  const sheet = new Sheet();
  for (const { cells } of [BOXES[0], BOXES[4], BOXES[8]]) {
    random.shuffled(DIGITS).forEach((digit, index) => sheet.place(cells[index], digit));
  }
  return solutionsOf(sheet, 1)[0];
}

/** Both cells follow from the digits that they see, as most do at first. */
function areObvious({ candidates }: Sheet, cell: number): boolean {
  return SIZES[candidates[cell]] === 1 && SIZES[candidates[80 - cell]] === 1;
}

/** Like `stepsToSolve`, but it takes all steps of a kind at once. */
function isSolvable(sheet: Sheet, level: number): boolean {
  const { candidates } = sheet;
  const finders = FINDERS.filter(([own]) => own <= level);
  sheet.fillSingles(level > 0);
  for (let next = 0; sheet.emptyCount && next < finders.length;) {
    const steps = [...finders[next][1](candidates)];
    for (const step of steps) strikeOut(candidates, step);
    if (steps.length) sheet.fillSingles();
    next = steps.length ? 0 : next + 1;
  }
  return !sheet.emptyCount;
}

/** Empties opposite cells together, wherever the level's techniques still solve it. What they solve has one solution. */
function thinnedOut(grid: number[], level: number, random: Random): number[] {
  let givens = grid;
  for (const cell of random.shuffled(FIRST_HALF)) {
    const fewer = givens.slice();
    fewer[cell] = fewer[80 - cell] = 0;
    const sheet = Sheet.of(fewer);
    if (81 - sheet.emptyCount < FEWEST_GIVENS[level]) break;
    if ((level && areObvious(sheet, cell)) || isSolvable(sheet, level)) givens = fewer;
  }
  return givens;
}

export function generate(difficulty: Difficulty, seed: string): string {
  const random = Random.from(seed, difficulty);
  for (;;) {
    const givens = thinnedOut(fullGrid(random), DIFFICULTIES.indexOf(difficulty), random);
    if (gradeOf(givens)?.difficulty === difficulty) return givens.join('');
  }
}

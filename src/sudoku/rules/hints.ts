import { CELLS, HOUSES, maskOf, numbersOf, SIZES } from './geometry.js';
import { solutionsOf } from './search.js';
import { Sheet } from './sheet.js';
import type { SudokuState } from './sudoku.js';
import { FINDERS, firstStep, strikeOut, type Step, type Technique } from './techniques.js';

export interface Hint extends Omit<Step, 'technique'> {
  technique: Technique | 'mistake' | 'beyond';
}

function about(technique: Hint['technique'], cell: number, digits: number): Hint {
  return { technique, cells: [cell], digits, targets: [], struck: 0 };
}

function singleIn(sheet: Sheet): Hint | undefined {
  const { candidates } = sheet;
  for (const house of HOUSES) {
    const lones = sheet.lonesIn(house.cells);
    const digits = lones & -lones;
    if (digits)
      return {
        ...about(
          'hiddenSingle',
          house.cells.find((cell) => candidates[cell] & digits)!,
          digits,
        ),
        house,
      };
  }
  const cell = CELLS.find((one) => SIZES[candidates[one]] === 1);
  return cell === undefined ? undefined : about('nakedSingle', cell, candidates[cell]);
}

/** The steps as they can be seen one after the other, and then the single. Undefined if one cannot be. */
function follow(start: Sheet, steps: Hint[]): Hint[] | undefined {
  const sheet = start.copy();
  const seen: Hint[] = [];
  for (const { technique, cells, digits, house } of steps) {
    const step = FINDERS.flatMap(([, find]) => [...find(sheet.candidates)]).find(
      (one) =>
        one.technique === technique &&
        `${one.cells}` === `${cells}` &&
        one.digits === digits &&
        one.house === house,
    );
    if (!step) return undefined;
    strikeOut(sheet.candidates, step);
    seen.push(step);
  }
  const single = singleIn(sheet);
  return single && [...seen, single];
}

/** Without the steps that the digit does not need. */
function shortened(start: Sheet, steps: Step[]): Hint[] {
  let needed = steps;
  for (const step of steps.toReversed()) {
    const fewer = needed.filter((other) => other !== step);
    if (follow(start, fewer)) needed = fewer;
  }
  return follow(start, needed)!;
}

/** The way to one more digit, from the digits alone: pencil marks may be wrong, or missing. */
export function hintsFor({ givens, digits }: Pick<SudokuState, 'givens' | 'digits'>): Hint[] {
  const [solution] = solutionsOf(Sheet.of(numbersOf(givens)), 1);
  const wrong = CELLS.find((cell) => digits[cell] !== '0' && +digits[cell] !== solution[cell]);
  if (wrong !== undefined) return [about('mistake', wrong, maskOf(+digits[wrong]))];
  const start = Sheet.of(numbersOf(digits));
  const [sheet, steps] = [start.copy(), [] as Step[]];
  while (!singleIn(sheet)) {
    const [, step] = firstStep(sheet.candidates) ?? [];
    const cell = digits.indexOf('0');
    if (!step) return [about('beyond', cell, maskOf(solution[cell]))];
    strikeOut(sheet.candidates, step);
    steps.push(step);
  }
  return shortened(start, steps);
}

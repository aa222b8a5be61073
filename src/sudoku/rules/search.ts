import { CELLS, DIGITS, digitsIn, HOUSES, maskOf, SIZES } from './geometry.js';
import type { Sheet } from './sheet.js';

/** The hardest puzzles that are known take a few hundred. */
const MOST_GUESSES = 5000;
/** After these, the places of each digit in each house are looked at too. */
const QUICK_GUESSES = 30;

type Guess = [cell: number, digit: number];

/** One of these must be right. There are none in a grid that cannot be finished. */
function fewestGuesses({ digits, candidates }: Sheet, isThorough: boolean): Guess[] {
  let cell = digits.indexOf(0);
  for (const other of CELLS)
    if (!digits[other] && SIZES[candidates[other]] < SIZES[candidates[cell]]) cell = other;
  let fewest = digitsIn(candidates[cell]).map((digit): Guess => [cell, digit]);
  for (const { cells } of isThorough ? HOUSES : []) {
    for (const digit of DIGITS) {
      const places = cells.filter(
        (one) => candidates[one] & maskOf(digit) || digits[one] === digit,
      );
      if (places.length < fewest.length && !digits[places[0]])
        fewest = places.map((one) => [one, digit]);
    }
  }
  return fewest;
}

/** By trial and error, up to `most` of them. */
export function solutionsOf(start: Sheet, most: number): number[][] {
  const solutions: number[][] = [];
  let guesses = 0;
  const search = (sheet: Sheet): void => {
    if (++guesses > MOST_GUESSES)
      throw new Error('givens seems to have no solution or several: the search was given up.');
    sheet.fillSingles();
    if (!sheet.emptyCount) return void solutions.push(sheet.digits);
    for (const [cell, digit] of fewestGuesses(sheet, guesses > QUICK_GUESSES)) {
      if (solutions.length === most) return;
      const next = sheet.copy();
      next.place(cell, digit);
      search(next);
    }
  };
  search(start.copy());
  return solutions;
}

import { CELLS, clashes, columnOf, numbersOf, rowOf } from './geometry.js';
import { solutionsOf } from './search.js';
import { Sheet } from './sheet.js';

const LONGEST_TEXT = 2000;

/** As 81 digits. Lines between boxes are dropped, unless the hyphens stand for empty cells. */
function digitsOf(written: unknown): string {
  if (typeof written !== 'string' || written.length > LONGEST_TEXT)
    throw new Error('givens is a text of 81 digits.');
  if (/^\d[.,]\d+e\+\d+$/i.test(written))
    throw new Error(
      'A spreadsheet has rounded givens to a number. Write a dot for each empty cell.',
    );
  const packed = written.normalize('NFKC').replace(/[\s,;|+/]|^'/g, '');
  const digits = (packed.length === 81 ? packed : packed.replaceAll('-', '')).replace(
    /[-._*x]/gi,
    '0',
  );
  const [stray] = /\D/u.exec(digits) ?? [];
  if (stray)
    throw new Error(`givens has "${stray}". Write digits, with 0 or a dot for an empty cell.`);
  if (digits.length !== 81) throw new Error(`givens has ${digits.length} cells, not 81.`);
  return digits;
}

/** An editor's puzzle. Throws unless it has exactly one solution. */
export function readGivens(written: unknown): string {
  const givens = digitsOf(written);
  const clash = CELLS.findLast((cell) => clashes(givens, cell));
  if (clash !== undefined) {
    const place = `row ${rowOf(clash) + 1}, column ${columnOf(clash) + 1}`;
    throw new Error(
      `givens has no solution: the ${givens[clash]} in ${place} clashes with another.`,
    );
  }
  const sheet = Sheet.of(numbersOf(givens));
  if (!sheet.emptyCount) throw new Error('givens has no empty cell.');
  const count = solutionsOf(sheet, 2).length;
  if (count !== 1) throw new Error(`givens has ${count ? 'several solutions' : 'no solution'}.`);
  return givens;
}

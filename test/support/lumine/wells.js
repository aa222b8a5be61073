import { withMarks } from '../../../src/lumine/rules/left/well.ts';

/** `x` is dark and `o` light; in capitals they carry a bomb. */
const BLOCKS = { x: 0, o: 1, X: 2, O: 3 };

/** A well from its rows, top first. Dots are empty. */
export function wellOf(...rows) {
  const columnAt = (_, x) => rows.toReversed().flatMap((row) => BLOCKS[row[x]] ?? []);
  return withMarks(Array.from({ length: 16 }, columnAt));
}

/** A pattern from its signs, clockwise from the top left. */
export function patternOf(signs) {
  return [...signs].map((sign) => BLOCKS[sign]);
}

export function rowsOf(well) {
  const height = Math.max(...well.map((column) => column.length));
  const rowAt = (y) => well.map((column) => (y < column.length ? 'xoXO'[column[y] & 3] : '.'));
  return Array.from({ length: height }, (_, y) => rowAt(y).join('').replace(/\.+$/, '')).reverse();
}

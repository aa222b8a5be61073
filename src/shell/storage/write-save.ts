import type { Documents } from './documents.js';
import { PAGE_LENGTH, pageNumbers, type Save, type SaveHead } from './saves.js';

/** Writes the head and the pages from move `changedFrom` on, and drops pages left from `replaced`. */
export function writeSave(
  documents: Documents,
  name: string,
  { moves, ...head }: Save,
  changedFrom: number,
  replaced?: SaveHead,
): void {
  for (const page of pageNumbers(replaced?.moveCount ?? 0, moves.length)) {
    documents.delete(`${name}#${page}`);
  }
  for (const page of pageNumbers(moves.length, changedFrom)) {
    documents.set(`${name}#${page}`, moves.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH));
  }
  documents.set(name, head);
}

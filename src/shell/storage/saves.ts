import { range } from '../../core/lists.js';
import type { AnyMove } from '../../core/rules.js';
import type { Snapshot } from '../session.js';
import type { Documents } from './documents.js';

/** Moves are stored in pages, so that a save rewrites one page however long the game is. */
const PAGE_LENGTH = 64;

/** A save without its moves. Each write gives it a new `revision`. */
export interface SaveHead {
  revision: string;
  moveCount: number;
  snapshot: Snapshot;
}

export interface Save extends SaveHead {
  moves: AnyMove[];
}

function pageNumbers(moveCount: number, fromMove = 0): number[] {
  return range(Math.ceil(moveCount / PAGE_LENGTH)).slice(Math.floor(fromMove / PAGE_LENGTH));
}

/** Reads the moves that belong to a head. A save with a page missing is set aside. */
export async function readMoves(
  documents: Documents,
  name: string,
  head: SaveHead,
): Promise<Save | undefined> {
  const pages = await Promise.all(
    pageNumbers(head.moveCount).map((page) => documents.get<AnyMove[]>(`${name}#${page}`)),
  );
  const moves = pages.flatMap((page) => page ?? []);
  if (moves.length === head.moveCount) return { ...head, moves };
  await documents.setAside(name);
  return undefined;
}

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

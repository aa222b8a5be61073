import { range } from '../../core/lists.js';
import type { AnyMove, Rules } from '../../core/rules.js';
import type { Snapshot } from '../session.js';
import type { Documents } from './documents.js';

/** Moves are stored in pages, so that a save rewrites one page however long the game is. */
export const PAGE_LENGTH = 64;

/** A save without its moves. Each write gives it a new `revision`. */
export interface SaveHead {
  revision: string;
  moveCount: number;
  snapshot: Snapshot;
}

export interface Save extends SaveHead {
  moves: AnyMove[];
}

export function pageNumbers(moveCount: number, fromMove = 0): number[] {
  return range(Math.ceil(moveCount / PAGE_LENGTH)).slice(Math.floor(fromMove / PAGE_LENGTH));
}

/** A save made under other rules is set aside. */
export async function readHead(
  documents: Documents,
  name: string,
  rules: Rules,
): Promise<SaveHead | undefined> {
  const head = await documents.get<SaveHead>(name);
  if (!head || head.snapshot?.rulesVersion === rules.version) return head;
  await documents.setAside(name);
  return undefined;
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

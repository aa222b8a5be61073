import { range } from '../../core/lists.js';
import type { Snapshot } from '../../core/match.js';
import type { AnyMove } from '../../core/rules.js';
import type { Documents } from './documents.js';

/** Moves are stored in pages, so that a save rewrites one page however long the game is. */
const PAGE_LENGTH = 64;
/** How many finished or untouched saves each game keeps. */
const MOST_IDLE_SAVES = 20;

export type SaveStatus = 'untouched' | 'underway' | 'over';

/** Who wrote a save, and which of their writes it was. */
export type Revision = [writer: string, sequence: number];

/** A save without its moves. */
export interface SaveHead {
  revision: Revision;
  status: SaveStatus;
  moveCount: number;
  snapshot: Snapshot;
  /** When it was last played. It is always later than the save that it replaces. Version 0.1 did not say. */
  date?: number;
  /** Set for a game that ended before results were written with the last move. */
  uncounted?: boolean;
}

export interface Save extends SaveHead {
  moves: AnyMove[];
}

/** The day of a first attempt that has been begun. */
export function dayTriedIn(head?: SaveHead): string | undefined {
  const isTried = head && (head.status !== 'untouched' || head.snapshot.begun);
  return isTried && !head.snapshot.origin.practice ? head.snapshot.origin.day : undefined;
}

export function pageNumbers(moveCount: number, fromMove = 0): number[] {
  return range(Math.ceil(moveCount / PAGE_LENGTH)).slice(Math.floor(fromMove / PAGE_LENGTH));
}

/** A save with a page missing, or made under other rules, is set aside. */
export async function readSave(
  documents: Documents,
  name: string,
  rulesVersion?: number,
): Promise<Save | undefined> {
  const head = await documents.get<SaveHead>(name);
  if (!head) return undefined;
  const pages = await Promise.all(
    pageNumbers(head.moveCount).map((page) => documents.get<AnyMove[]>(`${name}#${page}`)),
  );
  const moves = pages.flatMap((page) => page ?? []);
  const fits = !rulesVersion || head.snapshot?.rulesVersion === rulesVersion;
  if (fits && moves.length === head.moveCount) return { ...head, moves };
  await documents.setAside(name);
  return undefined;
}

/** The games under way that have had to make room in a save, and wait for their turn. */
export async function readParked(documents: Documents, name: string): Promise<Save[]> {
  return (await documents.get<Save[]>(`parked-${name}`)) ?? [];
}

export function writeParked(documents: Documents, name: string, saves: Save[]): void {
  if (saves.length) documents.set(`parked-${name}`, saves);
  else documents.delete(`parked-${name}`);
}

/** The save, and those that wait for its place. */
export async function readSaves(documents: Documents, name: string): Promise<Save[]> {
  return [(await readSave(documents, name)) ?? [], await readParked(documents, name)].flat();
}

function deletePages(documents: Documents, name: string, head?: SaveHead, fromMove = 0): void {
  for (const page of pageNumbers(head?.moveCount ?? 0, fromMove)) {
    documents.delete(`${name}#${page}`);
  }
}

function deleteSave(documents: Documents, name: string, head?: SaveHead): void {
  deletePages(documents, name, head);
  documents.delete(name);
}

/** Keeps the list of saves that hold no game under way, and deletes the oldest of too many. */
async function prune(documents: Documents, name: string, status: SaveStatus): Promise<void> {
  const others = (await documents.get<string[]>('idle-saves'))?.filter((other) => other !== name);
  const idle = [...(status === 'underway' ? [] : [name]), ...(others ?? [])];
  for (const oldest of idle.splice(MOST_IDLE_SAVES)) {
    deleteSave(documents, oldest, await documents.get<SaveHead>(oldest));
  }
  if (others || idle.length) documents.set('idle-saves', idle);
}

/** Writes the head and the pages from move `firstChanged` on, in place of `replaced`. */
export async function writeSave(
  documents: Documents,
  name: string,
  { moves, ...head }: Save,
  replaced?: SaveHead,
  firstChanged = 0,
): Promise<void> {
  deletePages(documents, name, replaced, Math.ceil(moves.length / PAGE_LENGTH) * PAGE_LENGTH);
  for (const page of pageNumbers(moves.length, firstChanged)) {
    documents.set(`${name}#${page}`, moves.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH));
  }
  documents.set(name, head);
  if (head.status !== replaced?.status) await prune(documents, name, head.status);
}

/** The first gets the save, and the others wait for their turn. */
export async function writeSaves(
  documents: Documents,
  name: string,
  [first, ...others]: Save[],
): Promise<void> {
  const present = await documents.get<SaveHead>(name);
  if (!first) deleteSave(documents, name, present);
  else if (`${first.revision}` !== `${present?.revision}`)
    await writeSave(documents, name, first, present);
  writeParked(documents, name, others);
}

import { hash } from '../hash.js';

/** Compared number by number. Of two that begin alike, the longer is the newer. */
export type Version = number[];

/** A small piece of a player's history. Of two with one name, the newer stands. */
export interface Item {
  version: Version;
  /** Its data as JSON. One without has been deleted. */
  text?: string;
}

/** The start of a text that the server has already. */
export interface Base {
  name: string;
  version: Version;
  length: number;
}

/** In place of a long text, which travels and is stored in pieces so that no request takes much memory. */
export interface Pieces {
  id: string;
  count: number;
}

export interface SentItem extends Item {
  name: string;
  pieces?: Pieces;
  /** With it, `text` is only what follows. */
  base?: Base;
  /** Such as a skin. These have a quota of their own. */
  isFile?: boolean;
}

export interface ReceivedItem extends Item {
  name: string;
  pieces?: Pieces;
  /** For how many milliseconds the server has had it. */
  age: number;
}

export interface SyncRequest {
  /** The `cursor` of the last answer. */
  since: number;
  items: SentItem[];
}

export interface SyncAnswer {
  items: ReceivedItem[];
  cursor: number;
  hasMore: boolean;
  /** Of all that the server holds. A device that comes to another knows that the server has lost something. */
  digest: number;
  /** How many bytes of files may still be stored. */
  fileRoom: number;
}

/** The most items in a request or an answer. */
export const ITEMS_AT_ONCE = 2000;

/** The most characters of a piece. A text that has more is cut. */
export const PIECE_LENGTH = 500_000;

/** The group in which a server hands out what version 0.1 stored for a game: one export. */
export const RELEASED_GROUP = '#released';

export function isNewer(one: Version, other: Version = []): boolean {
  const at = one.findIndex((number, index) => number !== other[index]);
  return at >= 0 && (at >= other.length || one[at] > other[at]);
}

/** A digest, after an item has gone from one version to another. */
export function digestAfter(
  digest: number,
  name: string,
  from: Version | undefined,
  to: Version,
): number {
  return (digest ^ (from ? hash(`${name}${from}`) : 0) ^ hash(`${name}${to}`)) >>> 0;
}

/** What an item takes of a quota. */
export function bytesOfItem(name: string, text = ''): number {
  return new TextEncoder().encode(name + text).length + 100;
}

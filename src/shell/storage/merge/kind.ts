import { canonical } from '../../../core/canonical.js';
import { hash } from '../../../core/hash.js';
import { isNewer, type Item, type Version } from '../../../core/protocol/progress.js';
import type { Documents } from '../documents.js';

/** The items of one group, by name. */
export type Items<Kept extends Item = Item> = Record<string, Kept>;

/** The data of those that are not deleted. */
export type Contents<Data = unknown> = Record<string, Data>;

/** How a group of documents is cut into items, and made from them again. */
export interface Kind<Data = unknown> {
  /** `known` is what the items were before, and `device` tells this one from the player's others. */
  read(
    documents: Documents,
    group: string,
    known: Contents<Data>,
    device: string,
  ): Promise<Contents<Data>>;
  /** It gives the same documents whatever order the items came in. What it leaves out counts as deleted. */
  write(documents: Documents, group: string, contents: Contents<Data>): Promise<void>;
  /** The version that follows `previous`: for new data, or without any for a deletion. */
  versionOf(data: Data | undefined, previous: Version, time: number): Version;
  /** The names of the `known` items that `write` leaves out only while those that were `found` stand in their way. */
  hidden?(known: Contents<Data>, found: Contents<Data>): string[];
}

export function hashOf(data: unknown): number {
  return hash(canonical(data));
}

/** The later change wins, and a wrong clock cannot put one before what it replaces. */
export function timedVersion(data: unknown, [last = -1]: Version, time: number): Version {
  const moment = Math.max(time, last + 1);
  return data === undefined ? [moment] : [moment, hashOf(data)];
}

/** The higher `rank` wins, whenever it comes. A deletion wins over all that is made without knowing of it. */
export function rankedVersion(data: unknown, previous: Version, rank: number[] = []): Version {
  const [generation = 0] = previous;
  if (data === undefined) return [generation + 1];
  const rest = [...rank, hashOf(data)];
  return [generation + (isNewer([generation, ...rest], previous) ? 0 : 1), ...rest];
}

export function contentsOf(items: Items): Contents {
  const live = Object.entries(items).filter(([, { text }]) => text !== undefined);
  return Object.fromEntries(live.map(([name, { text }]) => [name, JSON.parse(text!)]));
}

/** In the order of their names, which is the same on every device. */
export function sorted<Data>(contents: Contents<Data>): [string, Data][] {
  return Object.entries(contents).sort(([one], [other]) => (one < other ? -1 : 1));
}

import { isObject } from '../../../core/checks.js';
import type { Documents } from '../documents.js';
import type { Statistics } from '../statistics.js';
import { sumOfTallies } from '../tallies.js';
import { idOf, unitedListsOf } from '../united.js';

/** `other` has no log. */
function joinStatistics(present: Statistics, other: Statistics): Statistics {
  return {
    ...present,
    recent: [...present.recent, ...other.recent],
    tallies: sumOfTallies([present.tallies, other.tallies]),
    earlier: [...(present.earlier ?? []), ...(other.earlier ?? [])],
  };
}

function joinLists(present: unknown[], other: unknown[]): unknown[] {
  const known = new Set(present.map(idOf));
  return [...present, ...other.filter((item) => !known.has(idOf(item)))];
}

/** A stored document, joined with one of its name that was made apart from it. Where they disagree, the stored one stands. */
export async function joinedDocument(
  documents: Documents,
  name: string,
  other: unknown,
): Promise<unknown> {
  const present = await documents.get(name);
  if (present === undefined) return other;
  if (name === 'statistics') return joinStatistics(present as Statistics, other as Statistics);
  if (Array.isArray(present) && Array.isArray(other)) return joinLists(present, other);
  if (!isObject(present) || !isObject(other)) return present;
  const lists = (unitedListsOf(documents, name) ?? []).map((member) => [
    member,
    joinLists(present[member] as [], other[member] as []),
  ]);
  return { ...other, ...present, ...Object.fromEntries(lists) };
}

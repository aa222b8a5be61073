import { CATALOGUE } from '../../catalogue.js';
import { isObject } from '../../core/checks.js';
import type { Documents } from './documents.js';
import { bestOf, type Statistics, type Tallies, type Tally } from './statistics.js';

function joinTallies(first: Tally, second: Tally): Tally {
  const times = [first.bestSeconds, second.bestSeconds].filter((time) => time !== undefined);
  return {
    ranking: first.ranking,
    played: first.played + second.played,
    lost: first.lost + second.lost,
    totalScore: first.totalScore + second.totalScore,
    totalSeconds: first.totalSeconds + second.totalSeconds,
    bestSeconds: times.length ? Math.min(...times) : undefined,
    best: bestOf([...first.best, ...second.best], first.ranking),
  };
}

export function sumOfTallies(all: Tallies[]): Tallies {
  const tallies: Tallies = {};
  for (const [category, tally] of all.flatMap((some) => Object.entries(structuredClone(some)))) {
    tallies[category] = tallies[category] ? joinTallies(tallies[category], tally) : tally;
  }
  return tallies;
}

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
  const idOf = (item: unknown): unknown => (isObject(item) ? item.id : item);
  const known = new Set(present.map(idOf));
  return [...present, ...other.filter((item) => !known.has(idOf(item)))];
}

/** The members of a document that its game wants united. */
function unitedIn({ path }: Documents, name: string): string[] {
  const { unitedLists = [] } = CATALOGUE.find(({ rules }) => rules === path.split('/')[2]) ?? {};
  return unitedLists.flatMap((list) => (list.startsWith(`${name}.`) ? list.split('.')[1] : []));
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
  const lists = unitedIn(documents, name).map((member) => [
    member,
    joinLists(present[member] as [], other[member] as []),
  ]);
  return { ...other, ...present, ...Object.fromEntries(lists) };
}

import type { Snapshot } from '../../core/match.js';
import type { Result } from '../../core/result.js';
import type { AnyMove } from '../../core/rules.js';
import type { Documents } from './documents.js';

/** How many days keep their game as well as its result. */
const MOST_KEPT_GAMES = 60;

/** The first attempt at a day's game. */
export interface Attempt extends Partial<
  Pick<Result, 'id' | 'score' | 'seconds' | 'feat' | 'stars' | 'archive' | 'helped'>
> {
  outcome: Result['outcome'];
  /** When it ended. Version 0.1 did not say. */
  date?: number;
  /** When a server put this result on the day's board. */
  ranked?: number;
}

/** The stored document of a daily game, by date. */
export type Days = Record<string, Attempt>;

/** A first attempt, to be seen and replayed. Ten minutes of falling squares have 10,000 moves, but few kinds. */
export interface KeptGame {
  snapshot: Snapshot;
  kinds: AnyMove[];
  /** Each move's place in `kinds`. */
  order: number[];
  /** That of its attempt. */
  date?: number;
}

/** One game may have been finished on two devices, so its id does not say which ending is meant. */
export function isEndingOf(attempt: Attempt | undefined, id: string, date?: number): boolean {
  return attempt?.id === id && (attempt.date ?? date) === date;
}

export function keptGameOf(snapshot: Snapshot, moves: readonly AnyMove[]): KeptGame {
  const places = new Map<string, number>();
  const order = moves.map((move) => {
    const kind = JSON.stringify(move);
    if (!places.has(kind)) places.set(kind, places.size);
    return places.get(kind)!;
  });
  return { snapshot, kinds: [...places.keys()].map((kind) => JSON.parse(kind)), order };
}

export function movesOfKept({ kinds, order }: KeptGame): AnyMove[] {
  return order.map((place) => kinds[place]);
}

/** `name` is that of the days. */
export function keptNameOf(name: string, day = ''): string {
  return `kept-${name}/${day}`;
}

export async function pruneKeptGames(documents: Documents, name: string): Promise<void> {
  const names = (await documents.names(keptNameOf(name))).sort();
  for (const old of names.slice(0, -MOST_KEPT_GAMES)) documents.delete(old);
}

export function attemptOf(result: Result): Attempt {
  const { id, outcome, score, seconds, feat, stars, archive, helped } = result;
  return { id, outcome, score, seconds, feat, stars, archive, ...(helped && { helped }) };
}

/** Gives whether it is the day's first attempt, and new. Stars that come late are filled in. */
export async function recordAttempt(
  documents: Documents,
  name: string,
  result: Result,
  date: number,
  game?: KeptGame,
): Promise<boolean> {
  const day = result.day!;
  const days = await documents.get<Days>(name);
  const known = days?.[day];
  if (known && (known.id ?? result.id) !== result.id) return false;
  const stars = known?.stars ?? result.stars;
  documents.set(name, {
    ...days,
    [day]: { ...(known?.id ? known : { ...attemptOf(result), date }), stars },
  });
  if (known?.id) return false;
  if (game) documents.set(keptNameOf(name, day), { ...game, date });
  await pruneKeptGames(documents, name);
  return true;
}

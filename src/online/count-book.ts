import { addDays } from '../core/calendar.js';
import { COUNTS_AT_ONCE, type Count, type CountBatch } from '../core/protocol/counts.js';
import { uniqueId } from '../core/unique-id.js';

const MOST_WAITING = 5000;
const MOST_REMEMBERED_GAMES = 100;
const ALL_GAMES = '';

/** What a browser keeps in order to count. Only `batch` ever leaves it. */
export interface CountBook {
  /** When each game was last played. */
  lastDays: Record<string, string>;
  /** The latest matches that were counted as started, each with its day until it is counted as finished. */
  matches: [id: string, day?: string][];
  waiting: Count[];
  /** On its way. It is sent unchanged until the server has it. */
  batch?: CountBatch;
}

export const EMPTY_BOOK: CountBook = { lastDays: {}, matches: [], waiting: [] };

/** A player counts once a day, and their return for the day on which they were last there. */
function visitOf({ lastDays }: CountBook, game: string, day: string): Count[] {
  const last = Object.hasOwn(lastDays, game) ? lastDays[game] : undefined;
  if (last && last >= day) return [];
  const returns = last
    ? ([
        ['back-in-day', 1],
        ['back-in-week', 7],
      ] as const)
    : [];
  return [
    { kind: 'player', game, day },
    ...returns.flatMap(([kind, days]) =>
      day <= addDays(last!, days) ? { kind, game, day: last! } : [],
    ),
  ];
}

function adding(book: CountBook, counts: Count[]): CountBook {
  return { ...book, waiting: [...book.waiting, ...counts].slice(-MOST_WAITING) };
}

/** A move has been made in a match, which may have been counted before. */
export function withMove(book: CountBook, game: string, id: string, day: string): CountBook {
  const visits = [game, ALL_GAMES].flatMap((name) => visitOf(book, name, day));
  const visited = visits
    .filter(({ kind }) => kind === 'player')
    .map(({ game: name }) => [name, day]);
  const next = {
    ...adding(book, visits),
    lastDays: { ...book.lastDays, ...Object.fromEntries(visited) },
  };
  if (book.matches.some(([known]) => known === id)) return next;
  const matches: CountBook['matches'] = [...book.matches, [id, day]];
  return {
    ...adding(next, [{ kind: 'start', game, day }]),
    matches: matches.slice(-MOST_REMEMBERED_GAMES),
  };
}

/** It counts for the day of its start, so that a day's finishes are a share of its starts. */
export function withFinish(book: CountBook, game: string, id: string, seconds: number): CountBook {
  const [, day] = book.matches.find(([known]) => known === id) ?? [];
  if (!day) return book;
  return {
    ...adding(book, [{ kind: 'finish', game, day, seconds }]),
    matches: book.matches.map((match) => (match[0] === id ? [id] : match)),
  };
}

/** `sent` is the id of a batch that the server has. */
export function withNextBatch(book: CountBook, sent?: string): CountBook {
  const { waiting, batch } = book;
  if (batch && batch.id !== sent) return book;
  const counts = waiting.slice(0, COUNTS_AT_ONCE);
  return {
    ...book,
    waiting: waiting.slice(COUNTS_AT_ONCE),
    batch: counts.length ? { id: uniqueId() + uniqueId(), counts } : undefined,
  };
}

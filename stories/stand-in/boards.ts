// Made-up results, and the reader's own, as boards.
import { addDays } from '../../src/core/calendar.js';
import type { Board, BoardName, BoardRow } from '../../src/core/protocol/boards.js';
import type { DeskRow } from '../../src/core/protocol/desk.js';
import { featOf } from '../../src/core/manifest.js';
import { Random } from '../../src/core/random.js';
import { leadOf, type Feat } from '../../src/core/rating.js';
import { spreadOf } from '../../src/core/spread.js';
import { dailyGame, manifestNamed } from '../../src/daily/daily-game.js';

const PLAYERS = 80;

export type Result = Pick<DeskRow, 'player' | 'name' | 'isLost'> & { feat: Feat };

/** The reader's, by game. */
export const ownResults = new Map<string, Result>();
export const removed = new Set<string>();
export const banned = new Set<string>();

async function unitOf(game: string): Promise<Feat['unit']> {
  const [{ rules, measure }, { config, seed }] = await Promise.all([
    manifestNamed(game),
    dailyGame(game),
  ]);
  return featOf({ rules, measure }, rules.start(config, seed)).unit;
}

/** The best first. */
export async function rowsOf(game: string, day: string, period = 'day'): Promise<DeskRow[]> {
  const [random, unit] = [
    Random.from(game + day + period),
    period === 'day' ? await unitOf(game) : 'points',
  ];
  const madeUp = Array.from({ length: PLAYERS }, (_, index): Result => ({
    ...{ player: `${index}`, name: `Player ${index + 1}`, isLost: false },
    feat: { unit, value: 60 + random.below(120) + random.below(120) },
  }));
  const own = period === 'day' ? (ownResults.get(game) ?? []) : [];
  const all = madeUp.concat(own).sort((one, other) => leadOf(other.feat, one.feat));
  const shown = all.filter(({ player, name }) => !removed.has(player) && !banned.has(name));
  return all.map((result) => ({
    ...result,
    isGuest: false,
    ...(shown.includes(result)
      ? { place: shown.findIndex(({ feat }) => feat.value === result.feat.value) + 1 }
      : { removal: { bannedName: banned.has(result.name) ? result.name : undefined } }),
  }));
}

function periodOf(day: string, period: string, winner: BoardRow): Board['period'] {
  const date = new Date(day);
  const from = addDays(
    day,
    period === 'week' ? -((date.getUTCDay() + 6) % 7) : 1 - date.getUTCDate(),
  );
  const lastOfMonth = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0));
  const to = period === 'week' ? addDays(from, 6) : lastOfMonth.toISOString().slice(0, 10);
  return { from, to, winners: [winner], winnerCount: 1 };
}

export async function boardOf(name: BoardName, period = 'day'): Promise<Board> {
  const rows = (await rowsOf(name.game, name.day, period))
    .filter(({ place }) => place)
    .map((row) => ({ ...row, isOwn: row.player === 'own' }) as BoardRow);
  const index = rows.findIndex(({ isOwn }) => isOwn);
  const betterThan = Math.floor(100 * (1 - index / (rows.length - 1)));
  return {
    ...name,
    total: rows.length,
    top: rows.slice(0, 10),
    near: rows.slice(Math.max(10, index - 1), Math.max(10, index + 2)),
    own: rows[index] && { ...rows[index], betterThan },
    spread: spreadOf(rows.map(({ feat }) => ({ value: feat!.value, count: 1 }))),
    unsolved: 0,
    period: period === 'day' ? undefined : periodOf(name.day, period, rows[3]),
  };
}

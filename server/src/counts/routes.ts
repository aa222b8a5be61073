import { Hono } from 'hono';
import {
  allManifests,
  COUNT_KINDS,
  COUNTS_AT_ONCE,
  isDay,
  type CountBatch,
} from 'parlour-elements/referee';
import { z } from 'zod';
import type { Database } from '../database/schema.js';
import type { Env } from '../http/exchange.js';
import { Batches } from '../work/batches.js';
import { addCounts } from './store.js';

const COMMIT_GAP_MS = 50;
const LONGEST_GAME_SECONDS = 1e7;

const count = z.object({
  kind: z.enum(COUNT_KINDS),
  day: z.string().refine(isDay, 'A day is written like 2027-01-05.'),
  game: z.string().max(64),
  seconds: z.number().min(0).max(LONGEST_GAME_SECONDS).optional(),
});
const batch = z.object({
  id: z.string().regex(/^[\w-]{8,40}$/),
  counts: z.array(count).max(COUNTS_AT_ONCE),
});

/** A game that the server does not know counts only among all games, and is named in the answer. */
export function countRoutes(database: Database): Hono<Env> {
  const batches = new Batches<CountBatch, undefined>(
    (all) => addCounts(database, all).then(() => all.map(() => undefined)),
    () => COMMIT_GAP_MS,
  );
  return new Hono<Env>().post('/counts', async ({ var: { exchange } }) => {
    const { id, counts } = await exchange.json(batch);
    const names = new Map((await allManifests()).map(({ name, rules }) => [rules.game, name]));
    const known = counts.flatMap((one) => {
      const game = names.get(one.game) ?? '';
      return game || !one.game || /^(start|finish)$/.test(one.kind) ? { ...one, game } : [];
    });
    await batches.add({ id, counts: known });
    const unknown = counts.map(({ game }) => game).filter((game) => game && !names.has(game));
    return exchange.answer({ unknown: [...new Set(unknown)] });
  });
}

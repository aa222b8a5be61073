import { Hono } from 'hono';
import { encode } from 'uqr';
import { z } from 'zod';
import type { Env } from '../http/exchange.js';
import type { Gate } from '../http/gate.js';
import { known } from '../players/identity.js';
import { Refused } from '../refusal.js';
import type { Scheduler } from '../work/scheduler.js';
import { roomOptions } from './messages.js';
import type { Rooms } from './rooms.js';

const opening = z.object({
  game: z.string().max(64),
  name: z.string().optional(),
  options: roomOptions.default({}),
});

const link = z.object({ text: z.string().min(1).max(700) });

/** It is worked out here, so that the elements need no library for it. */
async function rowsOfCode(text: string): Promise<string[]> {
  return encode(text, { border: 0 }).data.map((row) => row.map(Number).join(''));
}

export function roomRoutes(rooms: Rooms, gate: Gate, scheduler: Scheduler): Hono<Env> {
  return new Hono<Env>()
    .post('/rooms', async ({ var: { identity, exchange } }) =>
      exchange.answer({ id: await rooms.open(known(identity), await exchange.json(opening)) }, 201),
    )
    .get('/rooms/:id', ({ var: { caller } }) => {
      // A browser is not told why a socket fails, and so asks here.
      gate.checkSockets(caller);
      throw new Refused(
        426,
        'no-websocket',
        'A room needs a WebSocket. A proxy must pass on the headers Upgrade and Connection.',
      );
    })
    .post('/qr', async ({ var: { caller, exchange } }) => {
      const { text } = await exchange.json(link);
      return exchange.answer({ rows: await scheduler.light(caller, () => rowsOfCode(text)) });
    });
}

import { Hono } from 'hono';
import { encode } from 'uqr';
import { z } from 'zod';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { known } from '../players/identity.js';
import { readJson } from '../refusal.js';
import { roomOptions } from './messages.js';
import type { Rooms } from './rooms.js';

const opening = z.object({
  game: z.string().max(64),
  name: z.string().optional(),
  options: roomOptions.default({}),
});

const link = z.object({ text: z.string().min(1).max(700) });

export function roomRoutes(rooms: Rooms): Hono<Env> {
  return (
    new Hono<Env>()
      .post('/rooms', limitBody(LIMITS.otherBytes), async (context) => {
        const identity = known(context.var.identity);
        const id = await rooms.open(identity, readJson(await context.req.text(), opening));
        return context.json({ id }, 201);
      })
      // It is worked out here, so that the elements need no library for it.
      .post('/qr', limitBody(LIMITS.otherBytes), async (context) => {
        const { data } = encode(readJson(await context.req.text(), link).text, { border: 0 });
        return context.json({ rows: data.map((row) => row.map(Number).join('')) });
      })
  );
}

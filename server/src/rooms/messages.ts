import type { ClientMessage } from 'parlour-elements/referee';
import { z } from 'zod';

const key = z.string().regex(/^[\w-]{8,40}$/);
const count = z.int().nonnegative();

export const roomOptions = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

export const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    authorization: z.string().optional(),
    number: count.optional(),
  }),
  z.object({ type: z.literal('join'), key, name: z.string() }),
  z.object({ type: z.literal('set-options'), key, options: roomOptions }),
  z.object({ type: z.literal(['add-computer', 'start', 'take-back', 'rematch']), key }),
  z.object({ type: z.literal(['remove', 'hand-over']), key, seat: count }),
  z.object({
    type: z.literal('move'),
    key,
    round: count,
    turn: count,
    move: z.looseObject({ type: z.string() }),
  }),
]);

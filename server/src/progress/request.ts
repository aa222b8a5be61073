import { gunzipSync } from 'node:zlib';
import type { Context } from 'hono';
import { ITEMS_AT_ONCE, PIECE_LENGTH } from 'parlour-elements/referee';
import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { readJson } from '../json.js';
import { Refused } from '../refusal.js';
import type { Body } from '../http/exchange.js';

/** JSON, as names and texts are, never has a bare NUL, and no database takes one. */
const text = z.string().refine((value) => !value.includes('\0'), 'It may have no NUL.');
const name = text.max(50_000).regex(/^\["[^/"]+\/[^/"]+\/.*",".*"\]$/s, 'This names no item.');
const version = z.array(z.number()).min(1).max(16);
const base = z.object({ name, version, length: z.int().min(0).max(PIECE_LENGTH) });
export const pieceName = z.object({
  id: z.string().regex(/^[\w-]{1,50}$/),
  position: z.coerce
    .number()
    .int()
    .min(0)
    .max(LIMITS.pieces - 1),
});
const item = z.object({
  name,
  version,
  text: text.max(PIECE_LENGTH).optional(),
  pieces: z.object({ id: pieceName.shape.id, count: z.int().min(1) }).optional(),
  base: base.optional(),
  isFile: z.boolean().optional(),
});

const items = z
  .array(item)
  .max(ITEMS_AT_ONCE)
  .refine((all) => new Set(all.map((one) => one.name)).size === all.length, 'Two have one name.')
  .refine(
    (all) => all.reduce((length, one) => length + (one.base?.length ?? 0), 0) <= LIMITS.syncBytes,
    `Their bases may have ${LIMITS.syncBytes} characters.`,
  );

export const changes = z.object({ since: z.int().min(0), items });
export const piece = z.object({ text: text.max(PIECE_LENGTH) });

/** Undefined if it has more than `mostBytes`. */
function unpacked(body: Buffer, mostBytes: number): Buffer | undefined {
  try {
    return gunzipSync(body, { maxOutputLength: mostBytes });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw new Refused(400, 'bad-request', 'The body is no gzip.');
  }
}

/** Undefined if it is larger than `mostBytes`. The texts stay closed, so that the server outlives new versions of them. */
export function readPacked<Shape>(
  { req }: Context,
  body: Body,
  shape: z.ZodType<Shape>,
  mostBytes: number,
): Shape | undefined {
  if (body.bytes > mostBytes) return undefined;
  const isPacked = req.header('content-type') === 'application/gzip';
  const json = isPacked ? unpacked(body.read(), mostBytes) : body.read();
  return json && readJson(json.toString(), shape);
}

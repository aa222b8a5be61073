import { gunzipSync } from 'node:zlib';
import { ITEMS_AT_ONCE, type SyncRequest } from 'parlour-elements/referee';
import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { readJson } from '../json.js';
import { Refused } from '../refusal.js';
import type { Body } from '../http/exchange.js';

/** JSON, as names and texts are, never has a bare NUL, and no database takes one. */
const text = z.string().refine((value) => !value.includes('\0'), 'It may have no NUL.');
const name = text.max(50_000).regex(/^\["[^/"]+\/[^/"]+\/.*",".*"\]$/s, 'This names no item.');
const version = z.array(z.number()).min(1).max(16);
const base = z.object({ name, version, length: z.int().min(0) });
const item = z.object({
  name,
  version,
  text: text.optional(),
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

const request = z.object({ since: z.int().min(0), items });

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
export function readChanges(
  body: Body,
  isPacked: boolean,
  mostBytes: number,
): SyncRequest | undefined {
  if (body.bytes > mostBytes) return undefined;
  const json = isPacked ? unpacked(body.read(), mostBytes) : body.read();
  return json && readJson(json.toString(), request);
}

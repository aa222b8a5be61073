import { gunzipSync } from 'node:zlib';
import { ITEMS_AT_ONCE, type SyncRequest } from 'parlour-elements/referee';
import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { readJson, Refused } from '../refusal.js';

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

function unpacked(body: Uint8Array): Buffer {
  try {
    return gunzipSync(body, { maxOutputLength: LIMITS.syncBytes });
  } catch (error) {
    if (!(error instanceof RangeError))
      throw new Refused(400, 'bad-request', 'The body is no gzip.');
    throw new Refused(
      413,
      'too-large',
      `The body may have ${LIMITS.syncBytes} bytes, also unpacked.`,
    );
  }
}

/** Runs in a worker. The texts stay closed, so that the server outlives new versions of them. */
export function readChanges({
  body,
  isPacked,
}: {
  body: Uint8Array;
  isPacked: boolean;
}): SyncRequest {
  const json = new TextDecoder().decode(isPacked ? unpacked(body) : body);
  return readJson(json, z.object({ since: z.int().min(0), items }));
}

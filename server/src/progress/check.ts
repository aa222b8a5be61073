import { z } from 'zod';
import { readJson } from '../refusal.js';

/** Runs in a worker. The values stay closed, so that the server outlives new versions of them. */
export function checkProgress({ body, folder }: { body: string; folder: string }): void {
  readJson(
    body,
    z.object({
      format: z.literal('parlour-data'),
      version: z.int(),
      values: z.record(z.string().startsWith(folder), z.object({ checksum: z.number() })),
    }),
  );
}

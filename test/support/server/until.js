import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Gives what `check` gives, as soon as that is something. An exception counts as nothing. */
export async function until(check) {
  let fault;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(10)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      fault = error;
    }
  }
  throw new Error(`Gave up waiting for ${check}`, { cause: fault });
}

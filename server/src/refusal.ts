import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ParlourError } from 'parlour-elements/rules';
import { z } from 'zod';

/** What a client has asked for cannot be done. Its message is meant for that client. */
export class Refused extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
    /** After how many seconds it is worth asking again. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** Undefined for an error that is the server's own fault. */
export function asRefused(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error;
  if (error instanceof ParlourError) return new Refused(422, error.code, error.message);
  if (!(error instanceof z.ZodError)) return undefined;
  const [{ path, message }] = error.issues;
  return new Refused(400, 'bad-request', [path.join('.'), message].filter(Boolean).join(': '));
}

export function tooMany(what: string, waitMs: number): Refused {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new Refused(429, 'too-many', `${what} Try again in ${seconds} s.`, seconds);
}

export function tooBusy(): Refused {
  return new Refused(503, 'busy', 'The server is too busy. Try again later.', 5);
}

export function tooLarge(mostBytes: number, more = ''): Refused {
  return new Refused(413, 'too-large', `The body may have ${mostBytes} bytes${more}.`);
}

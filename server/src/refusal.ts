import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { ParlourError } from 'parlour-elements/rules';
import { z } from 'zod';

/** What a client has asked for cannot be done. Its message is meant for that client. */
export class Refused extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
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

export function readJson<Shape>(text: string, shape: z.ZodType<Shape>): Shape {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused(400, 'bad-request', 'The body is no JSON.');
  }
  return shape.parse(value);
}

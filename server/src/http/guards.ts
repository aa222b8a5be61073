import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Identity } from '../players/identity.js';
import { Refused } from '../refusal.js';
import type { Caller } from './gate.js';

export interface Env {
  Bindings: Partial<HttpBindings> | undefined;
  Variables: { identity: Identity | undefined };
}

export function callerOf({ req, env }: Context<Env>): Caller {
  return { header: (name) => req.header(name), address: env?.incoming?.socket.remoteAddress };
}

export function limitBody(maxSize: number): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw new Refused(413, 'too-large', `The body may have ${maxSize} bytes.`);
    },
  });
}

/** A room's id is all that it takes to enter, and so stays out of the log. */
export function requestLine(method: string, path: string, status: number, start: number): string {
  const shown = encodeURI(path.slice(0, 200).toWellFormed()).replace(/(\/rooms\/.*-)\w+$/, '$1…');
  const time = Math.round(performance.now() - start);
  return `${new Date().toISOString()} ${method} ${shown} ${status} ${time}ms`;
}

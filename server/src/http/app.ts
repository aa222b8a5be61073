import { sql } from 'kysely';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { cors } from 'hono/cors';
import { boardRoutes } from '../boards/routes.js';
import type { Database } from '../database/schema.js';
import { identify } from '../players/identity.js';
import { playerRoutes } from '../players/routes.js';
import { progressRoutes } from '../progress/routes.js';
import { asRefused, Refused } from '../refusal.js';
import type { Rooms } from '../rooms/rooms.js';
import { roomRoutes } from '../rooms/routes.js';
import { logFault, type Log, type Settings } from '../settings.js';
import type { Workers } from '../work/workers.js';
import type { Gate } from './gate.js';
import { callerOf, requestLine, type Env } from './guards.js';
import { pageRoutes } from './pages.js';

/** How many requests one that writes counts for. */
const WRITE_COST = 4;
const PREFLIGHT_SECONDS = 7200;

export interface Parts {
  settings: Settings;
  database: Database;
  gate: Gate;
  judges: Workers;
  rooms: Rooms;
}

function logRequests(log: Log): MiddlewareHandler<Env> {
  return async (context, next) => {
    const start = performance.now();
    await next();
    log(requestLine(context.req.method, context.req.path, context.res.status, start));
  };
}

function checkOrigin(gate: Gate): MiddlewareHandler<Env> {
  return (context, next) => {
    gate.checkOrigin(callerOf(context));
    return next();
  };
}

function admitCaller({ gate, database, settings: { secret } }: Parts): MiddlewareHandler<Env> {
  return async (context, next) => {
    context.header('Cache-Control', 'no-store');
    context.header('Vary', 'Authorization', { append: true });
    const isReading = /^(GET |POST .*\/me$)/.test(`${context.req.method} ${context.req.path}`);
    await gate.checkRate(callerOf(context), isReading ? 1 : WRITE_COST);
    context.set(
      'identity',
      await identify(context.req.header('authorization'), { database, secret }),
    );
    await next();
  };
}

function answerError(log: Log, error: unknown, context: Context<Env>): Response {
  const refused = asRefused(error);
  if (!refused) logFault(log, error);
  const { status, code, message } = refused ?? new Refused(500, 'fault', 'The server has failed.');
  return context.json({ code, message }, status);
}

export function createApp(parts: Parts): Hono<Env> {
  const { settings, database, gate, judges, rooms } = parts;
  return new Hono<Env>({ strict: false })
    .basePath(settings.basePath)
    .use(logRequests(settings.log), checkOrigin(gate))
    .use(cors({ origin: (origin) => origin, maxAge: PREFLIGHT_SECONDS }), compress())
    .get('/health', async (context) => {
      await sql`select 1`.execute(database);
      return context.json({ ok: true });
    })
    .route('/', pageRoutes(settings.basePath))
    .use(admitCaller(parts))
    .route('/', playerRoutes(database))
    .route('/', boardRoutes(database, judges))
    .route('/', progressRoutes(database, judges))
    .route('/', roomRoutes(rooms))
    .all('*', () => Promise.reject(new Refused(404, 'not-found', 'There is no such route.')))
    .onError((error, context) => answerError(settings.log, error, context));
}

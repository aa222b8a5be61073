import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { boardRoutes } from '../boards/routes.js';
import type { Health } from '../database/health.js';
import type { Database } from '../database/schema.js';
import { identify } from '../players/identity.js';
import { playerRoutes } from '../players/routes.js';
import { progressRoutes } from '../progress/routes.js';
import { asRefused, Refused } from '../refusal.js';
import type { Rooms } from '../rooms/rooms.js';
import { roomRoutes } from '../rooms/routes.js';
import { logFault, type Log, type Settings } from '../settings.js';
import type { Scheduler } from '../work/scheduler.js';
import { connectionOf, Exchange, type Env } from './exchange.js';
import type { Gate } from './gate.js';
import { Holdings } from './holdings.js';
import { pageRoutes } from './pages.js';
import { requestLine } from './request-line.js';
import type { Calendars } from '../boards/calendars.js';
import { Periods } from '../boards/periods.js';
import type { Contests } from '../contests/contests.js';
import { contestRoutes, planningRoutes } from '../contests/routes.js';
import { countRoutes } from '../counts/routes.js';
import { deskRoutes } from '../desk/routes.js';

/** How many requests one that writes counts for. */
const WRITE_COST = 4;
const PREFLIGHT_SECONDS = 7200;
const VARIES = 'Origin, Accept-Encoding';

export interface Parts {
  settings: Settings;
  database: Database;
  health: Health;
  gate: Gate;
  scheduler: Scheduler;
  calendars: Calendars;
  rooms: Rooms;
  contests: Contests;
}

function logRequests(log: Log): MiddlewareHandler<Env> {
  return async (context, next) => {
    const start = performance.now();
    await next();
    log(requestLine(context.req.method, context.req.path, context.res.status, start));
  };
}

/** A site that is refused may read why. Its preflights fail, so it can send nothing of a player's. */
function checkOrigin(gate: Gate): MiddlewareHandler<Env> {
  return (context, next) => {
    context.header('Vary', VARIES);
    context.header('Access-Control-Allow-Origin', context.req.header('origin'));
    gate.checkOrigin(connectionOf(context));
    return next();
  };
}

/** No byte of a body is read before this. */
function admitCaller({ gate, database, settings: { secret } }: Parts): MiddlewareHandler<Env> {
  const holdings = new Holdings();
  return async (context, next) => {
    const [{ req }, connection] = [context, connectionOf(context)];
    context.header('Cache-Control', 'no-store');
    context.header('Vary', `${VARIES}, Authorization`);
    const cost = /^(GET |POST .*\/(me$|pieces\/))/.test(`${req.method} ${req.path}`)
      ? 1
      : WRITE_COST;
    const identity = await identify(req.header('authorization'), { database, secret }).catch(
      async (error: unknown) => {
        await gate.admit(gate.callerAt(connection), cost);
        throw error;
      },
    );
    const caller = gate.callerAt(connection, identity?.id);
    await gate.admit(caller, cost);
    const exchange = new Exchange(context, gate, holdings);
    context.set('identity', identity);
    context.set('caller', caller);
    context.set('exchange', exchange);
    await next().finally(() => exchange.end());
  };
}

function answerError(log: Log, error: unknown, context: Context<Env>): Response {
  const refused = asRefused(error);
  if (!refused) logFault(log, error);
  const { status, code, message, retryAfter } =
    refused ?? new Refused(500, 'fault', 'The server has failed.');
  if (retryAfter) {
    context.header('Retry-After', `${retryAfter}`);
    context.header('Access-Control-Expose-Headers', 'Retry-After');
  }
  return context.json({ code, message }, status);
}

export function createApp(parts: Parts): Hono<Env> {
  const { settings, database, health, gate, scheduler, rooms } = parts;
  const periods = new Periods(database);
  return new Hono<Env>({ strict: false })
    .basePath(settings.basePath)
    .use(logRequests(settings.log), checkOrigin(gate))
    .options('*', cors({ origin: (origin) => origin, maxAge: PREFLIGHT_SECONDS }))
    .get('/health', async (context) => {
      context.header('Cache-Control', 'no-store');
      const message = (await health.trouble()) ?? rooms.trouble;
      return context.json(
        { ok: !message, code: message && 'unhealthy', message },
        message ? 503 : 200,
      );
    })
    .route('/', pageRoutes(settings.basePath))
    .use(admitCaller(parts))
    .route('/', playerRoutes(database, rooms.seats, scheduler))
    .route('/', boardRoutes(parts, periods))
    .route('/', contestRoutes(parts, rooms.attempts))
    .route('/', planningRoutes(parts))
    .route('/', countRoutes(database))
    .route('/', deskRoutes(database, periods))
    .route('/', progressRoutes(database, scheduler))
    .route('/', roomRoutes(rooms, gate, scheduler))
    .all('*', () => Promise.reject(new Refused(404, 'not-found', 'There is no such route.')))
    .onError((error, context) => answerError(settings.log, error, context));
}

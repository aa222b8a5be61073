import proxyAddress from 'proxy-addr';
import { z } from 'zod';

export interface ServerOptions {
  /** The folder for SQLite's file. Default: `parlour-data`. */
  data?: string;
  /** A PostgreSQL database, in place of SQLite. */
  databaseUrl?: string;
  /** The sites whose pages may call the server, beside its own. */
  origins?: string[];
  /** What the site signs its tokens with. Without it there are only guests. */
  secret?: string;
  /** The path under which it is mounted, such as `/parlour`. */
  basePath?: string;
  /** The proxies whose `X-Forwarded-For` is believed: how many there are, or their addresses and subnets. `true` is 1. */
  trustProxy?: boolean | number | string[];
  /** Requests a minute for each player. An address may make 50 times as many. Default: 600. */
  rate?: number;
  /** The path of a module that exports games of the site's own. */
  games?: string;
  /** The addresses of editors' calendars, by `game` or by `game/series`. */
  puzzles?: Record<string, string>;
  /** For how many days a room may go unvisited. Default: 30. */
  roomDays?: number;
  /** Multiplies the pauses before moves that no person makes. Default: 1. */
  pace?: number;
  /** Gets a line for each request and each fault. Default: `console.log`. */
  log?(line: string): void;
}

const ORIGIN = 'An origin is written like https://example.org.';
const CALENDAR = 'A calendar is named like GAME=https://example.org/puzzles.csv.';
const PROXIES = 'It is a number of proxies, or addresses such as 127.0.0.1 and 10.0.0.0/8.';

function areSubnets(addresses: string[]): boolean {
  try {
    return !!proxyAddress.compile(addresses);
  } catch {
    return false;
  }
}

const settings = z.object({
  data: z.string().default('parlour-data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'It must start with postgres://.')
    .optional(),
  origins: z
    .array(
      z
        .url({ protocol: /^https?$/, error: ORIGIN })
        .transform((address) => new URL(address).origin),
    )
    .default([]),
  secret: z.string().trim().min(32, 'It must have at least 32 characters.').optional(),
  basePath: z
    .string()
    .default('')
    .transform((path) => path.replace(/^\/?/, '/').replace(/\/$/, '')),
  trustProxy: z
    .union(
      [
        z.boolean().transform(Number),
        z.int().nonnegative(),
        z.array(z.string()).refine(areSubnets, PROXIES),
      ],
      PROXIES,
    )
    .default(0),
  rate: z.int().positive().default(600),
  games: z.string().optional(),
  puzzles: z.record(z.string(), z.url({ protocol: /^https?$/, error: CALENDAR })).default({}),
  roomDays: z.number().positive().default(30),
  pace: z.number().nonnegative().default(1),
});

export type Log = (line: string) => void;
export type Settings = z.infer<typeof settings> & { log: Log };

/** Throws an error that names the option at fault. */
export function settingsFrom({ log = console.log, ...options }: ServerOptions): Settings {
  const { data, error } = settings.safeParse(options);
  if (data) return { ...data, log };
  throw new Error(`Bad ${String(error.issues[0].path[0])}: ${error.issues[0].message}`);
}

export function logWarning(log: Log, text: string): void {
  log(`${new Date().toISOString()} warning ${text}`);
}

export function logFault(log: Log, error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  log(`${new Date().toISOString()} fault ${text.replace(/\s*\n\s*/g, ' | ')}`);
}

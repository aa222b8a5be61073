#!/usr/bin/env node
import { parseArgs } from 'node:util';
import type { ServerOptions } from '../index.js';
import { operate, OPERATIONS } from './operate.js';
import { addressOf, serve } from './serve.js';
import { deskLink } from './desk-link.js';

const HELP = `Usage:
  parlour-server [--port N] [--host ADDRESS] [--data DIR] [--origin URL]... [--trust-proxy [HOPS|ADDRESSES]] [--rate N] [--games FILE] [--puzzles GAME=URL]... [--room-days N] [--pace N]
      Serves until it gets SIGINT or SIGTERM.
  parlour-server desk [--url ADDRESS]
      Prints a link that signs in to the owner's desk for 30 minutes.
  parlour-server remove|restore GAME DAY NAME [--series TEXT] [--options TEXT] [--player ID] [--data DIR]
      Takes one player's entry off one board, or puts it back.
  parlour-server ban|unban NAME [--data DIR]
      Refuses a name from now on and takes it off all boards, or undoes that.
  parlour-server block|allow|unlist WORD [--data DIR]
      Refuses names that contain a word, lets a word pass that is taken for obscene, or undoes either.
  parlour-server words [--data DIR]
      Lists those words.
  parlour-server backup FILE [--data DIR]
      Copies the SQLite database while it is in use.

DATABASE_URL names a PostgreSQL database, and PARLOUR_SECRET is what tokens are signed with.
Exit status: 0 done, 1 failed, 2 a bad call.`;

const text = { type: 'string' } as const;
const FLAGS = {
  port: { ...text, default: '8787' },
  host: { ...text, default: '127.0.0.1' },
  data: text,
  origin: { ...text, multiple: true },
  'trust-proxy': text,
  rate: text,
  games: text,
  puzzles: { ...text, multiple: true },
  'room-days': text,
  pace: text,
  series: { ...text, default: '' },
  options: { ...text, default: '' },
  player: text,
  url: text,
  help: { type: 'boolean', short: 'h' },
} as const;

type Call = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;

/** `parseArgs` knows no flag whose value may be left out. */
function withOneHop(args: string[]): string[] {
  const isBare = (index: number): boolean => !args[index + 1] || args[index + 1].startsWith('-');
  return args.map((arg, index) => (arg === '--trust-proxy' && isBare(index) ? `${arg}=1` : arg));
}

function proxiesOf(value = '0'): number | string[] {
  return /^\d+$/.test(value) ? +value : value.split(',').map((address) => address.trim());
}

function readCall(): Call {
  const call = parseArgs({
    args: withOneHop(process.argv.slice(2)),
    options: FLAGS,
    allowPositionals: true,
  });
  const [name, ...operands] = call.positionals;
  const commands = { ...OPERATIONS, desk: { operands: [] } } as Record<
    string,
    { operands: string[] }
  >;
  if (name && !Object.hasOwn(commands, name)) throw new Error(`Unknown command "${name}".`);
  if (name && operands.length !== commands[name].operands.length) {
    throw new Error(`"${name}" takes ${commands[name].operands.join(' ') || 'nothing more'}.`);
  }
  const { port } = call.values;
  if (!/^\d+$/.test(port) || +port > 65_535)
    throw new Error(`--port is up to 65535, not "${port}".`);
  return call;
}

function optionsOf({ values }: Call): ServerOptions {
  const number = (value?: string): number | undefined => (value === undefined ? value : +value);
  return {
    data: values.data,
    databaseUrl: process.env.DATABASE_URL || undefined,
    secret: process.env.PARLOUR_SECRET || undefined,
    origins: values.origin?.flatMap((list) => list.split(',')),
    trustProxy: proxiesOf(values['trust-proxy']),
    rate: number(values.rate),
    games: values.games,
    puzzles: Object.fromEntries(values.puzzles?.map((pair) => pair.split(/=(.*)/s)) ?? []),
    roomDays: number(values['room-days']),
    pace: number(values.pace),
  };
}

async function run(call: Call): Promise<void> {
  const { help, port, host, series, options, player, url } = call.values;
  const [name, ...operands] = call.positionals;
  if (help) return console.log(HELP);
  if (!name) return serve(optionsOf(call), +port, host);
  if (name === 'desk')
    return console.log(await deskLink(optionsOf(call), url ?? addressOf(host, +port)));
  const line = await operate(optionsOf(call), (database) =>
    OPERATIONS[name].run(database, operands, { series, options, player }),
  );
  console.log(line);
}

let call: Call | undefined;
try {
  call = readCall();
  await run(call);
} catch (error) {
  console.error(`parlour-server: ${(error as Error).message}${call ? '' : `\n\n${HELP}`}`);
  process.exitCode = call ? 1 : 2;
}

import { spawn, spawnSync } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from '../../../scripts/run.mjs';

export const SECRET = 'only for these tests, and long enough';
export const MAIN = join(ROOT, 'server/dist/cli/main.js');

/** Loads one of the server's own dependencies. */
export const requireOfServer = createRequire(MAIN);

export const guest = () => `Guest ${randomUUID()}`;

/** The value of `Authorization` for a token as a site would sign it. */
export function bearer(claims, { secret = SECRET, alg = 'HS256' } = {}) {
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const signed = `${encode({ alg })}.${encode({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims })}`;
  return `Bearer ${signed}.${alg === 'none' ? '' : createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

function environmentFor({ url = '' }) {
  return { PATH: process.env.PATH, DATABASE_URL: url, PARLOUR_SECRET: SECRET };
}

/** Runs one of the operator's commands. A `database` has a `folder`, and for PostgreSQL a `url`. */
export function operate(database, ...args) {
  const options = { env: environmentFor(database), encoding: 'utf8' };
  return spawnSync(process.execPath, [MAIN, ...args, '--data', database.folder], options);
}

/** The command for a server whose clock is wrong, in its threads too. */
export function withClockAhead(days) {
  const shift = `const { now } = Date; Date.now = () => now() + ${days * 86_400_000};`;
  return ['--import', `data:text/javascript,${encodeURIComponent(shift)}`, MAIN];
}

/** Starts the server's command on a free loopback port. Later flags outrank earlier ones. */
export async function startServer(database, flags = [], command = [MAIN]) {
  const usual = ['--port', '0', '--data', database.folder, '--rate', '100000000', '--pace', '0'];
  const child = spawn(process.execPath, [...command, ...usual, ...flags.map(String)], {
    env: environmentFor(database),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  const exit = once(child, 'exit').finally(() => process.off('exit', kill));
  process.on('exit', kill);
  const lines = createInterface(child.stdout);
  const failure = exit.then(([status]) => [`The server has ended with ${status}.`]);
  const [first] = await Promise.race([once(lines, 'line'), failure]);
  const [origin] = /http:[^ ]*\d/.exec(first) ?? [];
  if (!origin) throw new Error(first);
  const log = [];
  lines.on('line', (line) => log.push(line));
  return {
    origin,
    port: new URL(origin).port,
    pid: child.pid,
    log,
    get faults() {
      return log.filter((line) => line.includes(' fault '));
    },
    /** Gives the exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exit)[0];
    },
    /** Gives the answer's JSON, with its `status`. */
    async call(request, authorization, body, headers) {
      const [method, path] = request.split(' ');
      const response = await fetch(origin + path, {
        method,
        headers: { ...(authorization && { authorization }), ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      return { ...(await response.json()), status: response.status };
    },
  };
}

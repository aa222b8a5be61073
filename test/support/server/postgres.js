import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.js';

const VERSIONS = '/usr/lib/postgresql';

/** The folder with Debian's programs, if they are installed. */
export function postgresPrograms() {
  const newest =
    existsSync(VERSIONS) &&
    readdirSync(VERSIONS)
      .sort((one, other) => one - other)
      .at(-1);
  return newest ? join(VERSIONS, newest, 'bin') : undefined;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

/** Starts a PostgreSQL of its own, which listens only on a socket in its folder. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-pg-'));
  const options = { ...owner(), cwd: folder, stdio: 'ignore' };
  const program = (name) => join(postgresPrograms(), name);
  const client = ['-h', folder, '-U', 'parlour'];
  if (options.uid) chownSync(folder, options.uid, options.gid);
  execFileSync(
    program('initdb'),
    ['-D', 'data', '-U', 'parlour', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );
  const child = spawn(
    program('postgres'),
    ['-D', 'data', '-k', folder, '-c', 'listen_addresses='],
    options,
  );
  const quit = () => child.kill('SIGQUIT');
  process.on('exit', quit);
  await until(() => execFileSync(program('pg_isready'), client, options) ?? true);
  let count = 0;
  return {
    /** Gives the address of a new, empty database. */
    create() {
      execFileSync(program('createdb'), [...client, `parlour${++count}`], options);
      return `postgres://parlour@localhost/parlour${count}?host=${folder}`;
    },
    async stop() {
      quit();
      await once(child, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function optionsFor(command, { env, ...options } = {}) {
  const PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH;
  return {
    cwd: ROOT,
    stdio: 'inherit',
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === 'win32' && command !== process.execPath,
    env: { ...process.env, PATH, ...env },
    ...options,
  };
}

async function hasSucceeded(child) {
  return (await once(child, 'close'))[0] === 0;
}

/** Runs a program, with the project's own on the path. Gives whether it succeeded. */
export function tryRun(command, args, options) {
  return spawnSync(command, args, optionsFor(command, options)).status === 0;
}

/** Runs a program, and ends this process if it fails. */
export function run(command, args, options) {
  if (tryRun(command, args, options)) return;
  console.error(`Failed: ${command} ${args.join(' ')}`);
  process.exit(1);
}

/** Like `tryRun`, but this process goes on meanwhile. */
export function start(command, args, options) {
  return hasSucceeded(spawn(command, args, optionsFor(command, options)));
}

/** Like `start`, on processor time that nothing else wants. What it prints is kept for later. */
export async function startInBackground(command, args) {
  const child = spawn(command, args, optionsFor(command, { stdio: ['ignore', 'pipe', 'pipe'] }));
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const printed = [];
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (part) => printed.push(part));
  return { isSuccess: await hasSucceeded(child), output: Buffer.concat(printed) };
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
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
export async function start(command, args) {
  const [status] = await once(spawn(command, args, optionsFor(command)), 'close');
  return status === 0;
}

/** Like `start`, but it gives what the program printed too, and prints nothing. */
export async function capture(command, args, options) {
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = spawn(command, args, optionsFor(command, { ...options, stdio }));
  const closed = once(child, 'close');
  const texts = await Promise.all([text(child.stdout), text(child.stderr)]);
  return { succeeded: (await closed)[0] === 0, output: texts.join('') };
}

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program, with the project's own on the path. Gives whether it succeeded. */
export function tryRun(command, args, { env, ...options } = {}) {
  const PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH;
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: 'inherit',
    // On Windows, npm and the programs that it installs are batch files.
    shell: process.platform === 'win32' && command !== process.execPath,
    env: { ...process.env, PATH, ...env },
    ...options,
  });
  return status === 0;
}

/** Runs a program, and ends this process if it fails. */
export function run(command, args, options) {
  if (tryRun(command, args, options)) return;
  console.error(`Failed: ${command} ${args.join(' ')}`);
  process.exit(1);
}

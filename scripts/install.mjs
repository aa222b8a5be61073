// Installs the npm packages if they are missing or not those of the lock file. With `--server`, the server's too.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.mjs';

function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function install(cwd) {
  const installed = packagesIn(join(cwd, 'node_modules/.package-lock.json'));
  const isComplete = Object.entries(packagesIn(join(cwd, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      !path.startsWith('node_modules/') ||
      optional ||
      (installed[path] && installed[path].version === version),
  );
  if (!isComplete) run('npm', ['ci', '--ignore-scripts', '--include=dev'], { cwd });
}

install(ROOT);
if (process.argv.includes('--server')) install(join(ROOT, 'server'));

// Installs the npm packages if they are missing or not those of the lock file. With `--server`, the server's too.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tryRun } from './run.mjs';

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

/** SQLite is the one package whose script is needed: it fetches or compiles the library. */
function installServer(cwd) {
  install(cwd);
  const probe = ['-e', "new (require('better-sqlite3'))()"];
  if (tryRun(process.execPath, probe, { cwd, stdio: 'ignore' })) return;
  console.log('Setting up SQLite, which can take a few minutes');
  run('npm', ['rebuild', 'better-sqlite3'], { cwd });
}

install(ROOT);
if (process.argv.includes('--server')) installServer(join(ROOT, 'server'));

// Builds what is missing or older than its source, and runs the server's command in this process.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles } from './files.mjs';
import { ROOT, run } from './run.mjs';

function isStale(built, sources) {
  const timeOf = (path) => statSync(join(ROOT, path)).mtimeMs;
  if (!existsSync(join(ROOT, built))) return true;
  return findFiles(sources, /./).some((path) => timeOf(path) > timeOf(built));
}

run(process.execPath, ['scripts/install.mjs', '--server']);
if (isStale('dist/parlour-wordpress.zip', 'src') || isStale('server/dist/index.js', 'server/src'))
  run(process.execPath, ['scripts/build.mjs', '--no-types']);
await import('../server/dist/cli/main.js');

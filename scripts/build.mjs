// Runs `rollup.config.mjs`, and beside it `tsc` for the types, unless `--no-types` is given.
// The server's types need its packages, and come with `--server-types`.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, start } from './run.mjs';

const FOLDERS = ['dist', 'server/dist'].map((folder) => join(ROOT, folder));
const DECLARATIONS = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];

async function writeTypes() {
  if (process.argv.includes('--no-types')) return true;
  if (!(await start('tsc', [...DECLARATIONS, '--outDir', 'dist']))) return false;
  if (!process.argv.includes('--server-types')) return true;
  return start('tsc', ['-p', 'server/tsconfig.build.json', '--noCheck']);
}

for (const folder of FOLDERS) rmSync(folder, { recursive: true, force: true });
const steps = [start('rollup', ['--config', '--failAfterWarnings', '--silent']), writeTypes()];
if (!(await Promise.all(steps)).every(Boolean)) process.exit(1);
for (const folder of FOLDERS) chmodSync(join(folder, 'cli/main.js'), 0o755);

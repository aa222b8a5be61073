// Builds `server/dist/`. Its types need those of `dist/`, and `--no-types` leaves them out.
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { findFiles } from './files.mjs';
import { ROOT, run } from './run.mjs';

const outdir = join(ROOT, 'server/dist');

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: findFiles('server/src', /\.ts$/),
  absWorkingDir: ROOT,
  outdir,
  format: 'esm',
  target: 'node20',
});
chmodSync(join(outdir, 'cli/main.js'), 0o755);
copyFileSync(join(ROOT, 'LICENSE'), join(outdir, 'LICENSE'));
if (!process.argv.includes('--no-types')) run('tsc', ['-p', 'server/tsconfig.build.json']);

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';

/** A folder outside the checkout, removed when the file's tests have run. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function npm(folder, ...args) {
  return execFileSync('npm', args, {
    cwd: folder,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
}

/** Packs what has been built. It packs a copy, since npm would otherwise build again. */
export function packTarball(folder) {
  const copy = join(folder, 'package');
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  mkdirSync(copy);
  for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFileSync(
    join(copy, 'package.json'),
    JSON.stringify({ ...manifest, scripts: { test: scripts.test } }),
  );
  const name = npm(copy, 'pack', '--silent', '--pack-destination', folder).trim();
  return join(folder, name);
}

/** Runs the built `parlour` command. */
export function parlour(args, input = '', main = join(ROOT, 'dist/cli/main.js')) {
  return spawnSync(process.execPath, [main, ...args], { input, encoding: 'utf8' });
}

import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
export function packTarball(folder, source = ROOT) {
  const copy = mkdtempSync(join(folder, 'package-'));
  const manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  for (const name of [...manifest.files, 'README.md', 'LICENSE']) {
    if (existsSync(join(source, name)))
      cpSync(join(source, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const name = npm(copy, 'pack', '--silent', '--pack-destination', folder).trim();
  return join(folder, name);
}

/** Runs the built `parlour` command. */
export function parlour(args, input = '', main = join(ROOT, 'dist/cli/main.js')) {
  return spawnSync(process.execPath, [main, ...args], { input, encoding: 'utf8' });
}

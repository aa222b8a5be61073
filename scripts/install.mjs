// Installs the npm packages if they are missing or not those of the lock file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.mjs';

function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);

if (!isComplete) run('npm', ['ci', '--ignore-scripts', '--include=dev']);

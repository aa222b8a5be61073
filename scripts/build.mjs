// Builds `dist/`: modules with types, the command, and the scripts for pages in `dist/cdn/`.
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { writeFrameworkTypes } from './build/framework-types.mjs';
import { writeModules } from './build/modules.mjs';
import { writeWordPressPlugin } from './build/wordpress-plugin.mjs';
import { ROOT, start } from './run.mjs';

const MOST_PROCESSES = 4;
const BUNDLED_LIBRARIES = ['lit', 'idb-keyval', 'fflate'];

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return readFileSync(join(folder, file), 'utf8');
}

/** The licences of the libraries inside the minified scripts ask to travel with them. */
function writeLicences() {
  const sections = [
    `parlour-elements\n\n${licenceOf(ROOT)}`,
    ...BUNDLED_LIBRARIES.map((name) => `${name}\n\n${licenceOf(join(ROOT, 'node_modules', name))}`),
  ];
  writeFileSync(join(ROOT, 'dist/cdn/LICENSES.txt'), sections.join('\n\n'));
}

function writePageScripts() {
  mkdirSync(join(ROOT, 'dist/cdn/parts'), { recursive: true });
  const count = Math.min(availableParallelism(), MOST_PROCESSES);
  return Array.from({ length: count }, (_, share) =>
    start(process.execPath, ['scripts/build/write-page-scripts.mjs', share, count]),
  );
}

function writeTypes() {
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist'];
  return process.argv.includes('--no-types') || start('tsc', flags);
}

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
process.chdir(ROOT);
const others = Promise.all([...writePageScripts(), writeTypes()]);
await writeModules();
if (!(await others).every(Boolean)) process.exit(1);
for (const name of ['embed.html', 'embed.css']) {
  copyFileSync(join(ROOT, 'src/embed', name), join(ROOT, 'dist/cdn', name));
}
chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
writeLicences();
writeFrameworkTypes();
writeWordPressPlugin();

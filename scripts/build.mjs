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
import { join } from 'node:path';
import { writeFrameworkTypes } from './build/framework-types.mjs';
import { GAME_SCRIPTS, gameScript } from './build/game-scripts.mjs';
import { writeModules } from './build/modules.mjs';
import { classicScript, moduleScript } from './build/page-scripts.mjs';
import { writeWordPressPlugin } from './build/wordpress-plugin.mjs';
import { ROOT, run } from './run.mjs';

const CLASSIC_SCRIPTS = {
  'parlour.js': 'loader',
  'parlour.all.js': 'everything',
  'embed.js': 'frame',
  'parlour-frame.js': 'frame-parent',
};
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

async function writePageScripts() {
  const write = (name, code) => writeFileSync(join(ROOT, 'dist/cdn', name), code);
  mkdirSync(join(ROOT, 'dist/cdn/parts'), { recursive: true });
  for (const name of [...Object.keys(GAME_SCRIPTS), 'kit']) {
    for (const file of await gameScript(name)) write(...file);
  }
  for (const [name, source] of Object.entries(CLASSIC_SCRIPTS))
    write(name, await classicScript(source));
  write('dailies.js', await moduleScript('dailies'));
}

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
process.chdir(ROOT);
await writeModules();
await writePageScripts();
if (!process.argv.includes('--no-types')) {
  run('tsc', ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', 'dist']);
}
for (const name of ['embed.html', 'embed.css']) {
  copyFileSync(join(ROOT, 'src/embed', name), join(ROOT, 'dist/cdn', name));
}
chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
writeLicences();
writeFrameworkTypes();
writeWordPressPlugin();

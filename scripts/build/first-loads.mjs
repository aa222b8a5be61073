// Which files of `parts/` draw which game: for the loader, the games' own scripts and preload lines.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../run.mjs';
import { CATALOGUE, ELEMENTS } from './elements.mjs';
import { plainFiles } from './plain-files.mjs';

const LANGUAGES = ['de', 'es', 'fr', 'ja'];

export const sourceOf = (module) => join(ROOT, `src/${module}.ts`);

function script(tag, ...modules) {
  return { tag, modules: [join(ROOT, ELEMENTS[tag].path), ...modules.map(sourceOf)] };
}

/** The scripts of `dist/cdn/`: each one's element, and what that would otherwise ask for a round trip later. */
export const SCRIPTS = {
  qombi: script('qombi-game'),
  quimbee: script('quimbee-table'),
  blocks: script('lumine-sweeper', 'lumine/left/game'),
  mines: script('lumine-sweeper', 'lumine/right/game'),
  lumine: script(
    'lumine-sweeper',
    'lumine/chooser/screen',
    'lumine/left/game',
    'lumine/right/game',
  ),
  marbles: script('marbles-board'),
  'marbles-daily': script('marbles-board', 'marbles/campaign/daily-level'),
  'marbles-src': script('marbles-board', 'marbles/campaign/file-source'),
  ...Object.fromEntries(
    CATALOGUE.filter(({ tag }) => tag === 'card-table').map(({ name, tag }) => [
      name,
      script(tag, `cards/games/${name}`),
    ]),
  ),
  sandbox: script('card-table', 'cards/free/sandbox', 'cards/free/scripted'),
  today: script('parlour-today'),
  leaderboard: script('parlour-leaderboard'),
};

const TRANSLATIONS = Object.entries(ELEMENTS).flatMap(([tag, { folder }]) =>
  LANGUAGES.map((language) => [
    `${tag} ${language}`,
    [sourceOf(`${folder}/languages/${language}`)],
  ]),
);

const MODULES_BY_LOAD = [
  ...Object.entries(SCRIPTS).map(([name, { modules }]) => [name, modules]),
  ['kit', [sourceOf('kit/define-game')]],
  ['dailies', [sourceOf('embed/dailies')]],
  ...TRANSLATIONS,
];

/** The files that hold some modules, each after all that it imports. */
function filesFor(modules, bundle) {
  const withImports = (path) => [...bundle[path].imports.flatMap(withImports), path];
  const chunkOf = (id) => Object.values(bundle).find(({ moduleIds }) => moduleIds?.includes(id));
  return [...new Set(modules.flatMap((id) => withImports(chunkOf(id).fileName)))];
}

/** Writes `preload.json` for hosts, and `build.js` for a page that may be of an earlier build. */
export function writeBuild() {
  return plainFiles((bundle) => {
    const loads = Object.fromEntries(
      MODULES_BY_LOAD.map(([name, modules]) => [name, filesFor(modules, bundle)]),
    );
    const parts = Object.keys(bundle).filter((path) => /^parts\/.*\.js$/.test(path));
    return {
      'preload.json': `${JSON.stringify(loads, null, 2)}\n`,
      'build.js': `export const firstLoads=${JSON.stringify(loads)},parts=${JSON.stringify(parts.map((path) => basename(path)))};\n`,
    };
  });
}

export function readFirstLoads() {
  return JSON.parse(readFileSync(join(ROOT, 'dist/cdn/preload.json'), 'utf8'));
}

/** Gives the module `parlour:first-loads`, once `parts/` is written. */
export function firstLoads(read = readFirstLoads) {
  const name = 'parlour:first-loads';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load: (id) => (id === `\0${name}` ? `export default ${JSON.stringify(read())}` : null),
  };
}

export function ownLoad(name) {
  return `const OWN_LOAD = ${JSON.stringify([name, readFirstLoads()[name]])};`;
}

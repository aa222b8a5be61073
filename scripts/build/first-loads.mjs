// Which files of `parts/` draw which game: for the loader, the games' own scripts and preload lines.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../run.mjs';
import { ELEMENTS, LANGUAGES, SCRIPTS } from './elements.mjs';
import { plainFiles } from './plain-files.mjs';

export const sourceOf = (module) => join(ROOT, `src/${module}.ts`);

/** A script's element, and what that would otherwise ask for a round trip later. */
export function modulesOf({ tag, modules }) {
  return [join(ROOT, ELEMENTS[tag].path), ...modules.map(sourceOf)];
}

const TRANSLATED = Object.entries(ELEMENTS).filter(([, { translated }]) =>
  existsSync(join(ROOT, 'src', translated, 'languages')),
);
const TRANSLATIONS = TRANSLATED.flatMap(([tag, { translated }]) =>
  LANGUAGES.map((language) => [
    `${tag} ${language}`,
    [sourceOf(`${translated}/languages/${language}`)],
  ]),
);

const MODULES_BY_LOAD = [
  ...Object.entries(SCRIPTS).map(([name, script]) => [name, modulesOf(script)]),
  ['kit', [sourceOf('kit/define-game')]],
  ['dailies', [sourceOf('embed/dailies')]],
  ...TRANSLATIONS,
];

/** The files that hold some modules, each after all that it imports. */
function filesFor(modules, bundle) {
  const withImports = (path, above = []) => {
    if (above.includes(path))
      throw new Error(`Files import each other: ${[...above, path].join(', ')}`);
    return [...bundle[path].imports.flatMap((other) => withImports(other, [...above, path])), path];
  };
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
      'build.js': `export const firstLoads=${JSON.stringify(loads)},parts=${JSON.stringify(parts.map((path) => basename(path)))},address=import.meta.url;\n`,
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

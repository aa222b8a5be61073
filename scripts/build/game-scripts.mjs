import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { minify } from 'terser';
import { ROOT } from '../run.mjs';
import { CATALOGUE, ELEMENTS } from './elements.mjs';
import { bundleForBrowsers, classicScript, minified, OUTPUT } from './page-scripts.mjs';

/** What an element would load on demand, and the script of this name has in it from the start. */
const BUILT_IN = {
  blocks: ['lumine/left/game'],
  mines: ['lumine/right/game'],
  lumine: ['lumine/chooser/screen', 'lumine/left/game', 'lumine/right/game'],
  'marbles-daily': ['marbles/campaign/daily-level'],
  'marbles-src': ['marbles/campaign/file-source'],
  klondike: ['cards/games/klondike'],
  freecell: ['cards/games/freecell'],
  spider: ['cards/games/spider'],
  hearts: ['cards/games/hearts'],
  pyramid: ['cards/games/pyramid'],
  tripeaks: ['cards/games/tripeaks'],
  memory: ['cards/games/memory', 'cards/ruled/pictures'],
  sandbox: ['cards/free/sandbox', 'cards/free/scripted'],
};

/** The tag of each script: one for each game of the catalogue, and six more. */
export const GAME_SCRIPTS = {
  ...Object.fromEntries(CATALOGUE.map(({ name, tag }) => [name, tag])),
  lumine: 'lumine-sweeper',
  'marbles-daily': 'marbles-board',
  'marbles-src': 'marbles-board',
  sandbox: 'card-table',
  today: 'parlour-today',
  leaderboard: 'parlour-leaderboard',
};

const LANGUAGE = /languages[\\/](\w\w)\.ts$/;
/** What is fetched only when it is wanted. All other late modules make one file, which follows the first drawing. */
const ON_DEMAND = new RegExp(
  [
    'languages/|worker-source|format-1/migrate|storage/merge/|dialogs/import',
    '(marbles|cards)/solver/|solver/(expert|rating)|dialogs/coach',
    'editor/|skins/|formats/|own-levelsets',
    '/(online|rooms)[/.]|/seated',
    ...Object.values(BUILT_IN)
      .flat()
      .map((name) => `${name}\\.ts`),
  ].join('|'),
);

/** The games page fetches each game's own script, and so has no copy of any. */
const gamesByAddress = {
  name: 'games-by-address',
  resolveId: (id) => (id === './import-game.js' ? join(ROOT, 'src/embed/import-game.ts') : null),
  // Rollup would hand an import by address to the linker, which knows only parts.
  renderDynamicImport: ({ targetModuleId }) =>
    targetModuleId ? null : { left: 'import(', right: ')' },
};

const KIT = 'kit';

function bundleOf(name) {
  if (name === KIT) return bundleForBrowsers('src/embed/kit.ts');
  const paths = (BUILT_IN[name] ?? []).map((module) => join(ROOT, `src/${module}.ts`));
  const tag = GAME_SCRIPTS[name];
  const definer = JSON.stringify(join(ROOT, ELEMENTS[tag].path));
  const source = [
    ...paths.map((path, index) => `export * as builtIn${index} from ${JSON.stringify(path)};`),
    `export { ${ELEMENTS[tag].className} as element } from ${definer};`,
  ];
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === name ? id : null),
    load: (id) => (id === name ? source.join('') : null),
  };
  return bundleForBrowsers(name, [entry, gamesByAddress]);
}

/** Goes by the chunks that Rollup would make by itself, so that the late file needs nothing but the script. */
async function lateModules(bundle) {
  const { output } = await bundle.generate({ format: 'es' });
  const chunkOf = (file) => output.find(({ fileName }) => fileName === file);
  const isWanted = ({ facadeModuleId, moduleIds }) =>
    !ON_DEMAND.test((facadeModuleId ?? moduleIds.at(-1)).replaceAll('\\', '/'));
  const chunks = new Set([output[0]]);
  for (const { imports, dynamicImports } of chunks) {
    for (const chunk of [...imports.map(chunkOf), ...dynamicImports.map(chunkOf).filter(isWanted)])
      chunks.add(chunk);
  }
  return new Set([...chunks].slice(1).flatMap(({ moduleIds }) => moduleIds));
}

let linker;

/** Terser packs a few percent tighter than esbuild, which is fifty times as fast. */
async function finishScript(name, code, exports) {
  linker ??= await classicScript('link', 'linker');
  const build = `build-${createHash('sha256').update(code).digest('hex').slice(0, 8)}`;
  const link = `linker.link('${name}.js', '${GAME_SCRIPTS[name] ?? name}', '${build}', own)`;
  const options = {
    ecma: 2022,
    compress: { passes: 2 },
    format: { comments: false, ascii_only: true },
  };
  const script = `(() => { const own = {}; ${linker} const define = ${link}; ${code}; return own; })()`;
  // The kit is a module, and the others are classic scripts.
  const names = exports.filter((exported) => exported !== 'successors');
  return (await minify(name === KIT ? `export const { ${names} } = ${script}` : script, options))
    .code;
}

/** The script that draws a game, and its late parts, by their paths in `dist/cdn/`. */
export async function gameScript(name) {
  const bundle = await bundleOf(name);
  const late = await lateModules(bundle);
  const { output } = await bundle.generate({
    ...OUTPUT,
    format: 'amd',
    amd: { forceJsExtensionForImports: true },
    esModule: false,
    entryFileNames: `${name}.js`,
    hashCharacters: 'base36',
    // The loader asks for a translation beside the script, so it must know its name.
    chunkFileNames({ facadeModuleId }) {
      const language = LANGUAGE.exec(facadeModuleId ?? '')?.[1];
      return language ? `parts/${GAME_SCRIPTS[name] ?? name}-${language}.js` : 'parts/[hash:10].js';
    },
    onlyExplicitManualChunks: true,
    manualChunks: (id) => (late.has(id) ? 'late' : undefined),
  });
  const finish = async ({ isEntry, fileName, code, exports }) => [
    fileName,
    await (isEntry
      ? finishScript(name, code, exports)
      : minified(`export default (define) => { ${code} }`)),
  ];
  return Promise.all(output.map(finish));
}

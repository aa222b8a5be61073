import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transform } from 'esbuild';
import { ELEMENTS } from './scripts/build/elements.mjs';
import { shortNames } from './scripts/build/internal-names.mjs';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { typescript } from './scripts/build/typescript.mjs';
import { workerSource } from './scripts/build/worker-source.mjs';
import { findFiles } from './scripts/files.mjs';

const LIT_MODULE = 'node_modules/lit-html/lit-html.js';
const LIT_FILE = `lit-${JSON.parse(readFileSync('node_modules/lit-html/package.json', 'utf8')).version}.js`;

/** Late modules that are always needed together, and so make one file. */
const LATE_GROUPS = {
  'marbles-board': {
    reader:
      /file-source|\/download|core\/(text|format-error)|marbles\/formats\/(parse|sections|tokens|levelset)|puzzle-faults/,
    levels: /built-in-source|first-level/,
    lessons: /later-levels|chapter-1\.ts/,
  },
};

const CONSTANTS = { PARLOUR_TAGS: Object.keys(ELEMENTS), PARLOUR_LIT: LIT_FILE };
const SHORT_NAMES = shortNames();

/** Terser packs a few percent tighter, and esbuild is fifty times as fast. */
function minifier(tight, module) {
  if (tight)
    return terser({
      ecma: 2022,
      module,
      compress: { passes: 2 },
      format: { comments: false },
      maxWorkers: 1,
    });
  const options = { minify: true, target: 'es2022', legalComments: 'none' };
  return { name: 'minify', renderChunk: async (code) => (await transform(code, options)).code };
}

function forBrowsers(input, output, { plugins = [], tight = true } = {}) {
  return {
    input,
    // We use Lit's templates but not its base classes, which would stay in for their side effects.
    treeshake: { moduleSideEffects: (id) => !/reactive-element|lit-element/.test(id) },
    plugins: [
      ...plugins,
      workerSource(),
      typescript(CONSTANTS, SHORT_NAMES),
      minifyTemplates(),
      nodeResolve({ browser: true }),
      minifier(tight, output.format !== 'iife'),
    ],
    output: { generatedCode: { preset: 'es2015', symbols: false }, ...output },
  };
}

const sharedLit = {
  name: 'shared-lit',
  resolveId: (source) =>
    /^lit-html$|\/lit-html\.js$/.test(source)
      ? { id: `../${LIT_FILE}`, external: 'absolute' }
      : null,
};

/**
 * Each game has a folder with its own copy of the shell. Most pages have one game, and as one file
 * it is smaller and sooner there. Lit is shared: Trusted Types allows its policy only once.
 */
function gameOnDemand([tag, path]) {
  const groups = Object.entries(LATE_GROUPS[tag] ?? {});
  const output = {
    dir: `dist/cdn/${tag}`,
    entryFileNames: 'index.js',
    chunkFileNames: '[hash:6].js',
    hashCharacters: 'base36',
    hoistTransitiveImports: false,
    onlyExplicitManualChunks: true,
    manualChunks: (id) => groups.find(([, pattern]) => pattern.test(id.replaceAll('\\', '/')))?.[0],
  };
  return {
    ...forBrowsers(path, output, { plugins: [sharedLit] }),
    preserveEntrySignatures: 'allow-extension',
  };
}

function classicScript(name, file, options) {
  return forBrowsers(
    `src/embed/${name}.ts`,
    {
      file: `dist/cdn/${file}`,
      format: 'iife',
      inlineDynamicImports: true,
    },
    options,
  );
}

const modules = {
  input: [...findFiles('src', /^src\/\w+\.ts$/), ...Object.values(ELEMENTS), 'src/cli/main.ts'],
  external: /^(node:|lit($|\/)|idb-keyval$|fflate($|\/))/,
  plugins: [workerSource(), typescript(CONSTANTS), minifyTemplates()],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
};

export default [
  modules,
  forBrowsers(LIT_MODULE, { file: `dist/cdn/${LIT_FILE}` }),
  ...Object.entries(ELEMENTS)
    .filter(([tag]) => tag === (process.env.PARLOUR_ONLY ?? tag))
    .map(gameOnDemand),
  classicScript('loader', 'parlour.js'),
  forBrowsers('src/embed/placeholders.ts', { file: 'dist/cdn/placeholders.js' }),
  classicScript('frame', 'embed.js'),
  classicScript('frame-parent', 'parlour-frame.js'),
  classicScript('everything', 'parlour.all.js', { tight: false }),
];

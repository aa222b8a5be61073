// Every file of `dist/` and `server/dist/` but the types, which `tsc` writes.
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import dynamicImportVars from '@rollup/plugin-dynamic-import-vars';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { chunkName, namedChunks } from './scripts/build/chunks.mjs';
import { ELEMENTS, SCRIPTS } from './scripts/build/elements.mjs';
import { firstLoads, ownLoad, writeBuild } from './scripts/build/first-loads.mjs';
import { frameworkTypes } from './scripts/build/framework-types.mjs';
import { copies, licences } from './scripts/build/plain-files.mjs';
import { precached } from './scripts/build/precache.mjs';
import { wordPressPlugin } from './scripts/build/wordpress-plugin.mjs';
import { workerSource } from './scripts/build/worker-source.mjs';
import { findFiles } from './scripts/files.mjs';

const DEFINERS = Object.values(ELEMENTS).map(({ path }) => path);
const PACKAGES = /^(node:|@?\w)[^:]*$/;
const OUTPUT = { sourcemap: true, generatedCode: { preset: 'es2015', symbols: false } };

/** Without this, a module that takes one name through a door of the shell would bring all the others. */
function moduleSideEffects(id) {
  const path = id.replaceAll('\\', '/');
  return (
    !/\/src\/.*\.ts$/.test(path) ||
    /\/src\/(index\.ts|embed|cli)/.test(path) ||
    DEFINERS.some((end) => path.endsWith(end))
  );
}

const typescript = esbuild({ target: 'es2022' });

/** Spells out the import of each language, so that every bundler can follow it. */
const translations = dynamicImportVars({
  include: ['src/*/translations.ts', 'src/online/messages.ts', 'src/today/late-parts.ts'],
});

/**
 * The minifier can read a sheet only if each of its expressions is the whole value of a property. It
 * would also turn `[sign='#']` into `[sign=\#]`, whose backslash a template loses.
 */
function isReadableSheet({ tag, parts }) {
  const text = parts.map((part) => part.text).join('\0');
  return tag === 'css' && !/\0|='\W|\\/.test(text.replaceAll(': \0;', ''));
}

/** White space between words must stay, and so must the slash that ends a shape of SVG. */
const templates = minifyLiterals({
  include: 'src/**',
  failOnError: true,
  options: {
    minifyOptions: {
      conservativeCollapse: true,
      keepClosingSlash: true,
      removeEmptyAttributes: false,
    },
    shouldMinifyCSS: isReadableSheet,
  },
});

/** Hands each import of a part to `src/embed/late-imports.ts`, which can try it again. */
const lateImports = {
  name: 'late-imports',
  renderDynamicImport: ({ targetModuleId }) =>
    targetModuleId ? { left: 'parlourImport(', right: ', import.meta.url)' } : null,
};

function fromSource(input, ...plugins) {
  return {
    input,
    treeshake: { moduleSideEffects },
    plugins: [
      workerSource(),
      ...plugins,
      typescript,
      translations,
      nodeResolve({ browser: true }),
      commonjs({ include: /papaparse/ }),
    ],
  };
}

function classicScript(name, more) {
  const file = `dist/cdn/${name}.js`;
  return {
    ...OUTPUT,
    file,
    format: 'iife',
    plugins: [minify({ target: 'es2022', legalComments: 'none' })],
    ...more,
  };
}

/** A module for each source file, for bundlers and for Node. */
const modules = {
  ...fromSource(
    [
      ...findFiles('src', /^src\/\w+\.ts$/),
      ...DEFINERS,
      'src/cli/main.ts',
      'src/frameworks/component.ts',
    ],
    templates,
    frameworkTypes(),
  ),
  external: (id, importer) => !!importer && PACKAGES.test(id),
  output: { ...OUTPUT, dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
};

/** `parts/`: one shell, and a file for each game and for its late part. `kit.js` imports them. */
export const parts = {
  ...fromSource(
    [...DEFINERS, 'src/embed/kit.ts', 'src/embed/dailies.ts', 'src/embed/late-imports.ts'],
    templates,
    lateImports,
    writeBuild(),
    copies(
      'src/embed/embed.html',
      'src/embed/embed.css',
      'src/embed/icon-192.png',
      'src/embed/icon-512.png',
    ),
    licences('lit', 'idb-keyval', 'fflate', 'papaparse', 'workbox-precaching'),
  ),
  preserveEntrySignatures: 'allow-extension',
  output: {
    ...OUTPUT,
    dir: 'dist/cdn',
    hashCharacters: 'base36',
    entryFileNames: chunkName,
    chunkFileNames: chunkName,
    manualChunks: namedChunks(),
    onlyExplicitManualChunks: true,
    // It packs a few percent tighter than esbuild, which is fifty times as fast.
    plugins: [terser({ ecma: 2022, format: { comments: false } })],
  },
};

export const loader = {
  ...fromSource('src/embed/loader.ts', firstLoads()),
  output: classicScript('parlour'),
};

const ownScripts = {
  ...fromSource('src/embed/own-script.ts'),
  output: Object.keys(SCRIPTS).map((name) => classicScript(name, { intro: () => ownLoad(name) })),
};

const frame = { ...fromSource('src/embed/frame.ts'), output: classicScript('embed') };

const frameParent = {
  ...fromSource('src/embed/frame-parent.ts'),
  output: classicScript('parlour-frame'),
};

/** Workbox leaves its checks and its log to be taken out by a bundler. */
const forProduction = esbuild({
  include: /workbox/,
  exclude: [],
  define: { 'process.env.NODE_ENV': '"production"' },
});

const serviceWorker = {
  ...fromSource('src/embed/service-worker.ts', forProduction),
  output: classicScript('parlour-sw', { intro: precached }),
};

/** It comes last, since the WordPress plugin packs all of `dist/cdn/`. */
const everything = {
  ...fromSource('src/embed/everything.ts', templates, wordPressPlugin()),
  output: classicScript('parlour.all', { inlineDynamicImports: true }),
};

const server = {
  input: ['server/src/index.ts', 'server/src/cli/main.ts', 'server/src/work/jobs.ts'],
  external: modules.external,
  plugins: [typescript, copies('LICENSE')],
  output: {
    ...OUTPUT,
    dir: 'server/dist',
    preserveModules: true,
    preserveModulesRoot: 'server/src',
  },
};

export default [
  modules,
  server,
  parts,
  loader,
  ownScripts,
  frame,
  frameParent,
  serviceWorker,
  everything,
];

import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { ELEMENTS } from './scripts/build/elements.mjs';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { typescript } from './scripts/build/typescript.mjs';
import { workerSource } from './scripts/build/worker-source.mjs';
import { findFiles } from './scripts/files.mjs';

const compile = () => [workerSource(), typescript(), minifyTemplates()];
const forBrowsers = (module = false) => [
  ...compile(),
  nodeResolve({ browser: true }),
  terser({ ecma: 2022, module, compress: { passes: 2 }, format: { comments: false } }),
];

// We use Lit's templates but not its base classes, which would stay in for their side effects.
const treeshake = { moduleSideEffects: (id) => !/reactive-element|lit-element/.test(id) };

const classicScript = (input, file) => ({
  input,
  treeshake,
  plugins: forBrowsers(),
  output: { file, format: 'iife', inlineDynamicImports: true },
});

const modules = {
  input: [...findFiles('src', /^src\/\w+\.ts$/), ...Object.values(ELEMENTS), 'src/cli/main.ts'],
  external: /^(node:|lit($|\/)|idb-keyval$|fflate($|\/))/,
  plugins: compile(),
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' },
};

const gamesOnDemand = {
  input: ELEMENTS,
  treeshake,
  preserveEntrySignatures: 'allow-extension',
  plugins: forBrowsers(true),
  output: {
    dir: 'dist/cdn',
    chunkFileNames: 'parts/[hash:6].js',
    generatedCode: { preset: 'es2015', symbols: false },
  },
};

export default [
  modules,
  gamesOnDemand,
  classicScript('src/embed/loader.ts', 'dist/cdn/parlour.js'),
  classicScript('src/embed/everything.ts', 'dist/cdn/parlour.all.js'),
];

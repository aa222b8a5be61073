import { rollup } from 'rollup';
import { findFiles } from '../files.mjs';
import { ELEMENTS } from './elements.mjs';
import { minifyTemplates } from './minify-templates.mjs';
import { typescript } from './typescript.mjs';
import { workerSource } from './worker-source.mjs';

const DEFINING = Object.values(ELEMENTS).map(({ path }) => path);

/** Without this, a module that takes one name through a door of the shell would bring all the others. */
export function hasSideEffects(id) {
  const path = id.replaceAll('\\', '/');
  return (
    !/\/src\/.*\.ts$/.test(path) ||
    /\/src\/(index\.ts|embed|cli)/.test(path) ||
    DEFINING.some((end) => path.endsWith(end))
  );
}

/** Writes a module for each source file, for bundlers and for Node. */
export async function writeModules() {
  const bundle = await rollup({
    input: [...findFiles('src', /^src\/\w+\.ts$/), ...DEFINING, 'src/cli/main.ts'],
    external: /^(node:|lit($|\/)|idb-keyval$|fflate($|\/))/,
    treeshake: { moduleSideEffects: hasSideEffects },
    plugins: [workerSource(), typescript(), minifyTemplates()],
  });
  await bundle.write({ dir: 'dist', preserveModules: true, preserveModulesRoot: 'src' });
}

import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../run.mjs';

const QUERY = '?worker-source';
const SUFFIX = '.worker-source';

/** A module whose default export is the text of a worker that serves the `job` of a file. */
export async function workerSourceModule(path) {
  const contents = `
    import { job } from ${JSON.stringify(path)};
    import { serveJob } from ${JSON.stringify(join(ROOT, 'src/shell/jobs/serve-job.ts'))};
    serveJob(job);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

/** For Rollup and Vite. As text in a module, a worker survives any bundler and any origin. */
export function workerSource() {
  return {
    name: 'worker-source',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!source.endsWith(`.js${QUERY}`)) return null;
      return resolve(dirname(importer), source.replace(`.js${QUERY}`, `${SUFFIX}.js`));
    },
    load(id) {
      return id.endsWith(`${SUFFIX}.js`)
        ? workerSourceModule(id.replace(`${SUFFIX}.js`, '.ts'))
        : null;
    },
  };
}

/** The same for the test runner's server. */
export function workerSourceForTests() {
  return {
    name: 'worker-source',
    resolveImport: ({ source }) =>
      source.endsWith(`.js${QUERY}`) ? source.replace(`.js${QUERY}`, `${SUFFIX}.js`) : undefined,
    serve: ({ path }) =>
      path.endsWith(`${SUFFIX}.js`)
        ? workerSourceModule(join(ROOT, path.replace(`${SUFFIX}.js`, '.ts')))
        : undefined,
  };
}

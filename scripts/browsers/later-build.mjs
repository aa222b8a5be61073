import { rollup } from 'rollup';
import { loader, parts } from '../../rollup.config.mjs';
import { firstLoads } from '../build/first-loads.mjs';

const CHANGE = {
  name: 'change',
  transform: (code) => code.replace("'How to play'", "'How to play now'"),
};

async function generate({ output, plugins, ...options }, first) {
  const bundle = await rollup({ ...options, plugins: [first, ...plugins] });
  const generated = await bundle.generate({ ...output, sourcemap: false, plugins: [] });
  return new Map(generated.output.map(({ fileName, code, source }) => [fileName, code ?? source]));
}

/** The loader and its parts, by path, built from a source with one other text and not minified. */
export async function laterBuild() {
  const files = await generate(parts, CHANGE);
  const table = firstLoads(() => JSON.parse(files.get('preload.json')));
  return new Map([...files, ...(await generate(loader, table))]);
}

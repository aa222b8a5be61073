import { build } from 'esbuild';

export const EXAMPLES = {
  'lights-out': 'examples/lights-out.js',
  quillet: 'examples/quillet/index.ts',
  'four-in-a-row': 'examples/four-in-a-row/index.ts',
};

/** An example as a module for a page, which takes the kit from the folder that it lies in. */
export async function exampleModule(name) {
  const kitBeside = {
    name: 'kit-beside',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^parlour-elements\/kit$/ }, () => ({
        path: './kit.js',
        external: true,
      })),
  };
  const { outputFiles } = await build({
    entryPoints: [EXAMPLES[name]],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [kitBeside],
  });
  return outputFiles[0].text;
}

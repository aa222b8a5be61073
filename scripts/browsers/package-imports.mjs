import { ELEMENTS, SCRIPTS } from '../build/elements.mjs';
import { readFirstLoads } from '../build/first-loads.mjs';

const PACKAGE = /^parlour-elements(?:\/([\w-]+))?$/;
const FOLDER = '/package/';

const builtFiles = (load) => readFirstLoads()[load].map((path) => `/dist/cdn/${path}`);

function builtElement(tag) {
  const load = Object.keys(SCRIPTS).find(
    (name) => SCRIPTS[name].tag === tag && !name.includes('-'),
  );
  return builtFiles(load).map((path) => `import '${path}';`);
}

function fromBuild(name) {
  if (name === 'kit') return "export * from '/dist/cdn/kit.js';";
  if (name === 'daily') return `export { readDailies } from '${builtFiles('dailies').at(-1)}';`;
  if (name !== 'index') return builtElement(name).join('');
  return `${Object.keys(ELEMENTS).flatMap(builtElement).join('')}
    export const { registerMessages } = customElements.get('qombi-game');`;
}

/** Gives tests `parlour-elements` and its subpaths: from `dist/cdn/`, or else from the source. */
export function packageImports({ isSource }) {
  return {
    name: 'package-imports',
    resolveImport({ source }) {
      if (!PACKAGE.test(source)) return undefined;
      const name = PACKAGE.exec(source)[1] ?? 'index';
      return isSource ? `/${ELEMENTS[name]?.path ?? `src/${name}.ts`}` : `${FOLDER}${name}.js`;
    },
    serve: ({ path }) =>
      path.startsWith(FOLDER) ? fromBuild(path.slice(FOLDER.length, -'.js'.length)) : undefined,
  };
}

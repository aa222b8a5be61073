import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** A Rollup plugin that adds the files of `contents()`, by name, to an output. */
export function plainFiles(contents) {
  return {
    name: 'plain-files',
    generateBundle(_options, bundle) {
      for (const [fileName, source] of Object.entries(contents(bundle)))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

export function copies(...paths) {
  return plainFiles(() =>
    Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)])),
  );
}

function licenceOf(name, folder = join('node_modules', name)) {
  const file = readdirSync(folder).find((other) => /^licen[cs]e/i.test(other));
  return `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
}

/** The licences of the libraries inside the minified scripts ask to travel with them. */
export function licences(...libraries) {
  const sections = [
    licenceOf('parlour-elements', '.'),
    ...libraries.map((name) => licenceOf(name)),
  ];
  return plainFiles(() => ({ 'LICENSES.txt': sections.join('\n\n') }));
}

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

const TYPESCRIPT_OPTIONS = {
  target: 'es2022',
  tsconfigRaw: {
    compilerOptions: {
      experimentalDecorators: true,
      useDefineForClassFields: false,
      verbatimModuleSyntax: true,
    },
  },
};

/** Strips types for Rollup. Checking them is left to `tsc`. */
export function typescript() {
  return {
    name: 'typescript',
    resolveId(source, importer) {
      if (!importer || !source.startsWith('.')) return null;
      const path = resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
      return path.endsWith('.ts') && existsSync(path) ? path : null;
    },
    async transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      return (await transform(code, { ...TYPESCRIPT_OPTIONS, loader: 'ts', sourcefile: id })).code;
    },
  };
}

import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const known = new Map();

/** The files that a text imports, types and `import()` included, each with its place in the text. */
function importsIn(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({
      pos,
      target: resolve(dirname(file), fileName.replace(/\.js(\?.*)?$/, '.ts')),
    }))
    .filter(({ target }) => existsSync(target));
}

function targetsOf(file) {
  if (!known.has(file))
    known.set(
      file,
      importsIn(file, readFileSync(file, 'utf8')).map(({ target }) => target),
    );
  return known.get(file);
}

/** The shortest chain of imports from one file to another. */
function wayBetween(start, goal) {
  const ways = new Map([[start, [start]]]);
  for (const [file, way] of ways) {
    if (file === goal) return way;
    for (const target of targetsOf(file)) if (!ways.has(target)) ways.set(target, [...way, target]);
  }
  return undefined;
}

/** An ESLint rule. Those of the usual plugins let type imports pass. */
export const noCycles = {
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { pos, target } of importsIn(filename, sourceCode.text)) {
        const way = wayBetween(target, filename)?.map((file) => relative(cwd, file));
        if (way)
          report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `An import cycle: ${way.join(' → ')}.`,
          });
      }
    },
  }),
};

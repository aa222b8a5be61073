import { pathToFileURL } from 'node:url';
import { join } from 'node:path';
import { findFiles } from '../../scripts/files.mjs';
import { ROOT } from '../../scripts/run.mjs';

/** Every game as `test/subjects/` describes it. */
export async function loadSubjects() {
  const paths = findFiles('test/subjects', /\.js$/);
  const modules = await Promise.all(paths.map((path) => import(pathToFileURL(join(ROOT, path)))));
  return modules.flatMap((module, index) =>
    Object.values(module).map((subject) => ({ ...subject, file: paths[index] })),
  );
}

export function markupOf({ tag, attributes = {} }, more = {}) {
  const pairs = Object.entries({ ...attributes, ...more }).map(
    ([name, value]) => ` ${name}="${value}"`,
  );
  return `<${tag}${pairs.join('')}></${tag}>`;
}

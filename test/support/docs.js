import { readFileSync } from 'node:fs';
import { findFiles } from '../../scripts/files.mjs';

export const PAGES = ['README.md', ...findFiles('docs', /\.md$/)].map((path) => [
  path,
  readFileSync(path, 'utf8'),
]);

/** Those of the guides that need a server come only `withServer`, and then alone. */
export function snippets(language, { withServer = false } = {}) {
  return PAGES.filter(([path]) => /(server|rooms|contests)\.md/.test(path) === withServer).flatMap(
    ([path, text]) =>
      [...text.matchAll(/^( *)```(\w*)\n([^]*?)^\1```/gm)]
        .filter(([, , found]) => found === language)
        .map(([, , , code]) => ({ path, code })),
  );
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { findFiles } from '../files.mjs';

const FOLDER = 'dist/cdn';

/** With a script's hash, no worker is installed from the files of two builds. Hosts often add to a page. */
function entryOf(url) {
  if (url.startsWith('parts/')) return { url, revision: null };
  const revision = createHash('sha256')
    .update(readFileSync(`${FOLDER}/${url}`))
    .digest('base64');
  return { url, revision, ...(url.endsWith('.js') && { integrity: `sha256-${revision}` }) };
}

/** The first line of the service worker, once all else but the large script is written. */
export function precached() {
  const files = findFiles(FOLDER, /\.(js|html|css|png)$/).map((path) =>
    path.slice(FOLDER.length + 1),
  );
  const entries = files
    .filter((url) => !/^parlour(\.all|-sw)\.js$|\bdesk\b/.test(url))
    .map(entryOf);
  return `const PRECACHED = ${JSON.stringify(entries)};`;
}

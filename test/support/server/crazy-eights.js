import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { snippets } from '../docs.js';

/** The module, as the tutorial prints it. */
export const CRAZY_EIGHTS = snippets('js').find(({ code }) =>
  code.startsWith('// crazy-eights'),
).code;

export const { crazyEights } = await import(
  `data:text/javascript,${encodeURIComponent(CRAZY_EIGHTS)}`
);

/** Gives the path for `--games`. */
export function writeCrazyEights(folder) {
  const path = join(folder, 'crazy-eights.mjs');
  writeFileSync(path, CRAZY_EIGHTS);
  return path;
}

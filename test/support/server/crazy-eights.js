import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/run.mjs';

/** The module, as the tutorial prints it. */
export const [, CRAZY_EIGHTS] = /```js\n(\/\/ crazy-eights[^]*?)```/.exec(
  readFileSync(join(ROOT, 'docs/cards-tutorial.md'), 'utf8'),
);

export const { crazyEights } = await import(
  `data:text/javascript,${encodeURIComponent(CRAZY_EIGHTS)}`
);

/** Gives the path for `--games`. */
export function writeCrazyEights(folder) {
  const path = join(folder, 'crazy-eights.mjs');
  writeFileSync(path, CRAZY_EIGHTS);
  return path;
}

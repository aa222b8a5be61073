// Writes a share of `dist/cdn/`. The arguments are the share's number, from 0, and how many there are.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import { GAME_SCRIPTS, gameScript } from './game-scripts.mjs';
import { classicScript, moduleScript } from './page-scripts.mjs';

const CLASSIC_SCRIPTS = {
  'parlour.js': 'loader',
  'parlour.all.js': 'everything',
  'embed.js': 'frame',
  'parlour-frame.js': 'frame-parent',
};

/** Each gives its files, as pairs of path and code. */
const JOBS = [
  ...[...Object.keys(GAME_SCRIPTS), 'kit'].map((name) => () => gameScript(name)),
  ...Object.entries(CLASSIC_SCRIPTS).map(([name, source]) => async () => [
    [name, await classicScript(source)],
  ]),
  async () => [['dailies.js', await moduleScript('dailies')]],
];

const [share, count] = process.argv.slice(2).map(Number);
for (const job of JOBS.filter((_, index) => index % count === share)) {
  for (const [path, code] of await job()) writeFileSync(join(ROOT, 'dist/cdn', path), code);
}

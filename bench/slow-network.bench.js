// From navigation to a drawn board on a slow mobile network, with gzip and an empty cache.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { readFirstLoads } from '../scripts/build/first-loads.mjs';
import { LOADER, onStage, percentile } from './support/stage.js';

const RUNS = Number(process.env.RUNS ?? 11);
const NETWORK = { latency: 150, download: 1_600_000 / 8, upload: 750_000 / 8 };
const PEER = 'node_modules/minesweeper-for-web/dist/custom-element.js';
const FILES = { '/peer.js': transformSync(readFileSync(PEER, 'utf8'), { minify: true }).code };

/** By the name of its own script. */
const GAMES = {
  mines: '<lumine-sweeper mode="right" columns="30" rows="16" mines="99">',
  blocks: '<lumine-sweeper mode="left" daily>',
  qombi: '<qombi-game daily>',
  quimbee: '<quimbee-table daily>',
  freecell: '<card-table game="freecell">',
  klondike: '<card-table daily>',
  marbles: '<marbles-board>',
  'marbles-daily': '<marbles-board daily>',
};

const PAGES = {
  peer: [
    '<script type="module" src="/peer.js"></script><minesweeper-game columns="30" rows="16" bombs="99">',
    '[data-row]',
  ],
};
for (const [name, markup] of Object.entries(GAMES)) {
  PAGES[`${name}, loader`] = [LOADER + markup, '[data-focus]'];
  const lines = readFirstLoads()[name].map(
    (path) => `<link rel="modulepreload" href="/dist/cdn/${path}">`,
  );
  PAGES[`${name}, preloaded`] = [lines.join('') + LOADER + markup, '[data-focus]'];
  PAGES[`${name}, own script`] = [
    `${lines.join('')}<script src="/dist/cdn/${name}.js" defer></script>${markup}`,
    '[data-focus]',
  ];
}

/** The time after the first frame that has the board in it. */
const probe = (node) => `<script>
  window.drawn = (async () => {
    while (!document.body?.lastElementChild?.shadowRoot?.querySelector('${node}')) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
</script><body>`;

async function measure(open) {
  const times = Object.fromEntries(Object.keys(PAGES).map((name) => [name, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [name, [body, node]] of Object.entries(PAGES)) {
      const page = await open(probe(node) + body, FILES);
      times[name].push(await page.evaluate(() => window.drawn));
      await page.browserContext().close();
    }
  }
  const median = (name) => percentile(times[name], 0.5);
  const ratio = (name) => Number((median(name) / median('peer')).toFixed(2));
  console.log(`minesweeper-for-web: ${median('peer')} ms`);
  console.table(
    Object.keys(GAMES).map((name) => ({
      name,
      'parlour.js': ratio(`${name}, loader`),
      'with preload lines': ratio(`${name}, preloaded`),
      'own script with them': ratio(`${name}, own script`),
    })),
  );
}

await onStage(measure, { network: NETWORK });

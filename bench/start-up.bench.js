// From navigation to a drawn 30 × 16 minefield, and from the largest opening click to its frame.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { LOADER, onStage, percentile } from './support/stage.js';

const RUNS = 11;
const PEER = 'node_modules/minesweeper-for-web/dist/custom-element.js';

const CONTESTANTS = {
  Parlour: {
    body: (mines) =>
      `${LOADER}<lumine-sweeper id="game" mode="right" columns="30" rows="16" mines="${mines}" sweeper="off"></lumine-sweeper>`,
    cell: '[data-cell]',
  },
  'minesweeper-for-web': {
    body: (mines) =>
      `<script type="module" src="/${PEER}"></script><minesweeper-game id="game" columns="30" rows="16" bombs="${mines}"></minesweeper-game>`,
    cell: '[data-row][data-column]',
  },
};

const probe = (cell) => `<script>
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const cells = () => document.querySelector('#game')?.shadowRoot?.querySelectorAll('${cell}') ?? [];
  window.playable = (async () => {
    while (cells().length < 480) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  })();
  window.middle = () => cells()[255];
  window.opened = new Promise((resolve) =>
    addEventListener('pointerup', ({ timeStamp }) => drawn().then((time) => resolve(time - timeStamp)), true));
</script>`;

async function measure(open, { body, cell }) {
  // With so few mines, the first click opens nearly the whole field.
  const page = await open(probe(cell) + body(10));
  const playable = await page.evaluate(() => window.playable);
  const middle = await page.evaluateHandle(() => window.middle());
  await middle.hover();
  await page.waitForNetworkIdle({ idleTime: 200 });
  await middle.click();
  const opening = await page.evaluate(() => window.opened);
  await page.browserContext().close();
  return { playable, opening };
}

await onStage(async (open) => {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    for (const [name, contestant] of Object.entries(CONTESTANTS))
      runs.push({ name, ...(await measure(open, contestant)) });
  }
  const median = (name, key) =>
    percentile(
      runs.filter((run) => run.name === name).map((run) => run[key]),
      0.5,
    );
  console.table(
    Object.keys(CONTESTANTS).map((name) => ({
      name,
      'playable, ms': median(name, 'playable'),
      'opening click, ms': median(name, 'opening'),
    })),
  );
});
const peer = transformSync(readFileSync(PEER, 'utf8'), { minify: true }).code;
console.log(
  `minesweeper-for-web, minified and gzipped: ${gzipSync(peer, { level: 9 }).length} bytes`,
);

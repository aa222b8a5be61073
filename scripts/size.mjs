// Opens each game in Chromium, and adds up the gzipped scripts that it fetched until it was ready.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from './browsers/chromium.mjs';
import { ROOT } from './run.mjs';
import { htmlPage, serve } from './serve.mjs';

/** In bytes, with the loader. A game that misses its budget may not grow past its ceiling. */
const GAMES = {
  '<parlour-today>': { budget: 20_000, ceiling: 32_000 },
  '<qombi-game daily>': { budget: 30_000, ceiling: 46_500 },
  '<quimbee-table daily>': { budget: 30_000, ceiling: 49_500 },
  '<lumine-sweeper mode="right">': { budget: 30_000, ceiling: 48_500 },
  '<lumine-sweeper mode="left">': { budget: 30_000, ceiling: 48_500 },
  '<marbles-board>': { budget: 30_000, ceiling: 52_000 },
  '<marbles-board daily>': { budget: 45_000, ceiling: 60_000 },
  '<card-table>': { budget: 36_000, ceiling: 59_500 },
  '<card-table game="freecell">': { budget: 36_000, ceiling: 57_500 },
  '<card-table game="spider">': { budget: 36_000, ceiling: 58_000 },
  '<card-table game="hearts">': { budget: 36_000, ceiling: 60_500 },
  '<card-table game="pyramid">': { budget: 36_000, ceiling: 58_000 },
  '<card-table game="tripeaks">': { budget: 36_000, ceiling: 57_500 },
  '<card-table game="memory">': { budget: 36_000, ceiling: 57_500 },
};
const MOST_LATER_FILES = 2;

const HEAD = `<script>addEventListener('game-ready', () => (window.isReady = true));
    customElements.whenDefined('parlour-today').then(() => (window.isReady = true));</script>
  <script src="/dist/cdn/parlour.js" defer></script>`;

function gzippedSize({ path }) {
  return gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length;
}

function totalOf(scripts) {
  return scripts.reduce((total, script) => total + gzippedSize(script), 0);
}

/** Parts are held back until the game is ready, so a game that needs one never is. */
async function scriptsOf(browser, server, markup) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const scripts = [];
  const ready = page.waitForFunction('window.isReady');
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    const path = new URL(request.url()).pathname;
    const isFirst = !path.includes('/parts/');
    if (path.endsWith('.js')) scripts.push({ path, isFirst });
    if (!isFirst) await ready;
    await request.continue();
  });
  server.pages['/'] = htmlPage(HEAD + markup);
  await page.goto(server.origin);
  await ready;
  await page.waitForNetworkIdle({ idleTime: 300 });
  await context.close();
  return scripts;
}

async function weigh(browser, server, markup) {
  const scripts = await scriptsOf(browser, server, markup);
  const later = scripts.filter(({ isFirst }) => !isFirst);
  return {
    game: markup,
    bytes: totalOf(scripts) - totalOf(later),
    ...GAMES[markup],
    later: totalOf(later),
    'later files': later.length,
  };
}

const server = await serve({ folder: ROOT });
const browser = await launchChromium();
const rows = [];
try {
  for (const markup of Object.keys(GAMES)) rows.push(await weigh(browser, server, markup));
} finally {
  await browser.close();
  server.close();
}
console.table(rows);
for (const { game, bytes, budget, ceiling, 'later files': files } of rows) {
  if (bytes > budget) console.error(`${game} is ${bytes - budget} bytes over its budget.`);
  if (files > MOST_LATER_FILES) console.error(`${game} fetches ${files} files later.`);
  if (bytes > ceiling || files > MOST_LATER_FILES) process.exitCode = 1;
}

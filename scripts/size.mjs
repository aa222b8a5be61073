// Opens each game in Chromium, and adds up the gzipped scripts that it fetched until it was ready.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadSubjects, markupOf } from '../test/support/subjects.js';
import { launchChromium } from './browsers/chromium.mjs';
import { ROOT } from './run.mjs';
import { htmlPage, serve } from './serve.mjs';

const LOADER_BUDGET = 2000;

function gzippedSize(path) {
  return gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length;
}

async function scriptsUntilReady(browser, server, subject) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  server.pages['/'] = htmlPage(
    `<script src="/dist/cdn/parlour.js" defer></script>${markupOf(subject)}`,
  );
  await page.goto(server.origin);
  await page.evaluate(async (tag) => {
    await customElements.whenDefined(tag);
    const game = document.querySelector(tag);
    await game.ready;
    if (!game.state) throw new Error(`<${tag}> did not open.`);
  }, subject.tag);
  await context.close();
  return [...paths].filter((path) => path.endsWith('.js'));
}

const server = await serve({ folder: ROOT });
const browser = await launchChromium();
const rows = [
  { game: 'loader', files: 1, bytes: gzippedSize('dist/cdn/parlour.js'), budget: LOADER_BUDGET },
];
try {
  for (const subject of (await loadSubjects()).filter(({ budget }) => budget)) {
    const sizes = (await scriptsUntilReady(browser, server, subject)).map(gzippedSize);
    const bytes = sizes.reduce((total, size) => total + size);
    rows.push({ game: subject.name, files: sizes.length, bytes, budget: subject.budget });
  }
} finally {
  await browser.close();
  server.close();
}
console.table(rows);
for (const { game, bytes, budget } of rows.filter((row) => row.bytes > row.budget)) {
  console.error(`${game} is ${bytes - budget} bytes over its budget.`);
  process.exitCode = 1;
}

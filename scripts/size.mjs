// Opens each game in Chromium, and adds up the gzipped scripts that it fetched until it was ready.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadSubjects, markupOf } from '../test/support/subjects.js';
import { launchChromium } from './browsers/chromium.mjs';
import { ROOT } from './run.mjs';
import { htmlPage, serve } from './serve.mjs';

const LOADER_BUDGET = 2000;
/** Budgets that are missed today, each with the size past which it may not grow. */
const CEILINGS = { 'marbles with src': 26_800 };

function gzippedSize(path) {
  return gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length;
}

async function scriptsOf(browser, server, subject) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const script = '<script src="/dist/cdn/parlour.js" defer></script>';
  const stopwatch = `<script>
    window.readyAt = new Promise((resolve) => addEventListener('game-ready', () => resolve(performance.now())));
  </script>`;
  server.pages['/'] = htmlPage(stopwatch + script + markupOf(subject));
  await page.goto(server.origin);
  const scripts = await page.evaluate(async (tag) => {
    const readyAt = await window.readyAt;
    await document.querySelector(tag).saved;
    return performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ name, startTime }) => ({
        path: new URL(name).pathname,
        isEarly: startTime < readyAt - 1,
      }));
  }, subject.tag);
  await context.close();
  return scripts;
}

function totalOf(scripts) {
  return scripts.reduce((total, { path }) => total + gzippedSize(path), 0);
}

const server = await serve({ folder: ROOT });
const browser = await launchChromium();
const rows = [{ game: 'loader', bytes: gzippedSize('dist/cdn/parlour.js'), budget: LOADER_BUDGET }];
try {
  for (const subject of (await loadSubjects()).filter(({ budget }) => budget)) {
    const scripts = await scriptsOf(browser, server, subject);
    const bytes = totalOf(scripts.filter(({ isEarly }) => isEarly));
    rows.push({
      game: subject.name,
      bytes,
      budget: subject.budget,
      'right after': totalOf(scripts) - bytes,
    });
  }
} finally {
  await browser.close();
  server.close();
}
console.table(rows);
for (const { game, bytes, budget } of rows.filter((row) => row.bytes > row.budget)) {
  console.error(`${game} is ${bytes - budget} bytes over its budget.`);
  if (bytes > (CEILINGS[game] ?? budget)) process.exitCode = 1;
}

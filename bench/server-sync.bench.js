// What a move costs a signed-in player in Chromium, on the first day and after years of six daily games.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { launchChromium } from '../scripts/browsers/chromium.mjs';
import { ROOT } from '../scripts/run.mjs';
import { htmlPage, serve } from '../scripts/serve.mjs';
import { CATALOGUE } from '../src/catalogue.ts';
import { addDays } from '../src/core/calendar.ts';
import { range } from '../src/core/lists.ts';
import { Documents } from '../src/shell/storage/documents.ts';
import { writeGroup } from '../src/shell/storage/merge/groups.ts';
import { memoryBackend } from '../src/shell/storage/table.ts';
import { exportData } from '../src/shell/storage/transfer.ts';
import { awaitGame, openPage } from '../test/support/pages.js';
import { bearer, startServer } from '../test/support/server/process.js';
import { withDatabase } from './support/databases.js';
import { LOADER, percentile } from './support/stage.js';

const FOLDERS = CATALOGUE.slice(0, 6).map(({ tag, rules }) => `${tag}/${rules}/`);
const GAMES = [
  '<card-table></card-table>',
  '<card-table game="spider"></card-table>',
  '<lumine-sweeper mode="left"></lumine-sweeper>',
  '<card-table game="sandbox" decks="16"></card-table>',
];
const MOVES = 7;

const daysOf = (count) => range(count).map((back) => addDays('2026-01-01', -back));

function historyOf(count) {
  const items = daysOf(count).flatMap((day, index) => {
    const game = {
      id: crypto.randomUUID().slice(0, 10),
      outcome: 'won',
      score: index,
      seconds: 99.9,
      date: Date.parse(day),
      feat: { unit: 'points', value: index },
    };
    return [
      [`days/${day}`, { ...game, stars: 2, ranked: game.date }],
      [`results/${game.id}`, { ...game, category: 'usual', ranking: 'high-score' }],
    ];
  });
  return Object.fromEntries(items.map(([name, data]) => [name, { text: JSON.stringify(data) }]));
}

async function exportOf(count) {
  const player = { key: '', memory: memoryBackend() };
  for (const folder of FOLDERS)
    await player.memory((table) =>
      writeGroup(new Documents(table, `@/${folder}`), '#history', historyOf(count)),
    );
  return JSON.stringify(await exportData(player));
}

/** Each past day's save and kept game have been deleted since, which is an item too. */
async function storeDeletions(server, authorization, count) {
  const items = FOLDERS.flatMap((folder) =>
    daysOf(count).flatMap((day) => [`${folder}daily-save?day=${day}`, `${folder}kept-days/${day}`]),
  ).map((key) => ({ name: JSON.stringify([key, 'device/0']), version: [1] }));
  while (items.length)
    await server.call('POST /sync', authorization, { since: 1e9, items: items.splice(0, 2000) });
}

/** Counts the bytes on the wire, both ways and with headers. */
async function countingProxy(port) {
  const proxy = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from
        .on('data', ({ length }) => (proxy.bytes += length))
        .on('error', () => to.destroy())
        .pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(proxy, { bytes: 0, origin: `http://127.0.0.1:${proxy.address().port}` });
}

/** Runs in the page. From the move until the server has answered, without the wait for a lull. */
async function moveAndSend() {
  const { game } = window;
  const start = performance.now();
  game.resume();
  const moves = game.legalMoves();
  game.play(moves.find(({ type }) => /draw|rotate|shuffle/.test(type)) ?? moves[0]);
  await game.saved;
  const answered = new Promise((resolve) => (window.answered = resolve));
  dispatchEvent(new Event('pagehide'));
  await answered;
  return performance.now() - start;
}

const WATCH = `<script>const real = fetch; fetch = (...call) => real(...call).finally(() => (window.answered?.(), window.last = performance.now()))</script>`;

async function measure({ browser, site, server, proxy }, count) {
  const authorization = bearer({ sub: `${count}`, name: 'Player' });
  const visit = async (page, markup) => {
    site.pages['/'] = htmlPage(
      WATCH +
        LOADER +
        markup.replace('>', ` server="${proxy.origin}" token="${authorization.split(' ')[1]}">`),
    );
    await page.goto(site.origin);
    await awaitGame(page, /[\w-]+/.exec(markup)[0]);
    await page.waitForNetworkIdle({ idleTime: 500 + count, timeout: 0 });
  };
  const [page, data] = [await openPage(browser), await exportOf(count)];
  await storeDeletions(server, authorization, count);
  await visit(page, GAMES[0]);
  await page.evaluate((text) => window.game.importData(text, { merge: true }), data);
  await page.waitForNetworkIdle({ idleTime: 500 + count, timeout: 0 });
  const row = { days: count, 'the export, kB': Math.round(data.length / 1000) };
  for (const markup of GAMES) {
    await visit(page, markup);
    const [times, bytes] = [[], []];
    for (let move = 0; move < MOVES; move++) {
      proxy.bytes = 0;
      times.push(await page.evaluate(moveAndSend));
      await page.waitForNetworkIdle({ idleTime: 100 });
      bytes.push(proxy.bytes);
    }
    row[await page.evaluate(() => window.game.record.game)] =
      `${Math.max(...bytes)} B, ${percentile(times, 0.5)} ms`;
  }
  await page.browserContext().close();
  const fresh = await openPage(browser);
  proxy.bytes = 0;
  await visit(fresh, GAMES[0]);
  const first = `${Math.round(proxy.bytes / 1000)} kB, ${Math.round(await fresh.evaluate(() => window.last))} ms`;
  await fresh.browserContext().close();
  return { ...row, 'a new device': first };
}

await withDatabase('SQLite', async (database) => {
  const [browser, site] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
  const server = await startServer(database, ['--origin', site.origin]);
  const stage = { browser, site, server, proxy: await countingProxy(server.port) };
  const rows = [];
  for (const count of [1, 365, 3650]) rows.push(await measure(stage, count));
  console.table(rows);
  await Promise.all([browser.close(), site.close(), server.stop()]);
});

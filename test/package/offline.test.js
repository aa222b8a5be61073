import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { findFiles } from '../../scripts/files.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame, closePages, openPage } from '../support/pages.js';
import { newSqlite } from '../support/server/databases.js';
import { startServer } from '../support/server/process.js';
import { TODAY } from '../support/server/records.js';
import { until } from '../support/server/until.js';

const FILES = findFiles('dist/cdn', /\.(js|html|css|png)$/).map((path) => [
  path.replace('dist/cdn', '/parlour'),
  readFileSync(path),
]);
const LOADER = '<script src="/parlour/parlour.js" defer></script>';

describe('a games page without a network', () => {
  let browser;

  before(async () => (browser = await launchChromium()));
  afterEach(() => closePages(browser));
  after(() => browser?.close());

  async function newSite(context, pages = {}) {
    const site = await serve({ pages: { ...Object.fromEntries(FILES), ...pages } });
    context.after(() => site.close());
    return site;
  }

  const inside = (page, selector) => until(() => page.$(`>>> ${selector}`));
  const fetched = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  const awaitWorker = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => 0));

  async function openGame(page, name) {
    await awaitGame(page, 'parlour-today');
    await (await inside(page, `[data-game=${name}]`)).click();
    const game = await inside(page, '[part=game]');
    await page.evaluate((element) => element.ready.then(() => 0), game);
    return game;
  }

  const giveUp = (game) =>
    game.evaluate((element) => (element.play({ type: 'resign' }), element.saved));

  it('fetches its games ahead, with their results and language', async (context) => {
    const site = await newSite(context, {
      '/': htmlPage(
        `${LOADER}<parlour-today lang="de" games="klondike, qombi" offline></parlour-today>`,
      ),
    });
    const page = await openPage(browser, site.origin);
    await until(async () => /qombi-game-late/.test(await fetched(page)));
    await page.waitForNetworkIdle({ idleTime: 200 });
    site.close();
    await giveUp(await openGame(page, 'klondike'));
    assert.match(
      await (await inside(page, '.ending')).evaluate(({ textContent }) => textContent),
      /Teilen/,
    );
    assert.doesNotMatch(await fetched(page), /marbles/);
  });

  it('fetches and registers nothing for a reader who saves data, or a host who has not asked', async (context) => {
    const site = await newSite(context);
    for (const query of ['', '&offline']) {
      const page = await openPage(browser);
      await page.evaluateOnNewDocument(
        (saveData) => Object.defineProperty(navigator, 'connection', { value: { saveData } }),
        !!query,
      );
      await page.goto(`${site.origin}/parlour/embed.html?game=today${query}`);
      await awaitGame(page, 'parlour-today');
      await page.waitForNetworkIdle({ idleTime: 200 });
      assert.doesNotMatch(await fetched(page), /ahead/);
      assert.equal(
        await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
        0,
      );
    }
  });

  it('can be installed from embed.html, and then deals, plays and saves each new day', async (context) => {
    const site = await newSite(context);
    const page = await openPage(
      browser,
      `${site.origin}/parlour/embed.html?game=today&offline&daily=UTC&name=Night+train`,
    );
    await awaitWorker(page);
    const session = await page.createCDPSession();
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    const { name, start_url: start } = JSON.parse((await session.send('Page.getAppManifest')).data);
    assert.deepEqual(
      [installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), name],
      [[], 'Night train'],
    );
    site.close();
    await page.evaluateOnNewDocument(() => (Date.now = () => Date.parse('2031-05-06T12:00Z')));
    await page.goto(start);
    const move = (element) => (element.play(element.legalMoves()[0]), element.saved);
    await (await openGame(page, 'marbles')).evaluate(move);
    await page.reload();
    const record = await until(async () =>
      (await inside(page, '[part=game]')).evaluate((element) => element.record),
    );
    assert.deepEqual([record.seed, record.moves.length > 0], ['@2031-05-06', true]);
  });

  it('works in a site’s own worker, keeps to one build, and catches up with a server', async (context) => {
    const database = newSqlite();
    const site = await newSite(context, {
      '/sw.js': `importScripts('/parlour/parlour-sw.js');
        oninstall = (event) => event.waitUntil(caches.open('own').then((cache) => cache.add('/')));
        addEventListener('fetch', (event) => event.request.mode === 'navigate' && event.respondWith(caches.match('/')));`,
    });
    let server = await startServer(database, ['--origin', site.origin]);
    context.after(() => server.stop());
    site.pages['/'] =
      htmlPage(`${LOADER}<parlour-today games="klondike" daily="UTC" server="${server.origin}" player-name="Ada"></parlour-today>
      <script>navigator.serviceWorker.register('/sw.js')</script>`);
    const page = await openPage(browser, site.origin);
    await awaitWorker(page);
    await server.stop();
    for (const [path] of FILES) site.pages[path] = 'throw new Error("another build")';
    await page.reload();
    await giveUp(await openGame(page, 'klondike'));
    server = await startServer(database, ['--origin', site.origin, '--port', server.port]);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await until(async () => (await server.call(`GET /boards/klondike/${TODAY}`)).total === 1);
    const kept = await page.evaluate(async () =>
      (
        await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        )
      )
        .flat()
        .map(({ url }) => url),
    );
    assert.deepEqual(
      [
        kept.filter((url) => !url.startsWith(site.origin)),
        page.problems.filter((text) => /another build/.test(text)),
      ],
      [[], []],
    );
  });

  it('installs no worker from the files of two builds', async (context) => {
    const site = await newSite(context, {
      '/': htmlPage(''),
      '/parlour/kit.js': '// of another build',
    });
    const page = await openPage(browser, site.origin);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('/parlour/parlour-sw.js');
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    assert.equal(state, 'redundant');
  });
});

import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame, closePages, openPage } from '../support/pages.js';
import { CATALOGUE } from '../../src/catalogue.ts';

const TAG = '<parlour-today></parlour-today>';

describe('the games page with the built scripts', () => {
  let browser, files, site;

  before(async () => {
    [browser, files, site] = await Promise.all([
      launchChromium(),
      serve({ folder: 'dist/cdn' }),
      serve({}),
    ]);
  });

  afterEach(() => closePages(browser));

  after(async () => {
    await browser?.close();
    [files, site].forEach((server) => server?.close());
  });

  const script = (name) => `<script src="${files.origin}/${name}" defer></script>`;
  const scriptsOf = (page) =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.slice(1)),
    );
  const ELEMENT_FILE =
    /^parts\/games\/(qombi-game|quimbee-table|lumine-sweeper|marbles-board|card-table)-/;
  const gamesFetched = async (page) => [
    ...new Set((await scriptsOf(page)).flatMap((path) => ELEMENT_FILE.exec(path)?.[1] ?? [])),
  ];

  function visit(body) {
    site.pages['/'] = htmlPage(body);
    return openPage(browser, site.origin);
  }

  /** Puppeteer's own waiting does not see changes within a shadow root. */
  function find(page, selector) {
    const look = (wanted) =>
      document.querySelector('parlour-today')?.shadowRoot?.querySelector(wanted);
    return page.waitForFunction(look, {}, selector);
  }

  async function awaitBoard(page) {
    await page.waitForFunction((game) => game.state, {}, await find(page, '[part=game]'));
  }

  async function click(page, selector) {
    await (await find(page, selector)).click();
  }

  async function play(page, name) {
    await click(page, `[data-game=${name}]`);
    await awaitBoard(page);
  }

  for (const [markup, first, later] of [
    [TAG, 'parlour.js', ['marbles-board']],
    ['<div data-parlour="today"></div>', 'parlour.js', ['marbles-board']],
    [TAG, 'today.js', ['marbles-board']],
    [TAG, 'parlour.all.js', []],
  ]) {
    it(`fetches a game only when it is opened: ${markup} with ${first}`, async () => {
      const policy = `<meta http-equiv="Content-Security-Policy" content="default-src ${files.origin} data:; require-trusted-types-for 'script'">`;
      const page = await visit(policy + script(first) + markup);
      await find(page, '.card');
      assert.deepEqual(await gamesFetched(page), []);
      await play(page, 'marbles');
      assert.deepEqual([await gamesFetched(page), page.problems], [later, []]);
    });
  }

  it('takes the second tap of a double one for no move, and for no day', async () => {
    const page =
      await visit(`${script('parlour.all.js')}<parlour-today games="mines"></parlour-today>
      <script>time = 0; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.time })</script>`);
    async function tapTwice(selector, arrive, time) {
      const { x, y } = await (await find(page, selector)).clickablePoint();
      await page.evaluate((now) => (window.time = now), time);
      await page.mouse.click(x, y);
      await arrive();
      await page.evaluate(() => (window.time += 250));
      await page.evaluate(() =>
        document
          .querySelector('parlour-today')
          .shadowRoot.querySelector('.frame')
          .addEventListener('click', () => (window.isHeard = true)),
      );
      await page.mouse.click(x, y);
      assert.equal(await page.evaluate(() => window.isHeard), undefined);
    }
    await tapTwice('.card', () => awaitBoard(page), 1000);
    assert.deepEqual(
      await page.evaluate((game) => game.record.moves, await find(page, '[part=game]')),
      [],
    );
    await page.reload();
    await click(page, '[data-action=back]');
    await tapTwice('[data-action=archive]', () => find(page, '.calendar'), 5000);
  });

  it('shows a result for the visit where the browser refuses storage', async () => {
    const page =
      await visit(`<script>indexedDB.open = () => { throw new DOMException('No.', 'SecurityError') }</script>
      ${script('parlour.js')}<parlour-today games="klondike"></parlour-today>`);
    await play(page, 'klondike');
    await page.evaluate((game) => game.play({ type: 'resign' }), await find(page, '[part=game]'));
    await page.goBack();
    await find(page, '[data-state=lost]');
  });

  it('prints a whole deal from a wide window, in its colours', async () => {
    const page = await visit(`${script('parlour.js')}<card-table game="freecell"></card-table>`);
    await page.setViewport({ width: 1400, height: 900 });
    await awaitGame(page, 'card-table');
    await page.waitForFunction(() =>
      /for: ?13/.test(window.game.shadowRoot.querySelector('.cards').style.cssText),
    );
    await page.emulateMediaType('print');
    const seen = await page.evaluate(() => {
      const { shadowRoot, style } = window.game;
      style.width = '700px';
      const edges = [...shadowRoot.querySelectorAll('.card')].map(
        (card) => card.getBoundingClientRect().right,
      );
      return [
        Math.max(...edges) <= window.game.getBoundingClientRect().right,
        getComputedStyle(shadowRoot.querySelector('.card')).printColorAdjust,
      ];
    });
    assert.deepEqual(seen, [true, 'exact']);
  });

  it('says that a game has failed to load, and tries again', async () => {
    const page = await visit(script('parlour.js') + TAG);
    await find(page, '.card');
    await page.setOfflineMode(true);
    await click(page, '[data-game=qombi]');
    const alert = await find(page, '[role=alert]');
    assert.match(await alert.evaluate((node) => node.textContent), /Qombi could not be loaded/);
    await page.setOfflineMode(false);
    await click(page, '[data-action=retry]');
    await awaitBoard(page);
  });

  for (const cors of [true, false]) {
    it(`lets a page read the results, and ${cors ? 'loads no game' : 'needs no CORS'} for it`, async (context) => {
      const own = await serve({ folder: 'dist/cdn', cors });
      context.after(() => own.close());
      const loader = `<script src="${own.origin}/parlour.js"></script>`;
      const page = await visit(`${loader}<qombi-game daily></qombi-game>`);
      await awaitGame(page, 'qombi-game');
      const score = await page.evaluate(async () => {
        window.game.play({ type: 'give-up' });
        await window.game.saved;
        return window.game.score;
      });
      site.pages['/'] = htmlPage(loader);
      await page.reload();
      const [{ game, days }] = await page.evaluate(() => window.Parlour.readDailies());
      assert.deepEqual([game, Object.values(days)[0].score], ['qombi', score]);
      assert.deepEqual(await gamesFetched(page), []);
      assert.equal((await scriptsOf(page)).includes('parlour.all.js'), !cors);
    });
  }

  it("opens each of the catalogue's games in a frame by its name", async () => {
    for (const { name, tag, rules } of CATALOGUE) {
      const page = await openPage(browser, `${files.origin}/embed.html?game=${name}`);
      await awaitGame(page, tag);
      assert.equal(await page.evaluate(() => window.game.record.game), rules);
      await page.close();
    }
  });

  it('has the height that the loader has reserved', async () => {
    const lists = ['', 'games="qombi"', 'games="Qombi, mines, spider, hearts"'];
    const pages = [300, 639, 640, 980].flatMap((width) =>
      lists.map(
        (list) => `<div style="width:${width}px"><parlour-today ${list}></parlour-today></div>`,
      ),
    );
    const page = await visit(
      `${script('parlour.js')}<div style="height:5000px"></div>${pages.join('')}`,
    );
    const heights = () => page.$$eval('parlour-today', (all) => all.map((one) => one.offsetHeight));
    const reserved = await heights();
    assert.deepEqual(await scriptsOf(page), ['parlour.js']);
    await page.evaluate(() => window.Parlour.load('parlour-today'));
    await find(page, '.card');
    assert.deepEqual(await heights(), reserved);
  });

  it('sets the height of its frame', async () => {
    const page = await visit(
      `${script('parlour-frame.js')}<iframe width="360" src="${files.origin}/embed.html?game=today&games=qombi,mines&height=600"></iframe>`,
    );
    const frame = page.frames().at(-1);
    const fittedHeight = async () => {
      await frame.waitForFunction(
        () => innerHeight === document.querySelector('parlour-today').offsetHeight,
      );
      return frame.evaluate(() => innerHeight);
    };
    await find(frame, '.card');
    assert.ok((await fittedHeight()) < 600);
    await play(frame, 'qombi');
    assert.ok((await fittedHeight()) > 600);
  });
});

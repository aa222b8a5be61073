import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { after, afterEach, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { readFirstLoads } from '../../scripts/build/first-loads.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { addPlayAndRemove, countAlive } from '../support/leaks.js';
import { scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, closePages, openPage, takeHint } from '../support/pages.js';
import { levelWith, setOf } from '../support/marbles/sets.js';

const folder = scratchFolder();
const TAGS = ['qombi-game', 'quimbee-table', 'lumine-sweeper', 'marbles-board', 'card-table'];
const CARD_GAMES = ['freecell', 'spider', 'hearts', 'pyramid', 'tripeaks', 'memory'];
const snippet = (tag, more = '') => `<${tag} ${more} style="display:block;height:640px"></${tag}>`;

describe('pages with the built scripts', () => {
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

  function visit(body, script = `<script src="${files.origin}/parlour.js" defer></script>`) {
    site.pages['/'] = htmlPage(script + body);
    return openPage(browser, site.origin);
  }

  const requestsOf = (page) =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

  it('hold all five games, which load as they come near, shift nothing and ask no other origin', async () => {
    const page = await visit(TAGS.map((tag) => `${snippet(tag)}<p>Words`).join(''));
    await awaitGame(page, TAGS[0]);
    assert.doesNotMatch((await requestsOf(page)).join(), /klondike|marbles/);
    for (const tag of TAGS) {
      await page.$eval(tag, (game) => game.scrollIntoView());
      await awaitGame(page, tag);
    }
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    const foreign = (await requestsOf(page)).filter((url) => !url.startsWith(files.origin));
    assert.deepEqual([shifts, foreign, page.problems], [[], [], []]);
  });

  for (const [script, markup] of Object.entries({
    qombi: '<qombi-game daily>',
    mines: '<div data-parlour="lumine" data-mode="Mines" data-daily></div>',
    'marbles-daily': '<marbles-board daily="UTC">',
    freecell: '<card-table game="freecell" daily>',
  })) {
    it(`draw ${markup} from one round of files`, async () => {
      const page = await visit(
        `<script>addEventListener('game-ready', ({ target }) => (window.game = target))</script>${markup}`,
      );
      await page.waitForFunction(() => window.game);
      const [loader, ...first] = (await requestsOf(page)).slice(
        0,
        1 + readFirstLoads()[script].length,
      );
      assert.deepEqual(
        [loader, ...first.sort()],
        ['parlour.js', ...readFirstLoads()[script].sort()].map((path) => `${files.origin}/${path}`),
      );
    });

    it(`ask for each file of ${markup} before any has come`, async () => {
      const page = await openPage(browser);
      await page.setRequestInterception(true);
      page.on('request', (request) => request.url().includes('/parts/') || request.continue());
      const asked = readFirstLoads()[script].map((path) =>
        page.waitForRequest(`${files.origin}/${path}`),
      );
      site.pages['/'] = htmlPage(
        `<script src="${files.origin}/parlour.js" defer></script>${markup}`,
      );
      await Promise.all([page.goto(site.origin, { waitUntil: 'domcontentloaded' }), ...asked]);
    });
  }

  for (const tag of TAGS) {
    it(`fetch no other game for <${tag}> and its dialogs`, async () => {
      const page = await visit(snippet(tag, 'mode="right"'));
      await awaitGame(page, tag);
      await page.click('>>> [data-action=help]');
      await awaitPart(page, 'dialog[open] table');
      const others = [...TAGS, 'parlour-today', 'online'].filter((other) => other !== tag);
      assert.doesNotMatch((await requestsOf(page)).join(), new RegExp(others.join('|')));
    });
  }

  it('ask for a translation beside the script, and only once', async () => {
    const watch = `<script>customElements.whenDefined('qombi-game').then(() => (defined = performance.now()))</script>`;
    const page = await visit(`${watch}<p lang="de-AT"><qombi-game></qombi-game>`);
    await awaitGame(page, 'qombi-game');
    await awaitPart(page, '[title=Anleitung]');
    const areEarly = await page.evaluate(
      (path) =>
        performance.getEntriesByName(path).map(({ startTime }) => startTime < window.defined),
      `${files.origin}/${readFirstLoads()['qombi-game de'].at(-1)}`,
    );
    assert.deepEqual(areEarly, [true]);
  });

  for (const type of ['defer', 'type="module"']) {
    it(`play two games from their own scripts with ${type}, under Trusted Types`, async () => {
      const policy = `<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types lit-html">`;
      const scripts = ['qombi', 'hearts'].map(
        (name) => `<script ${type} src="${files.origin}/${name}.js?ver=7"></script>`,
      );
      const page = await visit(
        '<qombi-game></qombi-game><card-table game="hearts"></card-table>',
        policy + scripts.join(''),
      );
      for (const tag of ['qombi-game', 'card-table']) {
        await awaitGame(page, tag);
        await page.click(`${tag} >>> [data-action=help]`);
        await awaitPart(page, 'dialog[open]');
        await page.keyboard.press('Escape');
      }
      assert.deepEqual(page.problems, []);
    });
  }

  for (const script of ['parlour.js', 'qombi.js', 'parlour.all.js']) {
    it(`play, save and open dialogs from a file on disk, with ${script}`, async () => {
      const path = join(folder, 'page.html');
      const address = pathToFileURL(`dist/cdn/${script}`);
      writeFileSync(
        path,
        htmlPage(`<script src="${address}" defer></script><qombi-game></qombi-game>`),
      );
      const page = await openPage(browser, pathToFileURL(path).href);
      await awaitGame(page, 'qombi-game');
      await takeHint(page, 'clue');
      await page.evaluate(() => window.game.saved);
      await page.reload();
      await awaitGame(page, 'qombi-game');
      await page.click('>>> [data-action=help]');
      await awaitPart(page, 'dialog[open] table');
      assert.equal(await page.evaluate(() => window.game.score), 98);
    });
  }

  it('show an edited levelset at once, from a host that sends no Cache-Control', async (test) => {
    const host = await serve({ headers: { 'Last-Modified': 'Sat, 01 Jan 2000 00:00:00 GMT' } });
    test.after(() => host.close());
    host.pages['/'] = htmlPage(
      `<script src="${files.origin}/parlour.js" defer></script><marbles-board src="/levels"></marbles-board>`,
    );
    const page = await openPage(browser);
    for (const kinds of ['12', '34']) {
      host.pages['/levels'] = setOf(levelWith(kinds));
      await page.goto(host.origin);
      await awaitGame(page, 'marbles-board');
      assert.equal(await page.evaluate(() => window.game.state.figure[0]), kinds);
    }
  });

  it('keep the colours of their pieces when the system forces its own', async () => {
    const pieces = {
      'qombi-game': '.face',
      'lumine-sweeper': '.sketch *',
      'marbles-board': '.marble',
      'card-table': '.cards *',
    };
    const page = await visit(
      Object.keys(pieces)
        .map((tag) => snippet(tag))
        .join(''),
    );
    const session = await page.createCDPSession();
    const paintOf = (selector) =>
      [...window.game.shadowRoot.querySelectorAll(selector)].map(
        (piece) => getComputedStyle(piece).background,
      );
    for (const [tag, selector] of Object.entries(pieces)) {
      await page.$eval(tag, (game) => game.scrollIntoView());
      await awaitGame(page, tag);
      const paints = [];
      for (const value of ['none', 'active']) {
        await session.send('Emulation.setEmulatedMedia', {
          features: [{ name: 'forced-colors', value }],
        });
        paints.push(await page.evaluate(paintOf, selector));
      }
      assert.ok(paints[0].length > 0);
      assert.deepEqual(paints[1], paints[0], tag);
    }
  });

  it('hold twenty of one kind, each with its own game', async () => {
    const numbers = Array.from({ length: 20 }, (_, number) => number);
    const page = await visit(
      numbers.map((number) => snippet('qombi-game', `seed="${number}"`)).join(''),
    );
    const scoresAfter = async (peeks) => {
      await awaitGame(page, 'qombi-game');
      return page.$$eval(
        'qombi-game',
        (games, peeking) =>
          Promise.all(
            games.map(async (game, number) => {
              await game.ready;
              for (let peek = 0; peeking && peek < number; peek++) game.play({ type: 'peek' });
              await game.saved;
              return game.score;
            }),
          ),
        peeks,
      );
    };
    await scoresAfter(true);
    await page.reload();
    assert.deepEqual(
      await scoresAfter(false),
      numbers.map((number) => 100 - number),
    );
  });

  for (const tag of TAGS) {
    const game = snippet(tag, 'mode="right" sound="rich"');

    it(`find <${tag}> through data-base after an optimiser has moved the loader`, async () => {
      site.pages['/merged.js'] = await (await fetch(`${files.origin}/parlour.js`)).text();
      const page = await visit(
        game,
        `<script src="/merged.js" data-base="${files.origin}"></script>`,
      );
      await awaitGame(page, tag);
      assert.deepEqual(page.problems, []);
    });

    it(`scroll under a touch that starts beside the pieces of <${tag}>`, async () => {
      const page = await visit(`${game}<div style="height:3000px"></div>`);
      await page.setViewport({ width: 1000, height: 760, hasTouch: true });
      await awaitGame(page, tag);
      await page.touchscreen.touchStart(14, 500);
      for (const y of [450, 350, 250]) await page.touchscreen.touchMove(14, y);
      await page.touchscreen.touchEnd();
      await page.waitForFunction(() => scrollY > 100);
    });
  }

  it('play in a sandboxed frame without storage, and say so', async () => {
    const page = await visit(
      `<iframe sandbox="allow-scripts" src="${files.origin}/embed.html?game=qombi" width="500" height="640"></iframe>`,
      '',
    );
    const frame = page.frames().at(-1);
    await awaitGame(frame, 'qombi-game');
    await awaitPart(frame, '.notice');
    assert.equal(await frame.evaluate(() => window.game.play({ type: 'peek' }).score), 99);
  });

  it('embed a frame that posts its height and events, and obeys only its parent', async () => {
    site.pages['/stranger.html'] = htmlPage('');
    const page = await visit(
      `<iframe id="game" src="${files.origin}/embed.html?game=qombi-game&timed=off&height=500&onclick=x&seed=<b>"></iframe><iframe src="/stranger.html"></iframe>`,
      `<script src="${files.origin}/parlour-frame.js" defer></script>
      <script>heard = []; for (const type of ['game-score', 'game-pause']) addEventListener(type, (event) => heard.push([type, event.target.id, event.detail.score]))</script>`,
    );
    const [frame, stranger] = ['embed', 'stranger'].map((name) =>
      page.frames().find((other) => other.url().includes(name)),
    );
    await awaitGame(frame, 'qombi-game');
    await frame.waitForFunction(() => innerHeight === 500 && window.game.offsetHeight === 500);
    assert.deepEqual(await frame.evaluate(() => window.game.getAttributeNames()), [
      'timed',
      'seed',
    ]);
    await frame.evaluate(() =>
      addEventListener('message', ({ data }) => (window.lastCommand = data.command)),
    );
    await stranger.evaluate(() => {
      parent.frames[0].postMessage({ source: 'parlour', command: 'pause' }, '*');
      parent.postMessage({ source: 'parlour', type: 'game-score', detail: { score: 9999 } }, '*');
    });
    await frame.waitForFunction(() => window.lastCommand === 'pause');
    await frame.evaluate(() => window.game.play({ type: 'peek' }));
    await page.evaluate(() =>
      window.frames[0].postMessage({ source: 'parlour', command: 'pause' }, '*'),
    );
    await page.waitForFunction(() => window.heard.length > 1);
    assert.deepEqual(await page.evaluate(() => window.heard), [
      ['game-score', 'game', 99],
      ['game-pause', 'game', 99],
    ]);
  });

  async function assertNoneAlive(page, tag) {
    const deadline = Date.now() + 10_000;
    let alive;
    do alive = await countAlive(page, tag);
    while (alive && Date.now() < deadline);
    assert.equal(alive, 0, tag);
  }

  for (const [tag, attributes] of [
    ...TAGS.map((name) => [name, 'mode="right"']),
    ['lumine-sweeper', 'mode="left"'],
    ['marbles-board', 'daily'],
    ...CARD_GAMES.map((name) => ['card-table', `game="${name}"`]),
  ]) {
    it(`keep no <${tag} ${attributes}> alive once it has been removed`, async () => {
      const page = await visit('');
      await page.evaluate((name) => window.Parlour.load(name), tag);
      await page.evaluate(addPlayAndRemove, snippet(tag, attributes), 3);
      await assertNoneAlive(page, tag);
      await page.close();
    });
  }

  it('keep no game alive that is removed before its animations have had a frame', async () => {
    for (const tag of TAGS) {
      const page = await visit(snippet(tag, 'mode="right"'));
      await page.waitForNetworkIdle();
      await page.evaluate(async (name) => {
        const game = document.querySelector(name);
        await game.ready;
        await game.newGame();
        game.play(game.legalMoves()[0]);
        await game.updateComplete;
        game.remove();
      }, tag);
      await assertNoneAlive(page, tag);
    }
  });
});

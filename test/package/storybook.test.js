import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, beforeEach, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { readFirstLoads } from '../../scripts/build/first-loads.mjs';
import { tryRun } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { manifestElements } from '../../scripts/build/manifest-elements.mjs';
import { PAGES } from '../support/docs.js';
import { awaitText, press } from '../support/server/site.js';
import { scratchFolder } from '../support/package.js';
import { awaitGame, openPage } from '../support/pages.js';

const folder = scratchFolder();
const PATH = '/some/path/';
const built = join(folder, PATH);

describe('the built Storybook, under a path', () => {
  let browser, server, page, entries;

  before(async () => {
    assert.ok(tryRun('storybook', ['build', '--quiet', '--loglevel', 'error', '-o', built]));
    server = await serve({ folder, pages: { '/favicon.ico': '' } });
    entries = JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries;
    browser = await launchChromium();
    page = await openPage(browser);
  });

  after(async () => {
    await browser?.close();
    server?.close();
  });

  async function open({ id, type }) {
    await page.goto(
      `${server.origin}${PATH}iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`,
    );
    await awaitShown({ id, type });
  }

  async function awaitShown({ id, type }) {
    await page.waitForSelector(
      `#storybook-${type === 'docs' ? 'docs h1' : 'root > *'}, .sb-show-errordisplay`,
    );
    assert.equal(await page.$('.sb-show-errordisplay'), null, id);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('*')].map((node) => node.ready)),
    );
  }

  /** As the side bar does it, without loading the page again. */
  async function switchTo({ id, type }) {
    await page.evaluate(
      (storyId, viewMode) =>
        new Promise((resolve) => {
          const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
          const ends =
            viewMode === 'docs'
              ? ['docsRendered']
              : ['storyRendered', 'storyThrewException', 'storyErrored'];
          for (const end of ends) channel.once(end, () => resolve());
          channel.emit('setCurrentStory', { storyId, viewMode });
        }),
      id,
      type,
    );
    await awaitShown({ id, type });
  }

  function readPage() {
    const textOf = (node) => node.textContent.trim();
    const namesAfter = (heading) => {
      const table = heading.nextElementSibling;
      return [...table.querySelectorAll('tbody td:first-child')].map((name) =>
        textOf(name).replace(/^static |\(.*/g, ''),
      );
    };
    const all = (selector) => [...document.querySelectorAll(`#storybook-docs ${selector}`)];
    return {
      text: document.body.textContent,
      anchors: all('[id]').map(({ id }) => id),
      links: all('a').map((link) => link.getAttribute('href')),
      lists: Object.fromEntries(
        all('h2')
          .filter((heading) => heading.nextElementSibling)
          .map((heading) => [textOf(heading), namesAfter(heading)]),
      ),
      live: all(':defined')
        .filter(({ shadowRoot }) => shadowRoot)
        .map(({ localName }) => localName),
    };
  }

  const pages = {};

  it('opens every story and page without a console error', async () => {
    assert.ok(Object.keys(entries).length > 80);
    await open({ id: 'embed-builder--embed-builder', type: 'story' });
    for (const entry of Object.values(entries).toSorted((one, other) =>
      one.type.localeCompare(other.type),
    )) {
      await switchTo(entry);
      if (/^(elements|kit)-.*--docs/.test(entry.id)) {
        await page.waitForSelector('.docblock-source .token');
        await page.waitForFunction(() =>
          [...document.querySelectorAll('.docs-story')].every((story) =>
            [...story.querySelectorAll('*')].some((node) => node.shadowRoot),
          ),
        );
      }
      pages[entry.id] = await page.evaluate(readPage);
      assert.deepEqual(page.problems, [], entry.id);
    }
  });

  it('has a page for each element that holds all of its manifest', () => {
    const pageOf = (tag) =>
      Object.entries(pages).find(
        ([id, { live }]) => /^(elements|kit)-/.test(id) && live[0] === tag,
      )[1];
    for (const element of manifestElements()) {
      const { text, lists } = pageOf(element.tagName);
      assert.ok(text.includes(`import 'parlour-elements/${element.tagName}'`));
      const headings = {
        Attributes: 'attributes',
        Members: 'members',
        Events: 'events',
        Slots: 'slots',
        Parts: 'cssParts',
        'CSS properties': 'cssProperties',
      };
      for (const [heading, list] of Object.entries(headings))
        assert.deepEqual(
          lists[heading],
          (element[list] ?? []).map(({ name }) => name),
          `${element.tagName} ${list}`,
        );
    }
    for (const [tag, option] of [
      ['lights-out', 'size'],
      ['four-in-a-row', 'strength'],
      ['quillet-game', 'word'],
    ]) {
      const { Attributes, Events } = pageOf(tag).lists;
      assert.deepEqual([Attributes[0], Events.includes('game-end')], [option, true]);
    }
  });

  it('has every guide, and links that all lead to a page and a heading', () => {
    const titles = Object.values(entries).map(({ title }) => title.split('/').at(-1));
    for (const [path, text] of PAGES) assert.ok(titles.includes(/^# (.*)/.exec(text)[1]), path);
    const links = Object.entries(pages).flatMap(([id, { links }]) =>
      links.map((link) => [id, link]),
    );
    const broken = links.filter(([own, link]) => {
      const [, id = own, anchor] = /^(?:(?:\.\/)?\?path=\/\w+\/([^#]+))?(?:#(.*))?$/.exec(link) ?? [
        '',
        '',
      ];
      return (
        !/^(https:|iframe\.html)/.test(link) &&
        !(pages[id] && (!anchor || pages[id].anchors.includes(anchor)))
      );
    });
    assert.deepEqual([links.length > 200, broken], [true, []]);
  });

  it('finds guides by a search, and follows a link between them', async () => {
    const manager = await openPage(browser, server.origin + PATH);
    for (const [word, id] of [
      ['install', 'install-and-embed'],
      ['leaderboard', 'leaderboards-and-the-server'],
      ['react', 'react-vue-and-svelte'],
    ]) {
      await manager.locator('#storybook-explorer-searchfield').click({ count: 3 });
      await manager.keyboard.type(word);
      await manager.waitForSelector(`.search-result-item[data-id^=guides-${id}]`);
    }
    const preview = await manager.waitForFrame((frame) => frame.url().includes('iframe.html'));
    await preview.locator('a::-p-text(WordPress)').click();
    await preview.waitForSelector('h1::-p-text(WordPress)');
    assert.equal(manager.url(), `${server.origin}${PATH}?path=/docs/guides-wordpress--docs`);
    await manager.browserContext().close();
  });

  it('ranks a game and moderates against its stand-in, and says so', async () => {
    await open({ id: 'elements-leaderboard--beside-its-game', type: 'story' });
    await awaitGame(page, 'quimbee-table');
    await page.evaluate(() => {
      for (let moves; (moves = window.game.legalMoves()).length;) window.game.play(moves.at(-1));
    });
    await page.waitForFunction(() =>
      document.querySelector('parlour-leaderboard').shadowRoot.querySelector('[aria-current]'),
    );
    await open({ id: 'elements-desk--open', type: 'story' });
    await awaitGame(page, 'parlour-desk');
    await press(page, '[data-tab=Boards]');
    await press(page, '[data-action=remove]');
    await awaitText(page, '.rows', /Removed/);
    assert.match(
      await page.$eval('#storybook-root p', ({ textContent }) => textContent),
      /stand-in/,
    );
  });

  describe('its embed builder', () => {
    let files;

    before(async () => (files = await serve({ folder: 'dist/cdn' })));
    after(() => files?.close());
    beforeEach(() => open({ id: 'embed-builder--embed-builder', type: 'story' }));

    async function type(selector, text) {
      await page.locator(selector).fill(text);
      await page.keyboard.press('Tab');
    }

    /** The browser's colour picker is outside the page, where no input reaches. */
    function pickColour(property, colour) {
      return page.$eval(
        `[name="${property}"]`,
        (picker, value) => {
          picker.value = value;
          picker.dispatchEvent(new Event('input'));
        },
        colour,
      );
    }

    function awaitColour(property, colour) {
      return page.waitForFunction(
        (name, value) => document.getElementsByName(name)[0].value === value,
        { timeout: 5000 },
        property,
        colour,
      );
    }

    async function codeFor(format) {
      // The foot of the sticky column comes into sight at the end of the page.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.click(`[name=${format}]`);
      return page.$eval('.builder code', (code) => code.textContent);
    }

    async function paste(format, tag) {
      server.pages['/pasted.html'] = htmlPage(await codeFor(format));
      const frame = (await openPage(browser, `${server.origin}/pasted.html`)).frames().at(-1);
      await awaitGame(frame, tag);
      return frame;
    }

    it('writes HTML and an iframe that give the game that was designed', async () => {
      await page.select('#offer', 'marbles');
      await page.select('#difficulty', 'hard');
      await type('#folder', files.origin);
      await type('#font', 'Times New Roman";}');
      await type('#height', '500');
      await pickColour('--marbles-wall', '#123456');
      assert.match(
        await codeFor('WordPress'),
        /^\[parlour game="marbles" difficulty="hard"\].*--parlour-height:500px/s,
      );
      for (const format of ['HTML', 'Iframe']) {
        const frame = await paste(format, 'marbles-board');
        const result = await frame.evaluate(() => [
          window.game.state.difficulty,
          window.game.offsetHeight,
          window.game.style.getPropertyValue('--marbles-wall'),
          getComputedStyle(window.game.shadowRoot.querySelector('.frame')).fontFamily,
        ]);
        assert.deepEqual(result, ['hard', 500, '#123456', '"Times New Roman", sans-serif']);
      }
    });

    it('writes preload lines for all that the game needs to draw', async () => {
      await page.select('#offer', 'marbles');
      await page.click('#daily');
      const lines = [...(await codeFor('HTML')).matchAll(/modulepreload" href="\/parlour\/(.*)"/g)];
      assert.deepEqual(
        lines.map(([, path]) => path),
        readFirstLoads()['marbles-daily'],
      );
    });

    it('keeps choices when the game changes, and writes those that apply', async () => {
      await page.select('#offer', 'quimbee');
      await page.click('#daily');
      await page.select('#time-zone', 'Europe/Berlin');
      await page.select('#level', '3');
      await pickColour('--quimbee-ink', '#123456');
      await page.select('#offer', 'marbles');
      assert.equal(await codeFor('WordPress'), '[parlour game="marbles" daily="Europe/Berlin"]');
      await page.select('#offer', 'quimbee');
      assert.equal(await page.$eval('#level', ({ value }) => value), '3');
      assert.match(await codeFor('WordPress'), /level="3".*--quimbee-ink:#123456/s);
    });

    it('offers every attribute but those that name a player or a room', async () => {
      const offered = {};
      for (const name of await page.$$eval('#offer option', (all) =>
        all.map(({ value }) => value),
      )) {
        await page.select('#offer', name);
        await page.$$eval('#daily:not(:checked)', (boxes) => boxes[0]?.click());
        const [tag, ids] = await page.evaluate(() => [
          document.querySelector('.stage > *').localName,
          [...document.querySelectorAll('.options [id]')].map(({ id }) => id),
        ]);
        offered[tag] = [...(offered[tag] ?? []), ...ids];
      }
      // The choice of a game sets `game` and `mode`. Games and days have controls of their own.
      const missing = manifestElements().flatMap(({ tagName, attributes }) =>
        attributes
          .filter(
            ({ name }) =>
              offered[tagName]?.includes(name) === false &&
              !/^(token|player-name|room|games?|mode|daily)$/.test(name),
          )
          .map(({ name }) => `${tagName} ${name}`),
      );
      assert.deepEqual([Object.keys(offered).length, missing], [8, []]);
    });

    it('offers only the options of the chosen game', async () => {
      await page.select('#offer', 'spider');
      assert.deepEqual(
        await page.$$eval('#suits, #draw, #deal', (all) => all.map(({ id }) => id)),
        ['deal', 'suits'],
      );
    });

    it('starts colours at the defaults of the preview, and resets them', async () => {
      await awaitColour('--parlour-accent', '#1d5c63');
      await awaitColour('--parlour-surface', '#fbf9f4');
      await page.click('[name=Dark]');
      await awaitColour('--parlour-accent', '#8fd3d0');
      await pickColour('--parlour-accent', '#123456');
      await page.click('::-p-aria(Reset Main buttons)');
      await awaitColour('--parlour-accent', '#8fd3d0');
      assert.equal(await codeFor('WordPress'), '[parlour game="qombi"]');
    });

    it('reads the colour of walls, which pseudo-elements draw', async () => {
      await page.select('#offer', 'marbles');
      const wall = await page.waitForSelector('marbles-board >>> .wall');
      const drawn = await wall.evaluate(
        (tile) => getComputedStyle(tile, '::before').backgroundColor,
      );
      const channels = drawn.match(/\d+/g).map(Number);
      await awaitColour('--marbles-wall', `#${Buffer.from(channels).toString('hex')}`);
    });

    it('previews a phone', async () => {
      await page.click('[name=Phone]');
      assert.equal(await page.$eval('qombi-game', (game) => game.offsetWidth), 360);
    });

    it('writes a games page with the ticked games and no fixed height', async () => {
      await page.select('#offer', 'today');
      for (const game of ['marbles', 'quimbee', 'mines', 'klondike', 'hearts'])
        await page.click(`#game-${game}`);
      await page.click('summary');
      await type('#href', '/games/{game}/');
      assert.match(
        await codeFor('HTML'),
        /<parlour-today games="qombi, freecell, hearts" href="\/games\/{game}\/" style="display:block">/,
      );
      assert.match(await codeFor('Iframe'), /embed\.html\?game=today&.*parlour-frame\.js/s);
      assert.match(
        await codeFor('React'),
        /import { ParlourToday } from 'parlour-elements\/react\/parlour-today'.*<ParlourToday games="qombi/s,
      );
      assert.match(await codeFor('Vue'), /<template>\s+<parlour-today games=/);
      assert.match(await codeFor('Svelte'), /href="\/games\/&#123;game&#125;\/"/);
    });
  });
});

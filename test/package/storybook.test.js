import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, beforeEach, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { readFirstLoads } from '../../scripts/build/first-loads.mjs';
import { tryRun } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { scratchFolder } from '../support/package.js';
import { awaitGame, openPage } from '../support/pages.js';

const folder = scratchFolder();

describe('the built Storybook', () => {
  let browser, server, page;

  before(async () => {
    assert.ok(tryRun('storybook', ['build', '--quiet', '--loglevel', 'error', '-o', folder]));
    server = await serve({ folder, pages: { '/favicon.ico': '' } });
    browser = await launchChromium();
    page = await openPage(browser);
  });

  after(async () => {
    await browser?.close();
    server?.close();
  });

  async function open({ id, type }) {
    await page.goto(
      `${server.origin}/iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`,
    );
    await page.waitForSelector(
      `#storybook-${type === 'docs' ? 'docs h1' : 'root > *'}, .sb-show-errordisplay`,
    );
    assert.equal(await page.$('.sb-show-errordisplay'), null, id);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('*')].map((node) => node.ready)),
    );
  }

  it('opens every story and page without a console error', async () => {
    const entries = Object.values(
      JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries,
    );
    assert.ok(entries.length > 40);
    for (const entry of entries) {
      await open(entry);
      assert.deepEqual(page.problems, [], entry.id);
    }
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
      assert.match(await codeFor('React'), /import 'parlour-elements\/parlour-today'/);
      assert.match(await codeFor('Vue'), /<template>\s+<parlour-today games=/);
      assert.match(await codeFor('Svelte'), /href="\/games\/&#123;game&#125;\/"/);
    });
  });
});

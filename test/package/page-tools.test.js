import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame, awaitPart, closePages, openPage } from '../support/pages.js';

const LOADER = '<script src="/dist/cdn/parlour.js"></script>';
const PIECES = {
  '<qombi-game></qombi-game>': '.place',
  '<quimbee-table></quimbee-table>': '.box',
  '<lumine-sweeper mode="right"></lumine-sweeper>': '[data-focus]',
  '<lumine-sweeper mode="left"></lumine-sweeper>': '.pad button',
  '<marbles-board></marbles-board>': '[role=gridcell][data-marble]',
  '<card-table></card-table>': '.movable',
};

describe("games among a page's own scripts", () => {
  let browser, site;

  before(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
  });

  afterEach(() => closePages(browser));

  after(async () => {
    await browser?.close();
    site?.close();
  });

  async function visit(body, markup, prepare) {
    site.pages['/news/'] = htmlPage(body);
    const page = await openPage(browser);
    await prepare?.(page);
    await page.goto(`${site.origin}/news/`);
    await awaitGame(page, /[\w-]+/.exec(markup)[0]);
    return page;
  }

  const middleOf = (page, selector) =>
    page.evaluate((wanted) => {
      const { x, y, width, height } = window.game.shadowRoot
        .querySelector(wanted)
        .getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);

  /** Gives how far the slides have followed. */
  async function dragLeft(page, [x, y]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 40, y, { steps: 4 });
    const moved = await page.evaluate(() => document.querySelector('.swiper').swiper.translate);
    await page.mouse.up();
    return Math.abs(moved);
  }

  for (const [markup, piece] of Object.entries(PIECES)) {
    it(`keep a drag on a piece from a carousel: ${markup}`, async () => {
      const page = await visit(
        `${LOADER}<link rel="stylesheet" href="/node_modules/swiper/swiper.css">
        <script src="/node_modules/swiper/swiper.js"></script>
        <div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${markup}</div><div class="swiper-slide">Next</div></div></div>
        <script>new Swiper('.swiper', { focusableElements: 'input' })</script>`,
        markup,
      );
      await page.evaluate(() =>
        window.game.shadowRoot.getAnimations().forEach((one) => one.cancel()),
      );
      assert.equal(await dragLeft(page, await middleOf(page, piece)), 0);
      assert.ok((await dragLeft(page, await middleOf(page, '.title'))) > 10);
    });

    it(`take taps under FastClick with the class needsclick: ${markup}`, async () => {
      const page = await visit(
        `${LOADER}<script src="/node_modules/fastclick/lib/fastclick.js"></script>
        ${markup.replace('>', ' class="needsclick">')}<script>FastClick.attach(document.body)</script>`,
        markup,
        async (phone) => {
          await phone.setUserAgent('Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)');
          await phone.setViewport({ width: 390, height: 760, hasTouch: true, isMobile: true });
        },
      );
      await page.touchscreen.tap(...(await middleOf(page, '[data-action=menu]')));
      await awaitPart(page, 'dialog[open]');
    });
  }

  for (const [name, script] of Object.entries({
    'beside its files': '<script type="module" src="/dist/cdn/parlour.js"></script>',
    'moved, with data-base':
      '<script type="module" src="/cache/parlour.js" data-base="/dist/cdn/"></script>',
  })) {
    it(`load with the loader as a module, ${name}`, async () => {
      site.pages['/cache/parlour.js'] = await (
        await fetch(`${site.origin}/dist/cdn/parlour.js`)
      ).text();
      const markup = '<qombi-game lang="de"></qombi-game>';
      const page = await visit(script + markup, markup);
      await page.mouse.click(...(await middleOf(page, '[data-action=menu]')));
      await awaitPart(page, 'dialog[open]');
      assert.deepEqual(
        [await page.evaluate(() => window.Parlour.readDailies()), page.problems],
        [[], []],
      );
    });
  }
});

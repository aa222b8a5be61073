import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import {
  contrastIn,
  luminancesIn,
  pictureOf,
  PIXELS_PER_POINT,
  visibleTexts,
} from '../support/contrast.js';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';
import { IS_SOAK } from '../support/soak.js';

const GAMES = [
  '<qombi-game seed="a" daily></qombi-game>',
  '<quimbee-table seed="a" players="Ada, Bo"></quimbee-table>',
  '<lumine-sweeper seed="a" mode="right" columns="8" rows="8" mines="10"></lumine-sweeper>',
  '<marbles-board></marbles-board>',
  '<card-table seed="a"></card-table>',
  '<qombi-game id="ended"><p slot="end">Read <a href="/more">more news</a></p></qombi-game>',
];
const BRANDS = [
  {},
  { surface: '#fffdf7', text: '#1a1a1a' },
  { surface: '#10233f' },
  { surface: '#ffe9a8' },
  { text: '#f4f1e8' },
  { text: '#3b1d0f' },
  { accent: '#6b0f1a' },
  { accent: '#ffd60a' },
  { accent: '#2f80c8' },
  { 'on-accent': '#fff' },
];

/** The soak run takes every brand in every theme. Here each theme has a surface and a text or an accent. */
const SHORT_CASES = { auto: [0, 3, 7], light: [2, 9], dark: [5, 6], contrast: [1] };
const brandsFor = (theme) => (IS_SOAK ? BRANDS : SHORT_CASES[theme].map((index) => BRANDS[index]));

describe('games on a page with colours of its own', () => {
  let browser, site;

  before(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
  });

  after(async () => {
    await browser?.close();
    site?.close();
  });

  async function visit(system, head = '') {
    const layout = '<body style="display:grid;grid-template-columns:repeat(3,360px);margin:0">';
    site.pages['/'] = htmlPage(
      `${head}<script src="/dist/cdn/parlour.js"></script>${layout}${GAMES.join('')}`,
    );
    const page = await openPage(browser);
    await page.setViewport({ width: 1080, height: 1280, deviceScaleFactor: PIXELS_PER_POINT });
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: system },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await page.goto(site.origin);
    for (const markup of GAMES) await awaitGame(page, /[\w-]+/.exec(markup)[0]);
    await awaitGame(page, '#ended');
    await page.evaluate(() => window.game.play({ type: 'give-up' }));
    await awaitPart(page, '.ending');
    return page;
  }

  async function faintTexts(page) {
    const [texts, picture] = [await page.evaluate(visibleTexts), await pictureOf(page)];
    assert.ok(texts.length > 50, `only ${texts.length} texts`);
    return texts
      .map((text) => ({ ...text, contrast: contrastIn(picture, text.box) }))
      .filter(({ contrast, needs }) => contrast < needs)
      .map(({ name, contrast }) => `${name} ${contrast.toFixed(1)}`);
  }

  const isDark = (page) =>
    page.evaluate(() =>
      [...document.body.children].map((game) => {
        const { backgroundColor } = getComputedStyle(game.shadowRoot.querySelector('.frame'));
        return Number(/\d+/.exec(backgroundColor)) < 128;
      }),
    );

  for (const theme of ['auto', 'light', 'dark', 'contrast']) {
    it(`keep every text readable under brands, with the theme ${theme} on a dark system`, async () => {
      const page = await visit('dark');
      const faults = [];
      for (const brand of brandsFor(theme)) {
        const style = Object.entries(brand)
          .map(([name, colour]) => `--parlour-${name}:${colour}`)
          .join(';');
        await page.evaluate(
          (text, chosen) => {
            document.documentElement.style.cssText = text;
            for (const game of document.body.children) game.theme = chosen;
          },
          style,
          theme,
        );
        faults.push(...(await faintTexts(page)).map((fault) => `${style} ${fault}`));
      }
      assert.deepEqual(faults, []);
      await page.close();
    });
  }

  it('follow the scheme that the page declares, also when that changes, and else the system', async () => {
    const page = await visit(
      'dark',
      '<meta name="color-scheme" content="only light"><style>.night{color-scheme:dark}</style>',
    );
    assert.deepEqual(new Set(await isDark(page)), new Set([false]));
    await page.evaluate(() => document.body.classList.add('night'));
    assert.deepEqual(new Set(await isDark(page)), new Set([true]));
    await page.close();
    assert.deepEqual(new Set(await isDark(await visit('dark'))), new Set([true]));
  });

  it('look under Dark Reader as in their own dark theme', async () => {
    const [own, page] = [
      await visit('dark'),
      await visit('light', '<script src="/node_modules/darkreader/darkreader.js"></script>'),
    ];
    await page.evaluate(() => window.DarkReader.enable({}));
    await page.waitForSelector('html[data-darkreader-scheme=dark]');
    await sleep(500);
    assert.deepEqual(await faintTexts(page), []);
    const stages = await page.evaluate(() =>
      [...document.body.children]
        .slice(0, 5)
        .map((game) => game.shadowRoot.querySelector('.stage').getBoundingClientRect().toJSON()),
    );
    const [seen, wanted] = [await pictureOf(page), await pictureOf(own)];
    for (const stage of stages) {
      const [first, second] = [seen, wanted].map((picture) => luminancesIn(picture, stage));
      const difference = first.reduce(
        (sum, value, index) => sum + Math.abs(value - second[index]),
        0,
      );
      assert.ok(difference / first.length < 0.002, `at ${stage.x}: ${difference / first.length}`);
    }
  });
});

// It has a browser of its own: after two driven fingers, a tab's next page gets no touches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame, openPage } from '../support/pages.js';

const MARKUP = `<script src="/dist/cdn/parlour.js" defer></script>
  <lumine-sweeper mode="mines" columns="16" rows="16" style="width:360px;height:560px"></lumine-sweeper>`;
const LONGER_THAN_A_LONG_PRESS_MS = 450;

const look = (page) =>
  page.evaluate(() => {
    const { x, y, width } = window.game.shadowRoot
      .querySelector('[data-cell="170"]')
      .getBoundingClientRect();
    return { x: x + width / 2, y: y + width / 2, width, moves: window.game.record.moves };
  });

test('the minefield zooms around the fingers of a pinch, which makes no move', async (context) => {
  const [browser, site] = await Promise.all([
    launchChromium(),
    serve({ folder: ROOT, pages: { '/pinch.html': htmlPage(MARKUP) } }),
  ]);
  context.after(() => Promise.all([browser.close(), site.close()]));
  const page = await openPage(browser);
  await page.goto(`${site.origin}/pinch.html`);
  await awaitGame(page, 'lumine-sweeper');
  await page.waitForFunction(() => window.game.shadowRoot.querySelector('[data-action=zoom]'));
  const { x, y, width } = await look(page);
  const left = await page.touchscreen.touchStart(x - 30, y);
  const right = await page.touchscreen.touchStart(x + 30, y);
  await left.move(x - 60, y);
  await right.move(x + 60, y);
  await sleep(LONGER_THAN_A_LONG_PRESS_MS);
  for (const finger of [left, right]) await finger.end();
  const after = await look(page);
  assert.ok(Math.abs(after.width - 2 * width) < 1, `${width} became ${after.width}`);
  assert.ok(Math.hypot(after.x - x, after.y - y) < 4);
  assert.deepEqual(after.moves, []);
  await page.touchscreen.tap(after.x, after.y);
  await page.waitForFunction(() => window.game.state.covers[170]);
});

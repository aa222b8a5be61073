import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createServer } from 'vite';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { freePort } from '../../scripts/serve.mjs';
import { openPage } from '../support/pages.js';

it('npm start shows its games in the top quarter of a phone', async (context) => {
  const port = Number(await freePort());
  const [browser, server] = await Promise.all([
    launchChromium(),
    createServer({ logLevel: 'error', server: { host: '127.0.0.1', port, open: false } }),
  ]);
  context.after(() => Promise.all([browser.close(), server.close()]));
  await server.listen();
  const page = await openPage(browser);
  await page.setViewport({ width: 390, height: 664 });
  await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: 'domcontentloaded' });
  const bottom = await page.waitForFunction(
    () =>
      document.querySelector('nav a') &&
      document.querySelector('nav').getBoundingClientRect().bottom,
    { timeout: 90_000 },
  );
  assert.ok((await bottom.jsonValue()) < 664 / 4);
});

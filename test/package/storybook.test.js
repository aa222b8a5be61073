import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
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

  it('has an embed builder whose HTML and iframe give the game that was designed', async (context) => {
    const files = await serve({ folder: 'dist/cdn' });
    context.after(() => files.close());
    await open({ id: 'embed-builder--embed-builder', type: 'story' });
    await page.select('[name=tag]', 'marbles-board');
    await page.select('[name=difficulty]', 'hard');
    await page.locator('::-p-aria(Folder of parlour.js)').fill(files.origin);
    await page.keyboard.press('Tab');
    await page.$eval('[name="--marbles-wall"]', (picker) => {
      picker.value = '#123456';
      picker.dispatchEvent(new Event('change'));
    });
    const codeFor = async (format) => (
      await page.click(`[name=${format}]`),
      page.$eval('.builder code', (code) => code.textContent)
    );
    assert.match(await codeFor('WordPress'), /^\[parlour game="marbles-board" difficulty="hard"\]/);
    for (const format of ['HTML', 'Iframe']) {
      server.pages['/pasted.html'] = htmlPage(await codeFor(format));
      const frame = (await openPage(browser, `${server.origin}/pasted.html`)).frames().at(-1);
      await awaitGame(frame, 'marbles-board');
      const result = await frame.evaluate(() => [
        window.game.state.difficulty,
        window.game.style.getPropertyValue('--marbles-wall'),
      ]);
      assert.deepEqual(result, ['hard', '#123456']);
    }
  });
});

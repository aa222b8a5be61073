import assert from 'node:assert/strict';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';
import { loadSubjects, markupOf } from '../support/subjects.js';

const DIALOGS = ['help', 'settings', 'statistics'];
/** A late part or a computer player may be a moment behind on one side. */
const TRIES = 10;
/** Edges are drawn a little differently from time to time: up to 25 pixels. A lost picture or rule changes hundreds. */
const MOST_STRAY_PIXELS = 60;

/** Runs in the page. Time stands still, and chance repeats itself. */
function holdStill() {
  const request = requestAnimationFrame;
  performance.now = () => 0;
  window.requestAnimationFrame = (callback) => request(() => callback(0));
  Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 });
  Math.random = () => 0.5;
}

/** Runs in the page. */
async function perform(step, { name, file }) {
  const steps = await import('/test/support/playing.js');
  const subject = Object.values(await import(`/${file}`)).find((other) => other.name === name);
  await steps[step](subject, window.game);
  await window.game.saved;
}

function areAlike(pictures) {
  if (!Buffer.compare(...pictures)) return true;
  const [one, other] = pictures.map((picture) => PNG.sync.read(Buffer.from(picture)));
  const stray = pixelmatch(one.data, other.data, null, one.width, one.height, { threshold: 0.05 });
  return stray <= MOST_STRAY_PIXELS;
}

function keep(pictures) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-screenshots-'));
  ['source', 'build'].forEach((name, side) =>
    writeFileSync(join(folder, `${name}.png`), pictures[side]),
  );
  return folder;
}

describe('the build looks like the source', async () => {
  const subjects = await loadSubjects();
  let browser, vite, site, pages;

  async function open(path, script) {
    site.pages[path] = htmlPage(
      `<script>(${holdStill})()</script>${script}<body style="margin:0">`,
    );
    const page = await openPage(browser, site.origin + path);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.setViewport({ width: 640, height: 640 });
    return page;
  }

  before(async () => {
    vite = await createServer({
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    await vite.listen();
    [browser, site] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
    pages = [
      await open(
        '/source.html',
        `<script type="module" src="${vite.resolvedUrls.local[0]}src/index.ts"></script>`,
      ),
      await open('/build.html', '<script src="/dist/cdn/parlour.js"></script>'),
    ];
  });

  after(() => Promise.all([browser?.close(), vite?.close(), site?.close()]));

  async function expectAlike(scene, act) {
    let pictures;
    await Promise.all(pages.map(act));
    for (let tries = 0; tries < TRIES; tries++) {
      pictures = [];
      for (const page of pages) pictures.push(await page.screenshot({ optimizeForSpeed: true }));
      if (areAlike(pictures)) return;
    }
    assert.fail(`${scene} differs: see ${keep(pictures)}`);
  }

  async function show(page, tag, markup) {
    await page.$eval('body', (body, html) => (body.innerHTML = html), markup);
    await awaitGame(page, tag);
  }

  /** By script, since the guard against second presses would wait for time to pass. */
  async function press(page, selector) {
    await (await awaitPart(page, selector)).evaluate((button) => button.click());
  }

  async function openDialog(page, action) {
    await press(page, `dialog[open] [data-action=${action}]`);
    await awaitPart(page, 'dialog[open]:not(:has(.menu-item))');
  }

  for (const subject of subjects) {
    it(`${subject.name}, its dialogs and its ending`, async () => {
      const { tag, name, file } = subject;
      await expectAlike('The board', async (page) => {
        await show(page, tag, markupOf(subject, { seed: 'picture', 'storage-key': name }));
        await page.evaluate(perform, 'makeMove', { name, file });
      });
      for (const action of DIALOGS) {
        await expectAlike('The menu', async (page) => {
          await press(page, '.toolbar [data-action=menu]');
          await awaitPart(page, '.menu-item');
        });
        await expectAlike(action, (page) => openDialog(page, action));
        await Promise.all(pages.map((page) => page.keyboard.press('Escape')));
      }
      await expectAlike('The ending', async (page) => {
        await page.evaluate(perform, 'playToEnd', { name, file });
        await awaitPart(page, '.ending');
      });
    });
  }

  it('a mine that the sweeper has defused', async () => {
    await expectAlike('The minefield', async (page) => {
      await show(
        page,
        'lumine-sweeper',
        '<lumine-sweeper mode="right" seed="b" columns="16" rows="16"></lumine-sweeper>',
      );
      await page.evaluate(() => {
        window.game.play(window.game.legalMoves()[0]);
        window.game.play({ type: 'tick', count: 240 });
      });
      await awaitPart(page, '[data-face=swept]');
    });
  });

  for (const [tag, attributes] of [
    ['parlour-today', ''],
    ['lumine-sweeper', ''],
    ['marbles-board', 'editor'],
    ['card-table', 'game="sandbox" seed="picture"'],
  ]) {
    it(`<${tag} ${attributes}>`, () =>
      expectAlike(tag, (page) => show(page, tag, `<${tag} ${attributes}></${tag}>`)));
  }
});

import { after, before } from 'node:test';
import { launchChromium } from '../../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../../scripts/run.mjs';
import { htmlPage, serve } from '../../../scripts/serve.mjs';
import { awaitGame, openPage } from '../pages.js';
import { writeCrazyEights } from './crazy-eights.js';
import { newSqlite } from './databases.js';
import { startServer } from './process.js';
import { until } from './until.js';

const HEAD = `<script src="/dist/cdn/parlour.js" defer></script>
  <script>heard = []; for (const type of ['game-start', 'game-end', 'game-error'])
    addEventListener(type, ({ detail }) => heard.push({ type, ...detail }))</script>`;

/** A site, its Parlour server on another origin, and a browser, for the tests of one suite. */
export function useSite({ games = writeCrazyEights, flags = () => [] } = {}) {
  const database = newSqlite();
  let count = 0;
  const site = {
    database,
    /** Starts the server, on the port that it had before. */
    async start() {
      const own = [
        '--origin',
        site.files.origin,
        '--games',
        await games(database.folder),
        '--port',
        site.server?.port ?? 0,
      ];
      site.server = await startServer(database, [...own, ...flags(site.files.origin)]);
    },
    /** Gives the address of a page. `SERVER` in its markup stands for the server's. */
    publish(markup) {
      const path = `/${++count}.html`;
      site.files.pages[path] = htmlPage(HEAD + markup.replaceAll('SERVER', site.server.origin));
      return site.files.origin + path;
    },
    /** Opens an address in a profile of its own, which ends with the test. */
    async open(context, url, tag, viewport) {
      const page = await openPage(site.browser);
      context.after(() => page.browserContext().close());
      page.requests = [];
      page.on('request', (request) => page.requests.push(`${request.method()} ${request.url()}`));
      if (viewport) await page.setViewport(viewport);
      await page.goto(url);
      await awaitGame(page, tag);
      return page;
    },
  };
  before(async () => {
    [site.browser, site.files] = await Promise.all([launchChromium(), serve({ folder: ROOT })]);
    await site.start();
  });
  after(() => Promise.all([site.browser?.close(), site.files?.close(), site.server?.stop()]));
  return site;
}

export const textOf = (page, selector) =>
  page.$eval(`>>> ${selector}`, (node) => node.textContent.replace(/\s+/g, ' ').trim());

export async function awaitText(page, selector, pattern) {
  const matches = (wanted, source) =>
    new RegExp(source).test(
      window.game.shadowRoot.querySelector(wanted)?.textContent.replace(/\s+/g, ' '),
    );
  await page
    .waitForFunction(matches, { polling: 50 }, selector, pattern.source)
    .catch(async (cause) => {
      throw new Error(`No ${pattern} in ${selector}: ${await textOf(page, '.frame')}`, { cause });
    });
}

/** It polls, since Puppeteer's own waiting misses changes in a shadow root. */
export function find(page, selector) {
  return until(async () => {
    const node = await page.$(`>>> ${selector}`);
    return (await node?.isVisible()) && node;
  });
}

/** Clicks as a person would: not within a double click's time of the last. */
export async function press(page, selector) {
  await find(page, selector);
  await new Promise((resolve) => setTimeout(resolve, 470));
  await (await find(page, selector)).click();
}

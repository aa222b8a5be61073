// `npm run soak -- routers` adds those that take minutes to install and build.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { freePort, htmlPage, serve } from '../../scripts/serve.mjs';
import { npm, packTarball, scratchFolder } from '../support/package.js';
import { awaitGame, openPage, takeHint } from '../support/pages.js';
import { until } from '../support/server/until.js';
import { IS_SOAK } from '../support/soak.js';

const folder = scratchFolder();
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', ASTRO_TELEMETRY_DISABLED: '1' };
const program = (name) => join(folder, 'node_modules/.bin', name);
const GAMES = '<input><parlour-today games="qombi"></parlour-today>';
const OTHER = '<h1 id="other">Other</h1>';

async function siteOf(context, setting) {
  const site = await serve(setting);
  context.after(() => site.close());
  return site.origin;
}

function singlePage(context, script) {
  return siteOf(context, {
    pages: { '/': htmlPage('<main></main><script src="/app.js"></script>'), '/app.js': script },
  });
}

function htmx(context) {
  const page = (content) =>
    htmlPage(`<script src="/htmx.js"></script><body hx-boost="true">${content}</body>`);
  const pages = {
    '/': page(`${GAMES}<a id="away" href="/other">Other</a>`),
    '/other': page(OTHER),
  };
  return siteOf(context, {
    pages: { ...pages, '/htmx.js': readFileSync('node_modules/htmx.org/dist/htmx.min.js') },
  });
}

function vueRouter(context) {
  const libraries = ['vue/dist/vue', 'vue-router/dist/vue-router'].map((name) =>
    readFileSync(`node_modules/${name}.global.prod.js`),
  );
  const routes = [
    {
      path: '/',
      component: { template: `${GAMES}<router-link id="away" to="/other">Other</router-link>` },
    },
    { path: '/other', component: { template: OTHER } },
  ];
  const app = `Vue.createApp({ template: '<router-view />' })
    .use(VueRouter.createRouter({ history: VueRouter.createWebHistory(), routes: ${JSON.stringify(routes)} })).mount('main')`;
  return singlePage(context, [...libraries, app].join(';\n'));
}

function reactRouter(context) {
  const { outputFiles } = buildSync({
    entryPoints: [join(folder, 'react-router.jsx')],
    bundle: true,
    write: false,
    jsx: 'automatic',
  });
  return singlePage(context, outputFiles[0].text);
}

function astro(context) {
  execFileSync(program('astro'), ['build'], { cwd: join(folder, 'astro'), env });
  return siteOf(context, { folder: join(folder, 'astro/dist') });
}

let isNextBuilt = false;

async function next(context, path) {
  const [options, port] = [{ cwd: join(folder, 'next'), env }, await freePort()];
  isNextBuilt ||= !!execFileSync(program('next'), ['build'], options);
  const server = spawn(program('next'), ['start', '--hostname', '127.0.0.1', '--port', port], {
    ...options,
    stdio: 'ignore',
  });
  context.after(() => server.kill());
  await until(() => fetch(`http://127.0.0.1:${port}${path}`));
  return `http://127.0.0.1:${port}${path}`;
}

const ROUTERS = {
  htmx,
  'Vue Router': vueRouter,
  ...(IS_SOAK && {
    'React Router': reactRouter,
    'Astro’s ClientRouter': astro,
    'Next’s App Router': (context) => next(context, '/app-router'),
    'Next’s Pages Router': (context) => next(context, '/pages-router'),
  }),
};

describe('the games page under a router', () => {
  let browser;

  before(async () => {
    if (IS_SOAK) cpSync('test/fixtures/routers', folder, { recursive: true });
    if (IS_SOAK) npm(folder, 'install', '--prefer-offline', packTarball(folder));
    browser = await launchChromium();
  });
  after(() => browser?.close());

  for (const path of IS_SOAK ? ['/components', '/pages-router/components'] : []) {
    it(`has React components whose events fire after Next has rendered ${path}`, async (context) => {
      const url = await next(context, path);
      assert.match(await (await fetch(url)).text(), /<qombi-game/);
      const page = await openPage(browser, url);
      const awaitScore = (score) => page.waitForSelector(`output::-p-text(${score})`);
      await awaitScore(100);
      await awaitGame(page, 'qombi-game');
      await takeHint(page, 'clue');
      await awaitScore(98);
      await page.evaluate(() => window.game.saved);
      await page.reload();
      await awaitScore(98);
      assert.deepEqual(
        page.problems.filter((problem) => !/404/.test(problem)),
        [],
      );
    });
  }

  for (const [name, start] of Object.entries(ROUTERS)) {
    it(`has Back, Forward and reload right: ${name}`, async (context) => {
      const page = await openPage(browser);
      await page.evaluateOnNewDocument(
        `addEventListener('load', () => { ${readFileSync('dist/cdn/parlour.all.js')} })`,
      );
      await page.goto(await start(context));
      const see = (selector) => until(() => page.$(`>>> ${selector}`));
      const step = (count) => page.evaluate((steps) => history.go(steps), count);
      async function press(selector) {
        await sleep(470);
        await (await see(selector)).click();
      }
      await (await see('input')).type('kept');
      await press('.card');
      await see('qombi-game');
      await press('[data-action=back]');
      await press('.card');
      await see('qombi-game');
      assert.equal(await page.$eval('input', ({ value }) => value), 'kept');
      await step(-1);
      await see('.card');
      await step(1);
      await see('qombi-game');
      await press('#away');
      await see('#other');
      await step(-1);
      await see('qombi-game');
      await step(1);
      await see('#other');
      await step(-1);
      await see('qombi-game');
      await page.reload();
      await see('qombi-game');
      await press('[data-action=back]');
      await see('.card');
      assert.equal(new URL(page.url()).search, '');
    });
  }
});

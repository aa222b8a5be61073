import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { installExamples, toolsIn } from '../support/frameworks.js';
import { scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, openPage, takeHint } from '../support/pages.js';

const folder = scratchFolder();
const { succeed } = toolsIn(folder);

async function awaitHint(page) {
  await awaitGame(page, 'card-table');
  await takeHint(page);
  await page.waitForFunction(() =>
    window.game.shadowRoot.querySelector('.status').textContent.includes('Hint: '),
  );
}

describe('a project that has installed the tarball', () => {
  let browser;

  before(async () => {
    installExamples(folder);
    browser = await launchChromium();
  });

  after(() => browser?.close());

  async function buildAndOpen(context, name) {
    succeed(['vite', 'build'], join(folder, name));
    const server = await serve({ folder: join(folder, name, 'dist') });
    context.after(() => server.close());
    return openPage(browser, server.origin);
  }

  for (const name of ['react', 'vue', 'svelte', 'server']) {
    it(`${name}: sets a property, hears the score and loads late parts`, async (context) => {
      const page = await buildAndOpen(context, name);
      await awaitGame(page, 'qombi-game');
      assert.deepEqual(await page.evaluate(() => [window.game.theme, window.game.timed]), [
        'dark',
        false,
      ]);
      await takeHint(page, 'clue');
      await page.waitForFunction(() => document.querySelector('output').textContent === '98');
      await page.keyboard.press('F1');
      await awaitPart(page, 'dialog[open]');
      assert.deepEqual(page.problems, []);
    });
  }

  it('server: waits for a late hydration, and then opens one game, whose events it hears', async (context) => {
    const project = join(folder, 'server');
    const late = `import { hydrateRoot } from 'react-dom/client';
      import { App } from './App';
      window.starts = 0;
      addEventListener('game-start', () => window.starts++);
      setTimeout(() => hydrateRoot(document.querySelector('#app'), <App />), 700);`;
    writeFileSync(join(project, 'main.tsx'), late);
    const page = await buildAndOpen(context, 'server');
    await page.waitForFunction(() => document.querySelector('output').textContent);
    assert.deepEqual([await page.evaluate(() => window.starts), page.problems], [1, []]);
  });

  it('rendered the tag on the server, and bundled no other game', () => {
    const built = join(folder, 'server/dist');
    assert.match(
      readFileSync(join(built, 'index.html'), 'utf8'),
      /<qombi-game defer-hydration="" style="display:block;height:/,
    );
    const code = readdirSync(join(built, 'assets')).map((name) =>
      readFileSync(join(built, 'assets', name), 'utf8'),
    );
    const everything = readFileSync('dist/cdn/parlour.all.js', 'utf8');
    for (const word of ['Jeopardy', 'crumbling', 'BLAWK', 'Clubs foundation']) {
      assert.deepEqual(
        [everything.includes(word), code.join().includes(word)],
        [true, false],
        word,
      );
    }
  });

  it('needs no network for its late parts when it is bundled into one file', async (context) => {
    const script = `<script type="module">import 'parlour-elements/qombi-game';</script>`;
    const config = { build: { rolldownOptions: { output: { codeSplitting: false } } } };
    mkdirSync(join(folder, 'whole'));
    writeFileSync(join(folder, 'whole/index.html'), htmlPage(`${script}<qombi-game></qombi-game>`));
    writeFileSync(
      join(folder, 'whole/vite.config.mjs'),
      `export default ${JSON.stringify(config)}`,
    );
    const page = await buildAndOpen(context, 'whole');
    await awaitGame(page, 'qombi-game');
    await page.setOfflineMode(true);
    await page.evaluate(() => (window.game.lang = 'de'));
    await page.click('>>> [data-action=menu]');
    await awaitPart(page, 'dialog[open]');
    await awaitPart(page, '[data-action=help][title=Anleitung]');
    assert.deepEqual(
      [readdirSync(join(folder, 'whole/dist/assets')).length, page.problems],
      [1, []],
    );
  });

  for (const command of [
    ['webpack', '--mode', 'production', './main.js', '--output-path', 'dist'],
    ['esbuild', 'main.js', '--bundle', '--splitting', '--minify', '--format=esm', '--outdir=dist'],
  ]) {
    it(`plays, solves and opens dialogs after a build by ${command[0]}`, async (context) => {
      const project = join(folder, command[0]);
      mkdirSync(project);
      writeFileSync(join(project, 'main.js'), "import 'parlour-elements/card-table';");
      succeed(command, project);
      const markup = `<script type="module" src="main.js"></script><card-table game="freecell" deal="1"></card-table>`;
      const server = await serve({
        folder: join(project, 'dist'),
        pages: { '/': htmlPage(markup) },
      });
      context.after(() => server.close());
      const page = await openPage(browser, server.origin);
      await awaitHint(page);
      await page.click('>>> [data-action=help]');
      await awaitPart(page, 'dialog[open] table');
      assert.deepEqual(page.problems, []);
    });
  }

  it('solves in a worker after a Vite build', async (context) => {
    const script = `<script type="module">import 'parlour-elements/card-table';</script>`;
    mkdirSync(join(folder, 'plain'));
    writeFileSync(
      join(folder, 'plain/index.html'),
      htmlPage(`${script}<card-table game="freecell" deal="1"></card-table>`),
    );
    const page = await buildAndOpen(context, 'plain');
    let workers = 0;
    page.on('workercreated', () => workers++);
    await awaitHint(page);
    assert.deepEqual([workers, page.problems], [1, []]);
  });
});

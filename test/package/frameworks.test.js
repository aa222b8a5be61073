import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { npm, packTarball, scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';

const folder = scratchFolder();

/** Each example with its type checker and the file that holds the game. */
const EXAMPLES = {
  react: [['tsc'], 'main.tsx'],
  vue: [['vue-tsc'], 'App.vue'],
  svelte: [['svelte-check', '--tsconfig', 'tsconfig.json'], 'App.svelte'],
  server: [['tsc'], 'App.tsx'],
};

function tool([name, ...args], cwd = folder) {
  const shell = process.platform === 'win32';
  const { status, stdout, stderr } = spawnSync(join(folder, 'node_modules/.bin', name), args, {
    cwd,
    shell,
  });
  return { status, output: `${stdout}${stderr}` };
}

function succeed(command, cwd) {
  const { status, output } = tool(command, cwd);
  assert.equal(status, 0, output);
}

describe('a project that has installed the tarball', () => {
  let browser, tarball;

  before(async () => {
    cpSync('integrations/frameworks', folder, { recursive: true });
    tarball = packTarball(folder);
    npm(folder, 'install', '--prefer-offline', '--ignore-scripts', '--include=dev', tarball);
    browser = await launchChromium();
  });

  after(() => browser?.close());

  async function buildAndOpen(context, name) {
    succeed(['vite', 'build'], join(folder, name));
    const server = await serve({ folder: join(folder, name, 'dist') });
    context.after(() => server.close());
    return openPage(browser, server.origin);
  }

  it('passes publint and attw', () => {
    succeed(['publint', 'run', tarball, '--strict']);
    succeed(['attw', tarball, '--profile', 'esm-only']);
  });

  for (const [name, [checker, file]] of Object.entries(EXAMPLES)) {
    it(`${name}: sets a property, hears the score and loads late parts`, async (context) => {
      const page = await buildAndOpen(context, name);
      await awaitGame(page, 'qombi-game');
      assert.deepEqual(await page.evaluate(() => [window.game.theme, window.game.timed]), [
        'dark',
        false,
      ]);
      await page.click('>>> [data-action=clue]');
      await page.waitForFunction(() => document.querySelector('output').textContent === '98');
      await page.keyboard.press('F1');
      await awaitPart(page, 'dialog[open]');
      assert.deepEqual(page.problems, []);
    });

    it(`${name}: compiles, but not with a wrong attribute`, () => {
      const path = join(folder, name, file);
      succeed(checker, join(folder, name));
      writeFileSync(path, readFileSync(path, 'utf8').replace('theme="dark"', 'theme="purple"'));
      assert.match(tool(checker, join(folder, name)).output, /"purple"' is not assignable/);
    });
  }

  for (const [name, good, bad] of [
    ['react', 'persist="off" daily={false}', 'persist={false}'],
    ['vue', `:persist="score ? 'on' : 'off'"`, ':persist="score ? true : undefined"'],
  ]) {
    it(`${name}: takes ${good}, but not ${bad}, which would not work`, () => {
      const [checker, file] = EXAMPLES[name];
      const source = readFileSync(join('integrations/frameworks', name, file), 'utf8');
      const checkWith = (attributes) => {
        writeFileSync(join(folder, name, file), source.replace('theme="dark"', attributes));
        return tool(checker, join(folder, name));
      };
      assert.deepEqual(checkWith(good), { status: 0, output: '' });
      assert.match(checkWith(bad).output, /'(false|undefined)' is not assignable/);
    });
  }

  it('has events, moves and codes typed for each element, and no internal member', () => {
    cpSync('test/fixtures/typed-use.ts', join(folder, 'typed-use.ts'));
    succeed([
      'tsc',
      '--noEmit',
      '--strict',
      '--target',
      'es2022',
      '--module',
      'nodenext',
      'typed-use.ts',
    ]);
  });

  it('rendered the tag on the server, and bundled no other game', () => {
    const built = join(folder, 'server/dist');
    assert.match(readFileSync(join(built, 'index.html'), 'utf8'), /<qombi-game theme="dark"/);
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
    await awaitGame(page, 'card-table');
    await page.click('>>> [data-action=hint]');
    await page.waitForFunction(() =>
      window.game.shadowRoot.querySelector('.status').textContent.includes('Hint: '),
    );
    assert.deepEqual([workers, page.problems], [1, []]);
  });
});

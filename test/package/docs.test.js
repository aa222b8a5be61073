import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { exampleModule } from '../../scripts/build/examples.mjs';
import { findFiles } from '../../scripts/files.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { parseLevelset } from '../../src/formats.ts';
import { PAGES, snippets } from '../support/docs.js';
import { gbfs } from '../support/lumine/pictures.js';
import { scratchFolder } from '../support/package.js';
import { openPage } from '../support/pages.js';

const LOADER = '<script src="parlour.js" defer></script>';
const LISTENER = `<script>errors = []; addEventListener('game-error', ({ detail }) => errors.push(detail.message))</script>`;

/** What the snippets for Node take to be the reader's own. */
const GIVEN_IN_NODE = `import { readFileSync as read } from 'node:fs';
  const [lspecBytes, pictureBytes, archiveBytes] =
    ['my-skin/my-skin.Lspec', 'my-skin/bg.png', 'songs.gbfs'].map((path) => read(path));
  const record = { version: 1, game: 'golf', rulesVersion: 1, config: {}, seed: '', moves: [] };`;

const isForNode = ({ code }) =>
  /parlour-elements\/(rules|solvers|formats|dist)|^\/\/ (golf|crazy-eights)/.test(code);

/** A project with the package installed, and the files that the docs speak of. */
function setUpProject(folder) {
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/parlour-elements'));
  symlinkSync(join(ROOT, 'dist/cli/main.js'), join(folder, 'node_modules/.bin/parlour'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(folder, 'golf.js'),
    snippets('js').find(({ code }) => code.startsWith('// golf')).code,
  );
  copyFileSync('examples/lights-out.js', join(folder, 'lights-out.js'));
  writeFileSync(join(folder, 'songs.gbfs'), gbfs('song.gsm', new Uint8Array(33).fill(0xd0)));
  copyFileSync('test/fixtures/marbles/two-chapters', join(folder, 'my-levels'));
}

describe('the docs', () => {
  const project = scratchFolder();
  let browser, server;

  function expectToRun(path, program, ...args) {
    const { status, stderr } = spawnSync(program, args, { cwd: project, encoding: 'utf8' });
    assert.equal(status, 0, `${path}: ${stderr}`);
  }

  async function visit(body) {
    server.pages['/'] = htmlPage(LISTENER + body);
    return openPage(browser, server.origin);
  }

  /** Waits for each game, on the page or in its frames, and gives how many there are. */
  async function openGames(page) {
    const counts = page.frames().map((frame) =>
      frame.evaluate(async () => {
        const games = [...document.querySelectorAll('*')].filter(({ localName }) =>
          localName.includes('-'),
        );
        for (const game of games) {
          game.scrollIntoView();
          await customElements.whenDefined(game.localName);
          await game.ready;
        }
        return games.filter((game) => game.state || game.shadowRoot.querySelector('.cards')).length;
      }),
    );
    return (await Promise.all(counts)).reduce((total, count) => total + count);
  }

  async function expectNoTrouble(page, path) {
    assert.deepEqual([await page.evaluate(() => window.errors), page.problems], [[], []], path);
    await page.browserContext().close();
  }

  before(async () => {
    setUpProject(project);
    [browser, server] = await Promise.all([launchChromium(), serve({ folder: project })]);
    for (const name of ['cat', 'dog', 'owl'])
      server.pages[`/${name}.jpg`] = readFileSync('docs/games.jpg');
    server.pages['/lights-out.js'] = await exampleModule('lights-out');
    for (const path of findFiles('dist/cdn', /\.\w+$/)) {
      const name = path.replace('dist/cdn', '');
      server.pages[name] = server.pages[`/parlour${name}`] = readFileSync(path);
    }
  });

  after(() => Promise.all([browser?.close(), server?.close()]));

  it('link only to files that exist', () => {
    const links = PAGES.flatMap(([path, text]) =>
      [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(path), link)),
    );
    assert.deepEqual(
      links.filter((link) => !existsSync(link)),
      [],
    );
  });

  it('have a levelset that reads without a warning', () => {
    const { code } = snippets('').find((snippet) => snippet.code.startsWith('<info>'));
    assert.deepEqual(parseLevelset(code).warnings, []);
  });

  it('have calls of the command that succeed', () => {
    const calls = snippets('sh').filter(({ code }) => code.includes('npx parlour'));
    assert.ok(calls.length > 4);
    for (const { path, code } of calls) {
      expectToRun(path, 'sh', '-ec', code.replaceAll('npx', 'npx --no'));
    }
  });

  it('have scripts for Node that run', () => {
    const scripts = snippets('js').filter(isForNode);
    assert.ok(scripts.length > 9);
    for (const { path, code } of scripts) {
      expectToRun(path, process.execPath, '--input-type=module', '-e', GIVEN_IN_NODE + code);
    }
  });

  it('have markup that opens its games without an error', async () => {
    assert.ok(snippets('html').length > 9);
    for (const { path, code } of snippets('html')) {
      const page = await visit(code.includes('<script') ? code : LOADER + code);
      assert.equal(await openGames(page), code.match(/<\w+-\w+|<iframe/g).length, path);
      await expectNoTrouble(page, path);
    }
  });

  it('have scripts for a page that run', async () => {
    const scripts = snippets('js').filter((snippet) => !isForNode(snippet));
    assert.ok(scripts.length > 4);
    for (const { path, code: contents } of scripts) {
      const options = { bundle: true, format: 'esm', write: false, logLevel: 'error' };
      const { outputFiles } = buildSync({ ...options, stdin: { contents, resolveDir: project } });
      server.pages['/snippet.js'] = outputFiles[0].text;
      const page = await visit(`${LOADER}<card-table id="game" game="none"></card-table>`);
      await openGames(page);
      server.pages['/my-progress'] = JSON.stringify(
        await page.evaluate(() => window.game.exportData()),
      );
      await page.evaluate(() => import('/snippet.js').then(() => undefined));
      await expectNoTrouble(page, path);
    }
  });
});

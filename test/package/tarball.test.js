import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { ORIGINAL_LEVEL_1 } from '../support/marbles/pushes.js';
import { npm, packTarball, parlour, scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';
import { needs, ORIGINAL_LEVELSET } from '../support/references.js';

const folder = scratchFolder();
const installed = join(folder, 'node_modules/parlour-elements');
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

describe('the tarball, installed outside the checkout', () => {
  let browser;

  before(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    npm(folder, 'install', '--prefer-offline', packTarball(folder));
    browser = await launchChromium();
  });

  after(() => browser?.close());

  async function visit(context, markup, { cors, pages }) {
    const files = await serve({ folder: join(installed, 'dist/cdn'), cors });
    const script = `<script src="${files.origin}/parlour.js" defer></script>`;
    const site = await serve({ pages: { '/': htmlPage(script + markup), ...pages } });
    context.after(() => [files, site].forEach((server) => server.close()));
    return openPage(browser, site.origin);
  }

  it('imports in Node, whole and by parts', () => {
    const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const names = Object.keys(exports).filter((path) =>
      /^(?!.*frameworks).*\.js$/.test(exports[path]),
    );
    const script = `for (const path of ${JSON.stringify(names)})
      console.log(Object.keys(await import(path.replace('.', 'parlour-elements'))).length > 0)`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: folder,
    });
    assert.deepEqual(
      String(output).trim().split('\n'),
      names.map(() => 'true'),
    );
  });

  it('has every page and example that its README and docs link to', () => {
    const pages = [
      'README.md',
      ...readdirSync(join(installed, 'docs')).map((name) => `docs/${name}`),
    ];
    const links = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) =>
        [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)].map(
          ([, link]) => join(installed, page, '..', link),
        ),
      );
    assert.ok(links.length > 20);
    assert.deepEqual(
      links.filter((link) => !existsSync(link)),
      [],
    );
  });

  it('has a manifest whose modules can be imported, and define its tags', async () => {
    const { modules } = JSON.parse(readFileSync(join(installed, 'custom-elements.json'), 'utf8'));
    const { resolve } = createRequire(join(folder, 'package.json'));
    for (const { path, exports } of modules) {
      const { name, declaration } = exports.find(
        ({ kind }) => kind === 'custom-element-definition',
      );
      const element = (await import(resolve(`parlour-elements/${path}`)))[declaration.name];
      assert.equal(typeof element, 'function', declaration.name);
      if (!name.startsWith('parlour-')) assert.equal(element.kind.tag, name);
    }
    assert.equal(modules.length, 9);
  });

  it('has a manifest that names the member behind each attribute but HTML’s own', () => {
    const { modules } = JSON.parse(readFileSync(join(installed, 'custom-elements.json'), 'utf8'));
    const unmatched = modules.flatMap(({ declarations: [{ attributes, members }] }) =>
      attributes.filter(({ fieldName }) => !members.some(({ name }) => name === fieldName)),
    );
    assert.deepEqual(new Set(unmatched.map(({ name }) => name)), new Set(['lang']));
  });

  it(
    'plays Original from another origin, resumes, and verifies',
    needs(ORIGINAL_LEVELSET, 'the Debian package lmarbles'),
    async (context) => {
      const pages = { '/Original': readFileSync(ORIGINAL_LEVELSET) };
      const page = await visit(context, '<marbles-board src="Original"></marbles-board>', {
        pages,
      });
      await awaitGame(page, 'marbles-board');
      await page.evaluate(() =>
        document.addEventListener('game-end', ({ detail }) => (window.ending = detail)),
      );
      for (const { x, y, direction } of ORIGINAL_LEVEL_1) {
        await page.click(`>>> #cell-${x}-${y}`);
        await page.keyboard.press(ARROWS[direction]);
        await page.keyboard.press('Escape');
      }
      const { score, record } = await page.evaluate(() => window.ending);
      const verdict = parlour(
        ['verify', '-', '--json'],
        JSON.stringify(record),
        join(folder, 'node_modules/.bin/parlour'),
      );
      assert.deepEqual(
        [score, JSON.parse(verdict.stdout)],
        [1350, { score: 1350, outcome: 'won' }],
      );

      await (await awaitPart(page, '.ending [data-action=next]')).press('Enter');
      await page.waitForFunction(() => window.game.state.level === 2);
      const state = await page.evaluate(() => window.game.play(window.game.legalMoves()[0]));
      await page.evaluate(() => window.game.saved);
      await page.reload();
      await awaitGame(page, 'marbles-board');
      assert.deepEqual([await page.evaluate(() => window.game.state), page.problems], [state, []]);
    },
  );

  it('plays from a server that sends no CORS headers', async (context) => {
    const page = await visit(context, '<qombi-game></qombi-game>', { cors: false });
    await awaitGame(page, 'qombi-game');
    assert.equal(await page.evaluate(() => window.game.play({ type: 'peek' }).score), 99);
  });
});

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { findFiles } from '../../scripts/files.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/pages.js';

const PAGES = ['README.md', ...findFiles('docs', /\.md$/)].map((path) => [
  path,
  readFileSync(path, 'utf8'),
]);
const GAME = /<(qombi-game|quimbee-table|lumine-sweeper|marbles-board|card-table)\b[^>]*><\/\1>/g;

function snippets(language) {
  const fenced = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm');
  return PAGES.flatMap(([path, text]) =>
    [...text.matchAll(fenced)].map(([, code]) => ({ path, code })),
  );
}

describe('the docs', () => {
  it('link only to files that exist', () => {
    const links = PAGES.flatMap(([path, text]) =>
      [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(path), link)),
    );
    assert.deepEqual(
      links.filter((link) => !existsSync(link)),
      [],
    );
  });

  it('have snippets for Node that run', () => {
    // Those that take a file of the reader's own are left out.
    const forNode = snippets('js').filter(
      ({ code }) =>
        /^import .*parlour-elements\/(rules|solvers|formats)/.test(code) &&
        !/\.\/|document|Bytes\b/.test(code),
    );
    assert.ok(forNode.length > 3);
    for (const { path, code } of forNode) {
      const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', code]);
      assert.equal(status, 0, `${path}: ${stderr}`);
    }
  });

  it('have tags that open without an error', async (context) => {
    // Those that name a file of the reader's own are left out.
    const tags = snippets('html')
      .flatMap(({ code }) => code.match(GAME) ?? [])
      .filter((tag) => !/(src|skin|faces)=|golf/.test(tag));
    const listen = `<script>errors = []; addEventListener('game-error', ({ detail }) => errors.push(detail.message))</script>`;
    const pages = {
      '/': htmlPage(`${listen}<script src="parlour.all.js"></script>${tags.join('')}`),
    };
    const [browser, server] = await Promise.all([
      launchChromium(),
      serve({ folder: 'dist/cdn', pages }),
    ]);
    context.after(() => Promise.all([browser.close(), server.close()]));
    const page = await openPage(browser, server.origin);
    const opened = await page.evaluate(async () => {
      const games = [...document.body.children];
      await Promise.all(games.map(({ ready }) => ready));
      return games.filter(({ state }) => state).length;
    });
    const errors = await page.evaluate(() =>
      window.errors.filter((message) => !message.includes('keep your progress')),
    );
    assert.deepEqual([opened, errors, page.problems], [tags.length, [], []]);
  });
});

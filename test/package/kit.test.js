import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'vite';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { htmlPage, serve } from '../../scripts/serve.mjs';
import { npm, packTarball, scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';

const folder = scratchFolder();
const installed = join(folder, 'node_modules/parlour-elements');
const write = (name, text) => writeFileSync(join(folder, name), text);

const TYPED_USE = `
  import { defineGame, html } from 'parlour-elements/kit';
  import './examples/four-in-a-row/index.js';

  const four = document.createElement('four-in-a-row');
  four.addEventListener('game-end', ({ detail }) => detail.record.moves[0].column.toFixed());
  four.play({ type: 'drop', column: 1 }).cells.at(0);
  four.strength = 'sharp';
  // @ts-expect-error
  four.strength = 'hard';
  // @ts-expect-error
  four.play({ type: 'lift', column: 1 });

  const Count = defineGame({
    tag: 'count-up',
    rules: {
      game: 'count',
      version: 1,
      start: () => ({ total: 0 }),
      legalMoves: () => [{ type: 'add', count: 1 }],
      play: (state, move) => ({ total: state.total + move.count }),
      score: (state) => state.total,
      outcome: (state) => (state.total < 5 ? 'playing' : 'won'),
    },
    texts: { title: 'Count', goal: 'Reach 5.' },
    render: ({ state, play }) => html\`<button @click=\${() => play({ type: 'add', count: 1 })}>\${state.total}</button>\`,
  });
  new Count().state?.total.toFixed();
  // @ts-expect-error
  new Count().play({ type: 'add', count: 'one' });
`;

describe("the kit's examples, with the tarball outside the checkout", () => {
  let browser;

  before(async () => {
    write('package.json', '{ "type": "module" }');
    npm(folder, 'install', '--prefer-offline', packTarball(folder));
    cpSync(join(installed, 'examples'), join(folder, 'examples'), { recursive: true });
    browser = await launchChromium();
  });

  after(() => browser?.close());

  async function pressAndReload(page, tag, moves) {
    await awaitGame(page, tag);
    await (await awaitPart(page, '[data-cell="3"]')).click();
    await page.waitForFunction((count) => window.game.record.moves.length === count, {}, moves);
    await page.evaluate(() => window.game.saved);
    await page.reload();
    await awaitGame(page, tag);
    assert.equal(await page.evaluate(() => window.game.record.moves.length), moves);
    await (await awaitPart(page, '[data-action=help]')).click();
    await awaitPart(page, 'dialog[open]');
    assert.deepEqual(page.problems, []);
  }

  it('infer their types from the rules, through to the element', () => {
    write('use.ts', TYPED_USE);
    const flags = '--noEmit --strict --target es2023 --module nodenext --skipLibCheck'.split(' ');
    const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
    const { stdout, status } = spawnSync(process.execPath, [compiler, ...flags, 'use.ts'], {
      cwd: folder,
      encoding: 'utf8',
    });
    assert.equal(status, 0, stdout);
  });

  it('pass checkRules in Node', async () => {
    write(
      'check.js',
      `import { checkRules } from 'parlour-elements/kit';
      import { LightsOut } from './examples/lights-out.js';
      import { rules } from './examples/four-in-a-row/rules.ts';
      console.log(JSON.stringify([LightsOut.rules, rules].flatMap((one) => checkRules(one, { games: 4, moves: 50 }))));`,
    );
    await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build: { ssr: 'check.js', outDir: 'server' },
    });
    assert.equal(
      String(execFileSync(process.execPath, ['server/check.js'], { cwd: folder })).trim(),
      '[]',
    );
  });

  it('build with Vite, play and resume', async (context) => {
    write(
      'index.html',
      htmlPage(`<script type="module" src="/examples/lights-out.js"></script>
      <script type="module" src="/examples/four-in-a-row/index.ts"></script>
      <lights-out></lights-out><four-in-a-row></four-in-a-row>`),
    );
    await build({ root: folder, configFile: false, logLevel: 'error' });
    const site = await serve({ folder: join(folder, 'dist') });
    context.after(() => site.close());
    await pressAndReload(await openPage(browser, site.origin), 'lights-out', 1);
    await pressAndReload(await openPage(browser, site.origin), 'four-in-a-row', 2);
  });

  it('need no build step, beside the loader and on its games page', async (context) => {
    const source = readFileSync(join(folder, 'examples/lights-out.js'), 'utf8');
    const pages = {
      '/lights-out.js': source.replace('parlour-elements/kit', './kit.js'),
      '/': htmlPage(`<script src="parlour.js"></script><script type="module" src="lights-out.js"></script>
        <lights-out></lights-out><parlour-today games="qombi, lights-out"></parlour-today>`),
    };
    const site = await serve({ folder: join(installed, 'dist/cdn'), pages });
    context.after(() => site.close());
    const page = await openPage(browser, site.origin);
    await pressAndReload(page, 'lights-out', 1);
    await awaitGame(page, 'parlour-today');
    await awaitPart(page, '[data-game=lights-out]');
  });

  it('are what the tutorial shows', () => {
    const example = readFileSync('examples/lights-out.js', 'utf8');
    assert.ok(readFileSync('docs/kit.md', 'utf8').includes(example));
  });
});

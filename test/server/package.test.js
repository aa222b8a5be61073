import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/browsers/chromium.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { freePort, htmlPage, serve } from '../../scripts/serve.mjs';
import { roomGames } from '../../src/referee.ts';
import { snippets } from '../support/docs.js';
import { npm, packTarball, scratchFolder } from '../support/package.js';
import { awaitGame, awaitPart, openPage } from '../support/pages.js';
import { newSqlite, openSqlite } from '../support/server/databases.js';
import { playSeat, visit } from '../support/server/guests.js';
import { bearer, SECRET, startServer } from '../support/server/process.js';
import { makeContest } from '../support/server/entrants.js';
import { until } from '../support/server/until.js';

const guideScript = (word) =>
  snippets('js', { withServer: true }).find(({ code }) => code.includes(word)).code;

describe('the server’s tarball, installed outside the checkout, and its guides', () => {
  const folder = scratchFolder();
  let browser, site, server;

  before(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const tarballs = [packTarball(folder), packTarball(folder, join(ROOT, 'server'))];
    // With no script run, nothing can have been compiled.
    npm(folder, 'install', '--prefer-offline', '--ignore-scripts', ...tarballs);
    [browser, site] = await Promise.all([launchChromium(), serve({})]);
    server = await startServer(
      newSqlite(),
      ['--origin', site.origin],
      [join(folder, 'node_modules/.bin/parlour-server')],
    );
  });

  after(() => Promise.all([browser?.close(), site?.close(), server?.stop()]));

  async function expectDemonstration(url) {
    const page = await openPage(browser, url);
    await page.$eval('parlour-leaderboard', (board) => board.scrollIntoView());
    await awaitGame(page, 'parlour-leaderboard');
    assert.match(
      await page.$eval('>>> .leaderboard', (board) => board.textContent),
      /Nobody is on this board/,
    );
    await awaitGame(page, 'quimbee-table');
    await page.evaluate(() => window.game.openRoom().then(() => window.game.startRoom()));
    await page.evaluate(() => window.game.send({ type: 'roll' }));
    assert.deepEqual([await page.evaluate(() => window.game.state.rolls), page.problems], [1, []]);
  }

  it('has a command that serves the demonstration', () => expectDemonstration(server.origin));

  it('lets caches keep the parts, but neither the loader nor a part that is missing', async () => {
    const { qombi } = await (await fetch(`${server.origin}/preload.json`)).json();
    const isKept = async (path) =>
      /immutable/.test((await fetch(`${server.origin}/${path}`)).headers.get('cache-control'));
    assert.deepEqual(await Promise.all([qombi[0], 'parlour.js', 'parts/gone.js'].map(isKept)), [
      true,
      false,
      false,
    ]);
  });

  it('can be mounted as the guide says', async (context) => {
    const port = await freePort();
    writeFileSync(join(folder, 'app.js'), guideScript('createParlourServer'));
    const app = spawn(process.execPath, ['app.js'], {
      cwd: folder,
      env: { PORT: port },
      stdio: 'ignore',
    });
    context.after(() => app.kill());
    const origin = `http://127.0.0.1:${port}`;
    assert.equal(await until(async () => (await fetch(origin)).text()), 'Your own pages');
    await expectDemonstration(`${origin}/parlour/`);
  });

  it('takes the guide’s token', async () => {
    writeFileSync(join(folder, 'token.js'), guideScript('SignJWT'));
    process.env.PARLOUR_SECRET = SECRET;
    const { tokenFor } = await import(pathToFileURL(join(folder, 'token.js')));
    assert.equal(
      (await server.call('GET /me', `Bearer ${await tokenFor({ id: 7, name: 'Ada' })}`)).name,
      'Ada',
    );
  });

  it('runs the guides’ markup, and their script for a room', async () => {
    let page;
    await makeContest(server, { game: 'qombi' }, 'new-year');
    for (const { code } of snippets('html', { withServer: true }).toSorted(
      (one, other) => one.path.includes('rooms') - other.path.includes('rooms'),
    )) {
      site.pages['/'] = htmlPage(code.replaceAll('https://games.example.org', server.origin));
      page = await openPage(browser, site.origin);
      for (const tag of code.match(/(?<=<)\w+-\w+/g)) await awaitGame(page, tag);
      assert.deepEqual(page.problems, []);
    }
    await page.evaluate(`(async () => { ${guideScript('openRoom')} })()`);
    await awaitPart(page, '[data-pile=passing] .card');
  });
});

describe('a database of the first release', () => {
  it('opens with its board, its progress, its ban and its room', async (context) => {
    const database = newSqlite();
    const file = openSqlite(database.folder);
    file.exec(readFileSync('test/fixtures/server/1.sql', 'utf8'));
    file.close();
    const expected = JSON.parse(readFileSync('test/fixtures/server/1.json', 'utf8'));
    const server = await startServer(database, ['--room-days', 1e6]);
    context.after(() => server.stop());
    const authorization = bearer({ sub: 'kept' });
    for (const [path, answer] of Object.entries(expected.answers)) {
      if (path.startsWith('/progress')) {
        const { items } = await server.call('POST /sync', authorization, { since: 0, items: [] });
        assert.deepEqual(
          items.map(({ text }) => JSON.parse(text)),
          [answer.data],
        );
      } else {
        // The last bar then ended past the best result.
        if (answer.spread) answer.spread.at(-1).to = answer.top[0].feat.value;
        assert.deepEqual(await server.call(`GET ${path}`, authorization), answer);
      }
    }
    assert.equal(
      (await server.call('PUT /me', authorization, { name: 'Banned' })).code,
      'banned-name',
    );
    const stay = await visit(server, expected.room, (await roomGames()).get('hearts').seating, {
      authorization,
    });
    context.after(() => stay.client.disconnect());
    assert.deepEqual([stay.seat, stay.match.state], [0, expected.view]);
    await playSeat(stay, () => stay.acknowledged.length > 3);
  });
});

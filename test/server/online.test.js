import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { awaitGame, awaitPart } from '../support/pages.js';
import { bearer, guest } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { awaitText, press, textOf, useSite } from '../support/server/site.js';
import { until } from '../support/server/until.js';

const daily = (tag, more = '') => `<${tag} daily="UTC" server="SERVER" ${more}></${tag}>`;
const tokenFor = (sub) => `token="${bearer({ sub, name: sub }).split(' ')[1]}"`;

/** Plays the page's game to its end, and gives the score. */
function finish(page) {
  return page.evaluate(async () => {
    const { game } = window;
    for (let moves; (moves = game.legalMoves()).length;) {
      const usual = moves.find(({ type }) => ['refill', 'finish', 'exchange'].includes(type));
      game.play(usual ?? moves.at(-1));
    }
    await game.saved;
    return game.score;
  });
}

describe('games with a server', () => {
  const site = useSite();
  const board = (game, series) => site.server.call(`GET /boards/${game}/${TODAY}?series=${series}`);
  const callsOf = (page) => page.requests.filter((request) => request.includes(site.server.origin));

  async function fillBoard(series, count) {
    const games = await Promise.all(
      Array.from({ length: count }, (_, player) => playDaily('quimbee', { series, player })),
    );
    for (const [index, { record }] of games.entries())
      await site.server.call('POST /entries', guest(), { name: `<b>${index}`, record });
    return games.map(({ score }) => score);
  }

  it('load none of its code unless `server` is set', async (context) => {
    const sources = async (markup) => {
      const page = await site.open(context, site.publish(markup), 'quimbee-table');
      await finish(page);
      await awaitPart(page, '.ending');
      await page.waitForNetworkIdle({ idleTime: 200 });
      const scripts = page.requests.filter((request) => request.endsWith('.js'));
      return (
        await Promise.all(scripts.map(async (request) => (await fetch(request.slice(4))).text()))
      ).join();
    };
    assert.doesNotMatch(await sources('<quimbee-table daily></quimbee-table>'), /Guest |WebSocket/);
    assert.match(await sources(daily('quimbee-table')), /Guest /);
  });

  it('send nothing before a guest agrees, then rank them, and delete their data when asked', async (context) => {
    const others = await fillBoard('guest', 9);
    const page = await site.open(
      context,
      site.publish(daily('quimbee-table', 'seed="guest"')),
      'quimbee-table',
    );
    const score = await finish(page);
    await awaitText(page, '.ranked', /See how you compare/);
    assert.deepEqual(callsOf(page), []);
    await press(page, '.ranked button');
    await awaitText(page, 'dialog', /9 players/);
    await page.keyboard.type(`${'x'.repeat(25)}\n`);
    await awaitText(page, '.name-form', /1 to 24 characters/);
    assert.ok(callsOf(page).every((call) => call.startsWith('GET')));
    await page.click('>>> .name-form input', { count: 3 });
    await page.keyboard.type('<u>Ada');
    await press(page, '[data-action=name]');
    await awaitText(page, 'dialog [aria-current]', new RegExp(`<u>Ada you ${score}`));
    const percent = Math.floor((100 * others.filter((other) => other < score).length) / 9);
    await awaitText(
      page,
      '.ranked',
      percent ? new RegExp(`Better than ${percent}% of today’s players`) : /Place \d+ of 10/,
    );
    await press(page, '[data-action=deleteData]');
    await press(page, '[data-action=delete]');
    await awaitText(page, 'dialog', /9 players.*is deleted/);
    assert.deepEqual(page.problems, []);
  });

  it('show the standing on the games page and in a leaderboard beside it', async (context) => {
    await fillBoard('page', 6);
    const attributes = 'seed="page" player-name="Ada"';
    const markup =
      daily('parlour-today', `games="quimbee" ${attributes}`) +
      daily('parlour-leaderboard', `game="Quimbee" ${attributes}`) +
      daily('parlour-leaderboard', 'storage-key="guest"');
    const page = await site.open(context, site.publish(markup), 'parlour-today');
    await awaitGame(page, 'parlour-leaderboard');
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
    await press(page, '.card');
    await awaitGame(page, 'parlour-today');
    await awaitPart(page, 'quimbee-table:defined');
    await page.evaluate(
      () => (window.game = window.game.shadowRoot.querySelector('quimbee-table')).ready,
    );
    await finish(page);
    await awaitGame(page, 'parlour-leaderboard');
    await awaitText(page, '[aria-current]', /Ada you/);
    const standing = await textOf(page, '.standing b');
    await page.goBack();
    await awaitGame(page, 'parlour-today');
    await awaitText(page, '.summary small', new RegExp(standing));
    assert.deepEqual([(await board('quimbee', 'page')).total, page.problems], [7, []]);
  });

  it('say what is wrong with a leaderboard’s attributes', async (context) => {
    const cases = [
      ['', /needs the attribute server/],
      ['server="SERVER" game="chess"', /game="chess"/],
      ['server="SERVER" day="2099-01-01"', /day="2099-01-01"/],
      ['server="javascript:1"', /Expected an address/],
    ];
    for (const [attributes, cause] of cases) {
      const page = await site.open(
        context,
        site.publish(`<parlour-leaderboard ${attributes}></parlour-leaderboard>`),
        'parlour-leaderboard',
      );
      assert.match(await textOf(page, '.body'), cause);
      assert.deepEqual(await page.evaluate(() => window.heard.map(({ code }) => code)), [
        'bad-attribute',
      ]);
    }
  });

  it('ask a signed-in user for a name only if the server finds none in their token', async (context) => {
    const open = (attributes) =>
      site.open(
        context,
        site.publish(`<parlour-leaderboard ${attributes}></parlour-leaderboard>`),
        'parlour-leaderboard',
      );
    const nameless = await open(
      `server="SERVER" token="${bearer({ sub: 'nameless' }).split(' ')[1]}"`,
    );
    await awaitPart(nameless, '.name-form');
    const unanswered = await open(`server="/nowhere" ${tokenFor('Ada')}`);
    await awaitText(unanswered, '.empty', /Try again/);
    assert.equal(await unanswered.$('>>> .joining'), null);
  });

  it('let no link to the frame page name another server, or a player', async (context) => {
    const query = new URLSearchParams({
      game: 'qombi',
      server: site.server.origin,
      token: 'a.b.c',
      'player-name': 'A',
      playername: 'A',
      seed: 'kept',
    });
    const page = await site.open(
      context,
      `${site.files.origin}/dist/cdn/embed.html?${query}`,
      'qombi-game',
    );
    assert.deepEqual(await page.evaluate(() => window.game.getAttributeNames()), ['seed']);
  });

  const TROUBLES = {
    down: (request) => request.socket.destroy(),
    slow: () => undefined,
    'answering nonsense': (_, response) => response.end('{"isNew":"maybe","top":7}'),
    'a proxy’s error page': (_, response) => response.writeHead(502).end('<h1>Bad gateway'),
  };
  for (const [name, answer] of Object.entries(TROUBLES)) {
    it(`play on while it is ${name}, and catch up later`, async (context) => {
      const series = name.split(' ')[0];
      const page = await site.open(
        context,
        site.publish(daily('qombi-game', `seed="${series}" player-name="Ada"`)),
        'qombi-game',
      );
      await page.waitForNetworkIdle({ idleTime: 300 });
      await site.server.stop();
      let calls = 0;
      const stand = createServer((request, response) => {
        response
          .setHeader('access-control-allow-origin', '*')
          .setHeader('access-control-allow-headers', 'authorization, content-type');
        if (request.method === 'OPTIONS') return response.end();
        calls++;
        answer(request, response);
      });
      await once(stand.listen(site.server.port, '127.0.0.1'), 'listening');
      let score;
      try {
        score = await finish(page);
        await until(() => calls);
        await awaitText(page, '.ranked', name === 'slow' ? /Sending/ : /will be sent later/);
        if (name === 'down') await page.reload();
      } finally {
        stand.close().closeAllConnections();
        await site.start();
      }
      assert.equal(
        (await until(async () => (await board('qombi', series)).top[0])).feat.value,
        score,
      );
    });
  }

  it('keep everything that two devices of one user played offline', async (context) => {
    const url = site.publish(
      daily('quimbee-table', tokenFor('ada')) +
        daily('qombi-game', tokenFor('ada')) +
        `<marbles-board server="SERVER" ${tokenFor('ada')}></marbles-board>`,
    );
    const open = async () => {
      const page = await site.open(context, url, 'quimbee-table', { width: 1000, height: 2200 });
      for (const tag of ['qombi-game', 'marbles-board']) await awaitGame(page, tag);
      await page.waitForNetworkIdle({ idleTime: 300 });
      await page.setOfflineMode(true);
      return page;
    };
    const [phone, desk] = [await open(), await open()];
    await phone.evaluate(() => window.game.send(window.game.legalMoves()[0]));
    await awaitGame(phone, 'quimbee-table');
    await awaitGame(desk, 'qombi-game');
    const scores = { quimbee: await finish(phone), qombi: await finish(desk) };
    const moves = (page) =>
      page.$eval(
        'marbles-board',
        async (game) => (
          await game.ready,
          game.record.moves.filter(({ type }) => type !== 'tick').length
        ),
      );
    const scoresOf = async (page) =>
      Object.fromEntries(
        (
          await page.evaluate(() =>
            window.Parlour.readDailies({ timeZone: 'UTC', token: window.game.token }),
          )
        ).map(({ game, days }) => [game, days[TODAY]?.score]),
      );
    await Promise.all([phone, desk].map((page) => page.setOfflineMode(false)));
    for (const page of [desk, phone]) {
      await until(async () => {
        await page.evaluate(() => dispatchEvent(new Event('online')));
        return (
          Object.values(await scoresOf(page)).filter((score) => score !== undefined).length === 2 &&
          (await moves(page)) === 1
        );
      });
      assert.deepEqual(await scoresOf(page), scores);
    }
    const stranger = await site.open(
      context,
      site.publish(daily('qombi-game', tokenFor('ben'))),
      'qombi-game',
    );
    await stranger.waitForNetworkIdle({ idleTime: 300 });
    assert.deepEqual(await scoresOf(stranger), {});
  });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import papaparse from 'papaparse';
import { roomGames } from '../../dist/referee.js';
import { verify } from '../../dist/rules.js';
import { awaitGame, awaitPart } from '../support/pages.js';
import { violationsIn } from '../support/server/axe.js';
import { query } from '../support/server/databases.js';
import { attempt, inSeconds, makeContest, OWNER, playAttempt } from '../support/server/entrants.js';
import { playCards, playDice } from '../support/server/hands.js';
import { HIDDEN_DIGIT, HiddenDigit, writeOwnGames } from '../support/server/own-games.js';
import { bearer, guest, operate } from '../support/server/process.js';
import { daysFromToday, playDaily, TODAY } from '../support/server/records.js';
import { awaitText, find, press, textOf, useSite } from '../support/server/site.js';
import { until } from '../support/server/until.js';

await roomGames({ HiddenDigit });

const PHONE = { width: 360, height: 700 };

const tokenOf = (claims) => bearer(claims).split(' ')[1];
const errorsOf = (page) =>
  page.evaluate(() => window.heard.filter(({ type }) => type === 'game-error'));
const actionsOf = (page) =>
  page.$$eval('>>> .toolbar [data-action]', (all) => all.map(({ dataset }) => dataset.action));

describe('a contest in browsers', () => {
  const site = useSite({ games: writeOwnGames });
  const openDesk = (context, viewport) =>
    site.open(
      context,
      operate(site.database, 'desk', '--url', site.server.origin).stdout.trim(),
      'parlour-desk',
      viewport,
    );

  it('goes from the desk’s form to the CSV, through a killed server', async (context) => {
    const desk = await openDesk(context);
    await press(desk, '[data-tab=Contests]');
    await press(desk, '[data-action=new-contest]');
    await (await find(desk, '[name=title]')).type('Dice <b>Cup</b>');
    await desk.select('>>> [name=game]', 'quimbee');
    assert.deepEqual(await violationsIn(desk), []);
    await desk.click('>>> [data-action=save]', { count: 2 });
    await awaitPart(desk, 'textarea');
    const code = (await desk.$eval('>>> textarea', ({ value }) => value)).split('\n')[1];
    assert.deepEqual(
      [desk.url(), (await query(site.database, 'select * from parlour_contests')).length],
      [`${site.server.origin}/desk`, 1],
    );

    const stranger = await site.open(context, site.publish(code), 'quimbee-table');
    assert.match(
      await textOf(stranger, '.contest'),
      /Dice <b>Cup<\/b>.*one attempt.*Sign in to enter/,
    );
    assert.ok(!stranger.requests.some((request) => /desk/.test(request)));
    await stranger.close();

    const url = site.publish(
      code.replace('>', ` token="${tokenOf({ sub: '42', name: '=Ada' })}">`),
    );
    const phone = await site.open(context, url, 'quimbee-table', PHONE);
    assert.deepEqual(await violationsIn(phone), []);
    await press(phone, '[data-action=start]');
    await playDice(phone, () => phone.evaluate(() => window.game.state.round > 1));
    await phone.keyboard.press('Space');
    await phone.waitForFunction(() => window.game.state.rolls);
    await site.server.stop('SIGKILL');
    await playDice(phone, () => phone.evaluate(() => window.game.state.round > 2));
    await awaitText(phone, '.banner', /Your moves are kept/);
    await phone.evaluate(() => window.game.saved);
    await site.start();
    await phone.reload();
    await awaitGame(phone, 'quimbee-table');
    await phone.waitForFunction(() => window.game.state.round === 3);
    await phone.close();

    const laptop = await site.open(context, url, 'quimbee-table');
    await laptop.waitForFunction(() => window.game.state.round === 3);
    await laptop.focus('>>> [data-focus]');
    await playDice(laptop);
    await awaitText(laptop, '.ending', /Place 1 of 1.*Replays open/);
    assert.deepEqual(
      [await laptop.evaluate(() => window.game.record.seed), await errorsOf(laptop)],
      ['', []],
    );

    await desk.bringToFront();
    await press(desk, '[data-action=close]');
    await press(desk, 'dialog [data-action=yes]');
    await awaitText(desk, '.rows', /=Ada id 42.*Replay/);
    const session = await site.browser.target().createCDPSession();
    const downloads = {
      behavior: 'allow',
      downloadPath: site.database.folder,
      browserContextId: desk.browserContext().id,
    };
    await session.send('Browser.setDownloadBehavior', downloads);
    await press(desk, '[data-action=csv]');
    const file = join(site.database.folder, `parlour-${/contest="(.*?)"/.exec(code)[1]}.csv`);
    const [row] = papaparse.parse(await until(() => readFileSync(file, 'utf8')), {
      header: true,
    }).data;
    await laptop.reload();
    await awaitGame(laptop, 'quimbee-table');
    const { score } = verify(await laptop.evaluate(() => window.game.record));
    assert.deepEqual(
      [row.place, row.name, row['id on the site'], +row.result],
      ['1', "'=Ada", '42', score],
    );
    await press(desk, '[data-action=replay]');
    await desk.waitForFunction(
      (points) => window.game.shadowRoot.querySelector('quimbee-table')?.score === points,
      { polling: 50 },
      score,
    );
    assert.deepEqual(desk.problems, []);
  });

  /** How to make one move by real input in each. */
  const FIRST_MOVES = {
    qombi: [
      'qombi-game',
      async (page) => {
        for (const place of [1, 2, 3, 3]) await page.click(`>>> .place:nth-child(${place})`);
      },
    ],
    mines: ['lumine-sweeper', (page) => page.click('>>> [data-face=covered]', { button: 'right' })],
    marbles: [
      'marbles-board',
      (page) => page.evaluate(() => window.game.send(window.game.legalMoves()[0])),
    ],
    klondike: ['card-table', (page) => page.keyboard.press('d')],
    memory: ['card-table', (page) => page.click('>>> [data-pile=place1] .card')],
    hearts: [
      'card-table',
      (page) => playCards(page, () => page.evaluate(() => window.game.state.piles.passing?.length)),
    ],
    'hidden-digit': ['hidden-digit', (page) => page.click('>>> [data-digit]')],
  };

  for (const [game, [tag, move]] of Object.entries(FIRST_MOVES)) {
    it(`of ${game} is played with no pause, hint or restart, and replayed after the close`, async (context) => {
      const contest = await makeContest(site.server, {
        game,
        options: { mines: { sweeper: false }, qombi: { timed: true } }[game],
      });
      const own =
        game === tag
          ? `<script type="module">${HIDDEN_DIGIT.replace('KIT', '/dist/cdn/kit.js')}</script>`
          : '';
      const page = await site.open(
        context,
        site.publish(`${own}<${tag} contest="${contest.id}" server="SERVER"></${tag}>`),
        tag,
        PHONE,
      );
      await (await find(page, '.name-form input')).type('Gil\n');
      await awaitPart(page, '.contest-banner');
      await sleep(470);
      await page.evaluate(() =>
        window.game.addEventListener('game-move', () => (window.hasMoved = true)),
      );
      await move(page);
      await page.waitForFunction(() => window.hasMoved);
      await page.evaluate(() => window.game.pause());
      const forbidden = (await actionsOf(page)).filter((id) =>
        /pause|hint|restart|new-game/.test(id),
      );
      assert.deepEqual(
        [forbidden, await page.evaluate(() => window.game.paused), await errorsOf(page)],
        [[], false, []],
      );

      const rival = await attempt(context, site.server, contest, guest(), { name: 'Rival' });
      await playAttempt(rival, tag === 'card-table' ? 0 : Infinity);
      if (!rival.match.isOver) await rival.match.send({ type: 'resign' });
      await site.server.call(`POST /contests/${contest.id}/close`, OWNER);
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await awaitText(page, '.stage', /final/);
      if (await page.$('>>> .ending')) await press(page, '.ending [data-action=standings]');
      await press(page, '[data-action=replay-of]');
      await awaitPart(page, '.replay');
      await page.$eval('>>> .replay > button:last-child', (button) => button.click());
      await awaitText(page, '.stage', /final/);
      assert.deepEqual(page.problems, []);
    });
  }

  it('opens by itself, asks before it is given up, and shows in a leaderboard', async (context) => {
    const { id } = await makeContest(site.server, { game: 'freecell', opens: inSeconds(3) });
    const markup = `<card-table lang="de" contest="${id}" player-name="Ute" server="SERVER"></card-table>`;
    const page = await site.open(context, site.publish(markup), 'card-table');
    await awaitPart(page, '[data-action=start]');
    await page.evaluate(() => Promise.all([window.game.startRoom(), window.game.startRoom()]));
    await press(page, '[data-action=give-up]');
    await awaitText(page, 'dialog', /einzigen Versuch/);
    await press(page, 'dialog .primary');
    await awaitText(page, '.ending', /Platz 1 von 1/);
    const board = await site.open(
      context,
      site.publish(`<parlour-leaderboard contest="${id}" server="SERVER"></parlour-leaderboard>`),
      'parlour-leaderboard',
    );
    assert.match(await textOf(board, '.frame'), /^Cup Leaderboard.*Ute not won/);
  });

  it('that does not exist, or is of another element, is told to player and page', async (context) => {
    const { id } = await makeContest(site.server);
    for (const [wanted, message] of [
      ['none', /no such contest/],
      [id, /played in <qombi-game>/],
    ]) {
      const page = await site.open(
        context,
        site.publish(`<quimbee-table contest="${wanted}" server="SERVER"></quimbee-table>`),
        'quimbee-table',
      );
      assert.match(await textOf(page, '.contest'), message);
      assert.match((await errorsOf(page)).map((error) => error.message).join(), message);
    }
  });

  it('has a desk that is closed to a player, and that moderates on a phone', async (context) => {
    const closed = await site.open(
      context,
      site.publish(
        `<parlour-desk server="SERVER" token="${tokenOf({ sub: 'reader' })}"></parlour-desk>`,
      ),
      'parlour-desk',
    );
    assert.match(await textOf(closed, '.frame'), /^Desk This desk is for the site’s owner/);
    await site.server.call('POST /entries', guest(), {
      name: '<i>Pest</i>',
      ...(await playDaily('quimbee')),
    });
    const desk = await openDesk(context, PHONE);
    const total = async () => (await site.server.call(`GET /boards/quimbee/${TODAY}`)).total;
    await press(desk, '[data-tab=Boards]');
    await awaitText(desk, '.rows', /<i>Pest<\/i> guest/);
    await desk.click('>>> [data-action=remove]');
    await awaitText(desk, '.rows', /Removed/);
    assert.deepEqual([await total(), await violationsIn(desk)], [0, []]);
    await press(desk, '.rows [data-action=undo]');
    await press(desk, '[data-action=ban]');
    await awaitText(desk, '.rows', /Banned/);
    await press(desk, '[data-action=undo-last]');
    await until(async () => (await total()) === 1);
    await press(desk, '[data-tab=Words]');
    await (await find(desk, '[name=blocked]')).type('pest\n');
    await awaitText(desk, '.lists', /pest Take off/);
    assert.deepEqual(await violationsIn(desk), []);
    await press(desk, '[data-tab=Log]');
    await awaitText(
      desk,
      '.log',
      /Blocked the word “pest”.*Lifted.*Banned.*Put “<i>Pest<\/i>” back.*Removed/,
    );
    assert.ok(await desk.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  it('names last week’s winner on a weekly board', async (context) => {
    await site.server.call('POST /entries', guest(), {
      name: 'Wes',
      ...(await playDaily('qombi')),
    });
    await query(
      site.database,
      `update parlour_entries set board = replace(board, '${TODAY}', '${daysFromToday(-7)}') where board like '%qombi%' returning 1`,
    );
    await query(
      site.database,
      `update parlour_tallies set board = replace(board, '${TODAY}', '${daysFromToday(-7)}') where board like '%qombi%' returning 1`,
    );
    await site.server.call('POST /entries', guest(), {
      name: 'Now',
      ...(await playDaily('qombi')),
    });
    const page = await site.open(
      context,
      site.publish(
        '<parlour-leaderboard period="week" daily="UTC" server="SERVER"></parlour-leaderboard>',
      ),
      'parlour-leaderboard',
    );
    assert.match(await textOf(page, '.frame'), /Last week’s winner: .Wes..*Now 100 points/);
  });
});

describe('count-plays', () => {
  const site = useSite();
  const figures = async () =>
    (
      await site.server.call(
        `GET /desk/figures?from=${daysFromToday(-1)}&to=${daysFromToday(1)}`,
        OWNER,
      )
    ).total;

  async function playMemory(page) {
    await page.evaluate(() => window.game.newGame());
    const places = await page.evaluate(() =>
      Object.entries(window.game.state.piles)
        .sort((one, other) => one[1][0].id - other[1][0].id)
        .map(([name]) => name),
    );
    await sleep(470);
    for (const place of places) await page.click(`>>> [data-pile=${place}] .card`);
    await awaitPart(page, '.ending');
  }

  it('is off by default: nothing is sent', async (context) => {
    const page = await site.open(
      context,
      site.publish('<card-table game="memory" pairs="2" server="SERVER"></card-table>'),
      'card-table',
    );
    await playMemory(page);
    assert.deepEqual(
      page.requests.filter((request) => request.includes(site.server.origin)),
      [],
    );
  });

  it('sends no identifier, and an offline count later and once, which the desk then charts', async (context) => {
    const markup = `<card-table game="memory" pairs="2" server="SERVER" count-plays token="${tokenOf({ sub: 'counted' })}"></card-table>`;
    const page = await site.open(context, site.publish(markup), 'card-table');
    const sent = [];
    page.on(
      'request',
      (request) => /POST.*counts/.test(request.method() + request.url()) && sent.push(request),
    );
    await playMemory(page);
    await until(async () => (await figures()).finishes === 1);
    await site.server.stop();
    await playMemory(page);
    await page.evaluate(async () => {
      await window.game.newGame();
      window.game.play(window.game.legalMoves()[0]);
      await window.game.newGame();
      await window.game.saved;
    });
    await page.goto('about:blank');
    await site.start();
    await page.goto(site.publish('<parlour-today server="SERVER" count-plays></parlour-today>'));
    await until(async () => (await figures()).starts === 3);
    for (const request of sent)
      await site.server.call('POST /counts', undefined, request.postData());
    const { starts, finishes, players } = await figures();
    assert.deepEqual([starts, finishes, players], [3, 2, 1]);
    for (const request of sent) {
      const { counts, ...rest } = JSON.parse(request.postData());
      assert.deepEqual([request.headers().authorization, Object.keys(rest)], [undefined, ['id']]);
      assert.deepEqual(
        counts.flatMap(Object.keys).filter((key) => !/^(kind|day|game|seconds)$/.test(key)),
        [],
      );
    }
    const desk = await site.open(
      context,
      site.publish(`<parlour-desk server="SERVER" token="${OWNER.split(' ')[1]}"></parlour-desk>`),
      'parlour-desk',
    );
    assert.match(await textOf(desk, '.tiles'), /^Starts ?3 ?Finishes ?2 ?Finished ?67%/);
    assert.deepEqual([(await desk.$$('>>> .chart')).length, await violationsIn(desk)], [4, []]);
  });
});

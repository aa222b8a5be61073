import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dailyGame } from '../../dist/daily.js';
import { sudoku, verify } from '../../dist/rules.js';
import { exampleModule } from '../../scripts/build/examples.mjs';
import { sudoku as subject } from '../subjects/sudoku.js';
import { awaitGame } from '../support/pages.js';
import { CRAZY_EIGHTS, crazyEights } from '../support/server/crazy-eights.js';
import { attempt, makeContest, OWNER } from '../support/server/entrants.js';
import { guest } from '../support/server/process.js';
import { TODAY } from '../support/server/records.js';
import { awaitText, find, press, useSite } from '../support/server/site.js';
import { until } from '../support/server/until.js';

const quillet = await exampleModule('quillet');
const QUILLET = '<script type="module" src="/dist/cdn/quillet.js"></script>';

function writeGames(folder) {
  const path = join(folder, 'games.mjs');
  writeFileSync(
    path,
    quillet.replaceAll('./kit.js', pathToFileURL('dist/kit.js').href) + CRAZY_EIGHTS,
  );
  return path;
}

describe('a server with a site’s own games', () => {
  const site = useSite({
    games: writeGames,
    flags: (origin) => [
      `--puzzles=quillet-game=${origin}/words.csv`,
      `--puzzles=quillet-game/late=${origin}/late.csv`,
    ],
  });

  function open(context, markup, tag) {
    Object.assign(site.files.pages, {
      '/dist/cdn/quillet.js': quillet,
      '/crazy-eights.js': CRAZY_EIGHTS,
      '/words.csv': `day,word\n${TODAY},otter`,
    });
    return site.open(context, site.publish(markup), tag);
  }

  async function type(page, text) {
    await press(page, '.lines');
    await page.keyboard.type(text, { delay: 10 });
  }

  it('ranks the day’s word, and names game and unit where the game is not defined', async (context) => {
    for (const [name, text] of Object.entries({ Bo: 'lemon\notter\n', Ada: 'otter\n' })) {
      const page = await open(
        context,
        `${QUILLET}<quillet-game daily="UTC" puzzles="/words.csv" player-name="${name}" server="SERVER"></quillet-game>`,
        'quillet-game',
      );
      await type(page, text);
      await awaitText(page, '.ranked', name === 'Bo' ? /First on the board/ : /Better than 100%/);
    }
    const board = await open(
      context,
      '<parlour-leaderboard lang="de" daily="UTC" game="quillet-game" options="puzzles" server="SERVER"></parlour-leaderboard>',
      'parlour-leaderboard',
    );
    await awaitText(board, '.frame', /Quillet.*1 Ada 1 Versuch 2 Bo 2 Versuche/);
    assert.equal((await site.server.call(`GET /boards/quillet-game/${TODAY}`)).total, 0);

    const desk = await open(
      context,
      `<parlour-desk server="SERVER" token="${OWNER.slice(7)}"></parlour-desk>`,
      'parlour-desk',
    );
    await press(desk, '[data-tab=Boards]');
    await awaitText(desk, '.rows', /Ada.*1 guess.*Bo.*2 guesses/);
  });

  it('ranks on the board that the host’s options name, also if the day’s row overrules them', async (context) => {
    const page = await open(
      context,
      `${QUILLET}<quillet-game daily="UTC" seed="both" word="maple" puzzles="/words.csv" player-name="Flo" server="SERVER"></quillet-game>`,
      'quillet-game',
    );
    await type(page, 'otter\n');
    await awaitText(page, '.ranked', /First on the board/);
    const query = new URLSearchParams({ series: 'both', options: 'puzzles&word=maple' });
    assert.equal((await site.server.call(`GET /boards/quillet-game/${TODAY}?${query}`)).total, 1);
  });

  it('keeps a result until the server can read its calendar, and sends others meanwhile', async (context) => {
    const page = await open(
      context,
      `${QUILLET}<quillet-game daily="UTC" seed="late" puzzles="/words.csv" player-name="Gil" server="SERVER"></quillet-game>`,
      'quillet-game',
    );
    await type(page, 'otter\n');
    await until(() =>
      page.evaluate(() => window.heard.some(({ code }) => code === 'server-refused')),
    );
    await page.goto(
      site.publish(
        `${QUILLET}<quillet-game daily="UTC" seed="next" word="maple" player-name="Gil" server="SERVER"></quillet-game>`,
      ),
    );
    await awaitGame(page, 'quillet-game');
    await type(page, 'maple\n');
    await awaitText(page, '.ranked', /First on the board/);
    site.files.pages['/late.csv'] = site.files.pages['/words.csv'];
    await page.reload();
    const board = `GET /boards/quillet-game/${TODAY}?series=late&options=puzzles`;
    await until(async () => (await site.server.call(board)).total === 1);
  });

  it('holds a contest of it, in which a draft outlasts a reload', async (context) => {
    const { id } = await makeContest(site.server, { game: 'quillet-game' });
    const page = await open(
      context,
      `${QUILLET}<quillet-game contest="${id}" player-name="Cy" server="SERVER"></quillet-game>`,
      'quillet-game',
    );
    await page.evaluate(() => window.game.startRoom());
    await type(page, 'unzip\n');
    await find(page, '[data-mark]');
    await page.keyboard.type('ab');
    await page.evaluate(() => window.game.saved);
    await page.reload();
    await awaitGame(page, 'quillet-game');
    await awaitText(page, '.lines', /unzip.*ab/);
    assert.equal(await page.evaluate(() => window.game.state.answer), '');
  });

  it('ranks a card definition’s daily game, which a games page offers', async (context) => {
    const register = `<script type="module">import { crazyEights } from '/crazy-eights.js';
      await Parlour.load('card-table'); customElements.get('card-table').registerGame(crazyEights);</script>`;
    const page = await open(
      context,
      `${register}<parlour-today daily="UTC" games="qombi, crazy-eights" player-name="Di" server="SERVER"></parlour-today>`,
      'parlour-today',
    );
    await press(page, '[data-game=crazy-eights]');
    const table = await find(page, 'card-table');
    const record = await table.evaluate(async (game) => {
      await game.ready;
      for (let moves; (moves = game.legalMoves()).length;) game.play(moves[0]);
      return game.record;
    });
    const { game, config, seed } = record;
    assert.deepEqual(await dailyGame(crazyEights, { day: TODAY }), { game, config, seed });
    await until(
      async () => (await site.server.call(`GET /boards/crazy-eights/${TODAY}`)).total === 1,
    );
  });

  it('gives no board to a game whose module it lacks', async (context) => {
    site.files.pages['/lights.js'] = readFileSync('examples/lights-out.js', 'utf8').replace(
      'parlour-elements/kit',
      '/dist/cdn/kit.js',
    );
    const page = await open(
      context,
      '<script type="module" src="/lights.js"></script><lights-out daily server="SERVER" player-name="Eve"></lights-out>',
      'lights-out',
    );
    await until(() => page.requests.some((request) => request.endsWith('/games')));
    await press(page, '[data-action=menu]');
    await find(page, '[data-action=statistics]');
    assert.equal(await page.$('>>> [data-action=leaderboard]'), null);
  });

  it('ranks Sudoku by its clock, and refuses a hint and an inhuman pace', async () => {
    const { config, seed } = await dailyGame('sudoku', { day: TODAY });
    const [first, ...rest] = subject.movesToWin(sudoku.start(config, seed));
    const send = (...between) =>
      site.server.call('POST /entries', guest(), {
        name: 'Fay',
        record: {
          version: 1,
          game: 'sudoku',
          rulesVersion: 1,
          config,
          seed,
          moves: [first, ...between, ...rest],
        },
      });
    const tick = { type: 'tick', count: 200 };
    assert.deepEqual(
      [(await send()).code, (await send(tick, { type: 'hint' })).code, (await send(tick)).isNew],
      ['bad-record', 'helped', true],
    );
    assert.deepEqual((await site.server.call(`GET /boards/sudoku/${TODAY}`)).top[0].feat, {
      unit: 'seconds',
      value: 200,
    });
  });

  it('times a contest of Sudoku itself, with undo and without a hint', async (context) => {
    const { server } = site;
    const contest = await makeContest(server, { game: 'sudoku', options: { difficulty: 'hard' } });
    const visit = await attempt(context, server, contest, guest());
    const [first, ...rest] = subject.movesToWin(visit.match.state);
    for (const move of [{ type: 'hint' }, { type: 'tick', count: 1 }])
      await assert.rejects(
        visit.client.wish({ type: 'move', round: 1, turn: 0, move }),
        /takes no move/,
      );
    await visit.match.send({ ...first, type: 'mark' });
    assert.ok(visit.match.undo());
    await until(() => visit.match.elapsed > 1100);
    for (const move of [first, ...rest]) await visit.match.send(move);
    await server.call(`POST /contests/${contest.id}/close`, OWNER);
    const record = await server.call(`GET /contests/${contest.id}/records/${visit.id}`);
    const { top } = await server.call(`GET /contests/${contest.id}/board`);
    assert.deepEqual(verify(record), { outcome: 'won', score: Math.floor(top[0].elapsed / 1000) });
    assert.deepEqual(
      [record.config, record.moves.some(({ type }) => type === 'mark')],
      [{ difficulty: 'hard' }, false],
    );
  });
});

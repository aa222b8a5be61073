import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { CATALOGUE } from '../../src/catalogue.ts';
import { solveFreeCell } from '../../src/solvers.ts';
import { describeOnBoth } from '../support/server/databases.js';
import { bearer, guest, operate, startServer } from '../support/server/process.js';
import { daysFromToday, playDaily, TODAY } from '../support/server/records.js';

/** Makes a few moves first, so that the game counts as played. */
const resigning = (state, legal) => (state.moves > 1 ? { type: 'resign' } : legal[0]);

function solving() {
  let solution;
  return (state) => (solution ??= solveFreeCell(state)).shift();
}

describeOnBoth('leaderboards', (newDatabase) => {
  let database, server;

  before(async () => (server = await startServer((database = newDatabase()))));
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  const enter = (who, name, { record }) => server.call('POST /entries', who, { name, record });
  const board = (game, series, who, options = '') =>
    server.call(`GET /boards/${game}/${TODAY}?${new URLSearchParams({ series, options })}`, who);

  it('rank by the replayed score, with the top, one’s neighbours and the spread', async () => {
    const players = [];
    for (let player = 0; player < 25; player++) {
      const game = await playDaily('quimbee', { series: 'rank', player });
      players.push({ ...game, who: guest(), name: `<b>${player}</b>` });
      const { status } = await enter(players[player].who, players[player].name, {
        record: { ...game.record, score: 9999 },
      });
      assert.equal(status, 201);
    }
    const ranked = players.toSorted((one, other) => other.score - one.score);
    const own = ranked[17];
    const { top, near, total, spread, own: standing } = await board('quimbee', 'RANK', own.who);
    const rows = (list) => list.map(({ name, feat, score }) => [name, feat?.value ?? score]);
    assert.deepEqual(
      [rows(top), rows(near)],
      [rows(ranked.slice(0, 10)), rows(ranked.slice(15, 20))],
    );
    const count = (test) => players.filter(({ score }) => test(score)).length;
    assert.deepEqual(
      [standing.place, standing.betterThan],
      [
        count((score) => score > own.score) + 1,
        Math.floor((100 * count((score) => score < own.score)) / 24),
      ],
    );
    assert.deepEqual([total, spread.reduce((sum, bar) => sum + bar.count, 0)], [25, 25]);
  });

  it('put fewer moves first in a patience, and a game that was given up last', async () => {
    const won = await playDaily('freecell', { series: 'moves', choose: solving() });
    await enter(
      guest(),
      'Gave up',
      await playDaily('freecell', { series: 'moves', choose: resigning }),
    );
    await enter(guest(), 'Won', won);
    const { top, unsolved } = await board('freecell', 'moves');
    assert.deepEqual(
      top.map(({ name, feat }) => [name, feat?.unit]),
      [
        ['Won', 'moves'],
        ['Gave up', undefined],
      ],
    );
    assert.equal(unsolved, 1);
  });

  it('take the daily game of each card game', async () => {
    for (const { name } of CATALOGUE.filter(({ tag }) => tag === 'card-table')) {
      const answer = await enter(
        guest(),
        'A',
        await playDaily(name, { series: 'each', choose: resigning }),
      );
      assert.deepEqual([answer.status, answer.game, answer.options], [201, name, '']);
    }
  });

  it('let the first entry stand, also when several arrive at once', async () => {
    const who = guest();
    const [first, second] = await Promise.all(
      [1, 2].map((player) => playDaily('quimbee', { series: 'once', player })),
    );
    const answers = await Promise.all(Array.from({ length: 6 }, () => enter(who, 'A', first)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 200, 200, 200, 201]);
    assert.equal((await enter(who, 'A', second)).isNew, false);
    const { total, own } = await board('quimbee', 'once', who);
    assert.notEqual(first.score, second.score);
    assert.deepEqual([total, own.feat.value], [1, first.score]);
  });

  it('keep other options on a board of their own', async () => {
    await enter(
      guest(),
      'A',
      await playDaily('quimbee', { series: 'options', options: { level: 2 } }),
    );
    const totals = [
      await board('quimbee', 'options'),
      await board('quimbee', 'options', undefined, ' Level = 2'),
    ];
    assert.deepEqual(
      totals.map(({ total }) => total),
      [0, 1],
    );
  });

  it('refuse what is not the day’s honest game, and say why', async () => {
    const series = 'refused';
    const { record } = await playDaily('quimbee', { series });
    const patience = (await playDaily('klondike', { series, choose: resigning })).record;
    const freecell = (await playDaily('freecell', { series, choose: resigning })).record;
    const cases = [
      ['not-daily', { ...record, seed: 'an easy one' }],
      ['not-daily', { ...freecell, config: { ...freecell.config, deal: 617 } }],
      ['future-day', (await playDaily('quimbee', { series, day: daysFromToday(2) })).record],
      ['closed-day', (await playDaily('quimbee', { series, day: daysFromToday(-6) })).record],
      ['unfinished', { ...record, moves: record.moves.slice(0, 5) }],
      ['bad-record', { ...record, moves: record.moves.slice(1).reverse() }],
      ['bad-record', 'a record'],
      ['helped', (await playDaily('quimbee', { series, options: { coach: true } })).record],
      ['helped', { ...patience, moves: [{ type: 'see-hidden' }, ...patience.moves] }],
    ];
    for (const [code, bad] of cases) {
      const answer = await enter(guest(), 'A', { record: bad });
      assert.deepEqual([answer.status, answer.code], [422, code], answer.message);
    }
    for (const name of ['', ' \u200b ', 'x'.repeat(25)]) {
      assert.equal((await enter(guest(), name, { record })).code, 'bad-name');
    }
    assert.equal((await board('quimbee', series)).total, 0);
  });

  it('show the name that the site vouches for', async () => {
    await enter(
      bearer({ sub: 7, name: 'Signed in' }),
      'Other',
      await playDaily('quimbee', { series: 'site' }),
    );
    const [{ name, isGuest }] = (await board('quimbee', 'site')).top;
    assert.deepEqual([name, isGuest], ['Signed in', false]);
  });

  it('forget a player who asks for it, and no other', async () => {
    const [leaving, staying, game] = [
      guest(),
      guest(),
      await playDaily('quimbee', { series: 'delete' }),
    ];
    await Promise.all([enter(leaving, 'Leaves', game), enter(staying, 'Stays', game)]);
    await server.call('DELETE /me', leaving);
    const { total, top } = await board('quimbee', 'delete');
    assert.deepEqual([total, top.map(({ name }) => name)], [1, ['Stays']]);
  });

  it('let the operator remove an entry for good, and ban a name in any spelling', async () => {
    const [who, game] = [guest(), await playDaily('quimbee', { series: 'operator' })];
    await Promise.all([enter(who, 'Removed', game), enter(guest(), 'Rude Name', game)]);
    assert.equal(
      operate(database, 'remove', 'quimbee', TODAY, 'removed', '--series', 'operator').stdout,
      'Removed 1 entry.\n',
    );
    assert.match(operate(database, 'ban', 'rudename').stdout, /removed 1 entry/);
    await enter(who, 'Removed', game);
    assert.equal((await enter(guest(), 'RÜDE-name', game)).code, 'banned-name');
    assert.equal((await board('quimbee', 'operator')).total, 0);
    assert.equal(operate(database, 'unban', 'Rude Name').status, 0);
    assert.equal((await enter(guest(), 'Rude Name', game)).status, 201);
    assert.match(
      operate(database, 'remove', 'quimbee', TODAY, 'nobody').stderr,
      /no entry of "nobody"/,
    );
  });

  it('take a hundred entries a day from a player', async () => {
    const [who, statuses] = [guest(), []];
    for (let series = 0; series <= 100; series++) {
      statuses.push(
        (await enter(who, 'A', await playDaily('quimbee', { series: `quota ${series}` }))).status,
      );
    }
    assert.deepEqual(statuses, [...Array(100).fill(201), 429]);
  });
});

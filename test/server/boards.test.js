import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { CATALOGUE } from '../../src/catalogue.ts';
import { standingText } from '../../src/online/board-view.ts';
import { solveFreeCell } from '../../src/solvers.ts';
import { describeOnBoth, query } from '../support/server/databases.js';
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
      ['bad-record', (await playDaily('quimbee', { series: '\u0001' })).record],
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

  it('keep the first result and a removal through a deletion, and nothing that names the player', async () => {
    const [first, better] = (
      await Promise.all([1, 2].map((player) => playDaily('quimbee', { series: 'again', player })))
    ).sort((one, other) => one.score - other.score);
    const players = { Honest: guest(), Outcast: guest(), Barred: guest() };
    for (const [name, who] of Object.entries(players)) await enter(who, name, first);
    operate(database, 'remove', 'quimbee', TODAY, 'Outcast', '--series', 'again');
    operate(database, 'ban', 'Barred');
    for (const who of Object.values(players)) await server.call('DELETE /me', who);
    const stored = await Promise.all(
      ['players', 'entries'].map((table) => query(database, `select * from parlour_${table}`)),
    );
    assert.doesNotMatch(JSON.stringify(stored), /honest|outcast|barred/i);
    for (const who of Object.values(players)) {
      await server.call('PUT /me', who, { name: 'Back' });
      await enter(who, 'Back', better);
    }
    assert.deepEqual(
      (await board('quimbee', 'again')).top.map(({ feat }) => feat.value),
      [first.score],
    );
  });

  it('let the operator remove one player’s entry, and put it back', async () => {
    const game = await playDaily('quimbee', { series: 'operator' });
    const moderate = (verb, name, ...more) =>
      operate(database, verb, 'quimbee', TODAY, name, '--series', 'operator', ...more);
    const rows = async () =>
      (await board('quimbee', 'operator')).top
        .map(({ name, isGuest }) => `${name}${isGuest ? '' : '!'}`)
        .join();
    const copier = guest();
    for (const [who, name] of [
      [copier, 'Zoe'],
      [bearer({ sub: 'zoe', name: 'Zoe' })],
      [guest(), 'Twin'],
      [guest(), 'twin'],
    ])
      await enter(who, name, game);
    assert.equal(moderate('remove', 'zoe').stdout, 'Removed 1 entry.\n');
    await enter(copier, 'Zoey', game);
    const [, , second] = moderate('remove', 'twin')
      .stderr.split(/--player (?=\S+ )/)
      .map((line) => line.split(' ')[0]);
    moderate('remove', 'twin', `--player=${second}`);
    assert.equal(await rows(), 'Zoe!,Twin');
    assert.equal(moderate('restore', 'Zoey').stdout, 'Restored 1 entry.\n');
    assert.equal(await rows(), 'Zoey,Zoe!,Twin');
    assert.match(moderate('remove', 'nobody').stderr, /no entry of "nobody"/);
  });

  it('let the operator ban a name in any spelling, and undo that', async () => {
    const game = await playDaily('quimbee', { series: 'ban' });
    await enter(guest(), 'Rude Name', game);
    assert.match(operate(database, 'ban', 'rudename').stdout, /removed 1 entry/);
    for (const name of ['RÜDE-name', 'Rud\u0435 N\u0430me', 'rude narne'])
      assert.equal((await enter(guest(), name, game)).code, 'banned-name');
    assert.equal((await board('quimbee', 'ban')).total, 0);
    assert.match(operate(database, 'unban', 'Rude Name').stdout, /Restored 1 entry/);
    assert.equal((await enter(guest(), 'Rude Name', game)).status, 201);
    assert.deepEqual([(await board('quimbee', 'ban')).total], [2]);
  });

  it('refuse blank, obscene and taken names, by the owner’s words too', async () => {
    const codesOf = (...names) =>
      Promise.all(
        names.map(async (name) => (await server.call('PUT /me', guest(), { name })).code),
      );
    const expectAll = async (code, ...names) =>
      assert.deepEqual(
        await codesOf(...names),
        names.map(() => code),
      );
    await server.call('PUT /me', bearer({ sub: 'bill', name: 'Bill Вова' }), { name: '' });
    await expectAll('bad-name', '\u2800', '\u3164', '\u0301', '\u00ad\u2003');
    await expectAll('taken-name', 'bill вова', 'B\u0456ll BOBA', 'BiII-Вова');
    await expectAll('banned-name', 'xXfuckXx', 'f_u_c_k', 'sh1t', 'Arschloch7', 'Dick');
    await expectAll(
      undefined,
      'Cassandra',
      'Scunthorpe',
      'Player 455',
      'Fukuda',
      'Willy',
      'さくら',
      '🦊',
      'محمد',
      'Spammer',
    );
    operate(database, 'allow', 'dick');
    operate(database, 'block', 'SPAM');
    assert.deepEqual(await codesOf('Dick Smith', 'Dick fuck', 'Sp\u0430mmer'), [
      undefined,
      'banned-name',
      'banned-name',
    ]);
    operate(database, 'unlist', 'spam');
    assert.deepEqual(
      [await codesOf('Spammer'), operate(database, 'words').stdout],
      [[undefined], 'allowed dick\n'],
    );
    const vouched = bearer({ sub: 'rude', name: 'fuck' });
    assert.deepEqual(
      [
        (await server.call('POST /me', vouched, {})).name,
        (await server.call('PUT /me', vouched, { name: 'Mild' })).name,
      ],
      [undefined, 'Mild'],
    );
  });

  it('say when a place is shared, and end the spread at the best result', async () => {
    const [worse, best] = (
      await Promise.all([1, 2].map((player) => playDaily('quimbee', { series: 'tie', player })))
    ).sort((one, other) => one.score - other.score);
    const who = guest();
    await Promise.all([
      enter(who, 'A', best),
      enter(guest(), 'B', best),
      enter(guest(), 'C', worse),
    ]);
    const standings = await board('quimbee', 'tie', who);
    assert.deepEqual(
      [standingText('en', standings), standings.spread.at(-1).to],
      ['Joint first', best.score],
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

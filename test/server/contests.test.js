import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { manifestNamed, roomGames } from '../../dist/referee.js';
import { verify } from '../../dist/rules.js';
import { analyseKlondike } from '../../dist/solvers.js';
import { crazyEights } from '../support/server/crazy-eights.js';
import {
  describeOnBoth,
  describeOnPostgres,
  newSqlite,
  query,
} from '../support/server/databases.js';
import {
  attempt,
  inSeconds,
  makeContest,
  OWNER,
  planOf,
  playAttempt,
} from '../support/server/entrants.js';
import { gather, playSeat, socketTo, unreliable } from '../support/server/guests.js';
import { HiddenDigit, writeOwnGames } from '../support/server/own-games.js';
import { bearer, guest, startServer, withClockAhead } from '../support/server/process.js';
import { until } from '../support/server/until.js';

const ROOMS = await roomGames({ HiddenDigit, crazyEights });
const SIDE_BY_SIDE = { concurrency: true };

function useServer(newDatabase) {
  const used = {};
  before(async () => {
    used.database = newDatabase();
    used.flags = ['--games', writeOwnGames(used.database.folder)];
    used.server = await startServer(used.database, used.flags);
  });
  after(async () => {
    await used.server.stop();
    assert.deepEqual(used.server.faults, []);
  });
  return used;
}

const close = (server, { id }) => server.call(`POST /contests/${id}/close`, OWNER);
const boardOf = (server, { id }, who) => server.call(`GET /contests/${id}/board`, who);
const recordOf = (server, contest, visit) =>
  server.call(`GET /contests/${contest.id}/records/${visit.id}`);
const tryDigits = (moves) => moves.find(({ type }) => type === 'try');

describe('a contest', SIDE_BY_SIDE, () => {
  const used = useServer(newSqlite);
  const GAMES = {
    ...{ qombi: { timed: true }, quimbee: { level: 1 }, marbles: {}, memory: { pairs: 2 } },
    ...{ mines: { columns: 8, rows: 8, mines: 10 }, klondike: 'draw=3', freecell: {}, spider: {} },
    ...{ pyramid: {}, tripeaks: {}, hearts: {}, 'hidden-digit': {}, 'crazy-eights': {} },
  };

  for (const [game, options] of Object.entries(GAMES)) {
    it(`of ${game} keeps its seed to the close, and then verifies`, async (context) => {
      const [{ server }, who] = [used, guest()];
      const [contest, { rules, tag }] = [
        await makeContest(server, { game, options }),
        await manifestNamed(game),
      ];
      const visit = await attempt(context, server, contest, who);
      // Past its four cells, a secret deal of FreeCell may leave no move.
      const cardMoves = game === 'freecell' ? 4 : 14;
      await playAttempt(visit, tag === 'card-table' ? cardMoves : Infinity);
      await until(
        () => visit.match.isOver || visit.match.offered.length || !/hearts|eights/.test(game),
      );
      if (!visit.match.isOver) await visit.match.send({ type: 'resign' });
      const told = [
        contest,
        await server.call(`GET /contests/${contest.id}`, OWNER),
        await boardOf(server, contest, who),
      ];
      assert.doesNotMatch(JSON.stringify([told, visit.heard]), /chacha20|"record"/);
      assert.equal((await recordOf(server, contest, visit)).code, 'not-closed');

      const { seed } = await close(server, contest);
      const record = await recordOf(server, contest, visit);
      const { outcome, score, feat } = visit.match.ending;
      assert.deepEqual([record.seed, verify(record, [rules])], [seed, { outcome, score }]);
      const [row] = (await boardOf(server, contest, who)).top;
      assert.deepEqual([row.feat, row.elapsed, row.attempt], [feat, visit.match.elapsed, visit.id]);
      assert.deepEqual(visit.refusals, []);
    });
  }

  it('of Klondike has a deal that can be won, and that no list names', async (context) => {
    const contest = await makeContest(used.server, {
      game: 'klondike',
      options: { scoring: 'standard' },
    });
    const visit = await attempt(context, used.server, contest, guest());
    await close(used.server, contest);
    const { config, seed } = await recordOf(used.server, contest, visit);
    const { verdict } = analyseKlondike(
      (await manifestNamed('klondike')).rules.start(config, seed),
    );
    assert.deepEqual([verdict, config.deal], ['winnable', undefined]);
  });

  it('shows a move at once that reveals nothing, and takes back only such a one', async (context) => {
    const contest = await makeContest(used.server, { game: 'hidden-digit' });
    const [first, visit] = [
      await attempt(context, used.server, contest, guest()),
      await attempt(context, used.server, contest, guest()),
    ];
    await playAttempt(first, 9, tryDigits);
    const wrong = (first.match.state.tried.at(-1) % 9) + 1;
    const striking = visit.match.send({ type: 'strike', digit: 1 });
    const trying = visit.match.send({ type: 'try', digit: wrong });
    assert.deepEqual(
      [visit.match.state.struck, visit.match.state.tried, visit.match.offered],
      [[1], [], []],
    );
    await Promise.all([striking, trying]);
    assert.equal(visit.match.canUndo, false);
    const undo = { type: 'move', round: 1, turn: 2, move: { type: 'undo' } };
    await assert.rejects(visit.client.wish(undo), { reason: 'illegal-move' });
    visit.match.play({ type: 'strike', digit: 2 });
    assert.deepEqual(
      [visit.match.undo(), visit.match.state.struck, visit.match.undo()],
      [true, [1], false],
    );
    await until(() => visit.match.update.turn === 4);
    await close(used.server, contest);
    assert.deepEqual((await recordOf(used.server, contest, visit)).moves, [
      { type: 'strike', digit: 1 },
      { type: 'try', digit: wrong },
    ]);
  });

  for (const [game, types] of Object.entries({
    qombi: ['clue', 'new-layout', 'tick'],
    mines: ['hint', 'tick'],
    marbles: ['help', 'tick'],
    klondike: ['see-hidden', 'switch', 'tick'],
  })) {
    it(`of ${game} takes no hint, no time and no restart from the browser`, async (context) => {
      const visit = await attempt(
        context,
        used.server,
        await makeContest(used.server, { game }),
        guest(),
      );
      for (const type of types) {
        const wish = { type: 'move', round: 1, turn: 0, move: { type, count: 1 } };
        await assert.rejects(visit.client.wish(wish), { reason: 'illegal-move' }, type);
      }
      await assert.rejects(visit.client.wish({ type: 'rematch' }), { reason: 'not-allowed' });
    });
  }

  it('of the minefield sweeps by the server’s clock, with no move from the player', async (context) => {
    const options = { columns: 8, rows: 8, mines: 10, layout: 'puzzle' };
    const visit = await attempt(
      context,
      used.server,
      await makeContest(used.server, { game: 'mines', options }),
      guest(),
    );
    const began = Date.now() - visit.match.elapsed;
    await until(() => visit.match.update.last?.move.type === 'tick');
    const { ticks } = visit.match.update.view;
    assert.ok(ticks > 0 && ticks <= ((Date.now() - began + 500) * 60) / 1000, `${ticks} ticks`);
  });

  it('is refused with the cause, where it could be rehearsed or is badly given', async () => {
    for (const [more, message] of [
      [{ game: 'klondike', options: { deal: 5 } }, /no option "deal"/],
      [{ game: 'klondike', options: { draw: 2 } }, /draw is one of 1, 3/],
      [{ game: 'marbles', options: { level: 1 } }, /no option "level"/],
      [{ game: 'marbles', options: { difficulty: 'training' } }, /give help/],
      [{ game: 'qombi', options: { learn: true } }, /no option "learn"/],
      [{ game: 'blocks' }, /cannot be a contest/],
      [{ game: 'chess' }, /"chess" names no/],
      [{ title: ' ' }, /^title/],
      [{ opens: '2027-01-05T18:00' }, /^opens: A time needs its zone/],
      [{ closes: 'tomorrow' }, /^closes: A time is written/],
      [{ opens: inSeconds(9000) }, /open before it closes/],
    ])
      assert.match(
        (await used.server.call('PUT /contests/bad', OWNER, planOf(more))).message,
        message,
      );
    assert.equal((await used.server.call('GET /contests/bad')).code, 'no-contest');
  });

  it('stays closed for a server whose clock has been ahead', async (context) => {
    const contest = await makeContest(used.server);
    const ahead = await startServer(used.database, [], withClockAhead(2));
    context.after(() => ahead.stop());
    assert.ok((await ahead.call(`GET /contests/${contest.id}`)).seed);
    assert.equal(
      (await used.server.call(`POST /contests/${contest.id}/attempt`, guest(), {})).code,
      'closed',
    );
  });

  it('and a room draw from a cryptographic stream', async (context) => {
    const { people } = await gather(context, used.server, ROOMS.get('quimbee').seating, 1);
    await people[0].start();
    await playSeat(people[0]);
    assert.match(people[0].match.record.seed, /^chacha20:[\da-f]{64}$/);
  });
});

function describeEntering(newDatabase) {
  const used = useServer(newDatabase);
  const enter = ({ id }, who) =>
    used.server.call(`POST /contests/${id}/attempt`, who, { name: 'Someone' });
  const digits = (more) => makeContest(used.server, { game: 'hidden-digit', ...more });

  it('is for signed-in players unless the owner says otherwise, and only while it is open', async () => {
    const [usual, planned] = [
      await digits({ guests: undefined }),
      await digits({ opens: inSeconds(60) }),
    ];
    const user = bearer({ sub: 'early', name: 'Early' });
    assert.deepEqual(
      [
        await enter(usual, guest()),
        await enter(usual),
        await enter(planned, user),
        await enter(usual, user),
      ].map(({ code }) => code),
      ['needs-token', 'bad-token', 'not-open', undefined],
    );
  });

  it('gives a player one attempt, which resumes on another device and which nobody may watch', async (context) => {
    const [contest, user] = [
      await makeContest(used.server, { game: 'quimbee' }),
      bearer({ sub: 'twice', name: 'Twice' }),
    ];
    assert.equal(
      new Set(
        (await Promise.all([1, 2, 3].map(() => enter(contest, user)))).map(
          (entry) => entry.attempt,
        ),
      ).size,
      1,
    );
    const phone = await attempt(context, used.server, contest, user);
    await playAttempt(phone, 5);
    const laptop = await attempt(context, used.server, contest, user);
    assert.deepEqual(laptop.match.state, phone.match.state);
    await playAttempt(laptop, 2);
    await until(() => phone.match.update.turn === 7);
    assert.deepEqual(laptop.match.state, phone.match.state);
    for (const authorization of [undefined, guest(), OWNER]) {
      const socket = socketTo(used.server, phone.id);
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'hello', authorization }));
      assert.equal(JSON.parse((await once(socket, 'message'))[0]).refusal.code, 'not-yours');
    }
  });

  it('breaks a tie by the server’s time, and takes nothing after the close', async (context) => {
    const [contest, players] = [await digits(), [guest(), guest(), guest()]];
    const start = (index) =>
      attempt(context, used.server, contest, players[index], { name: `P${index}` });
    const [slow, late] = [await start(0), await start(2)];
    const quick = await start(1);
    await playAttempt(quick, 9, tryDigits);
    await playAttempt(slow, 9, tryDigits);
    const board = await boardOf(used.server, contest, players[0]);
    assert.deepEqual(
      [board.top.map(({ place, name }) => [place, name]), board.own.place, board.own.isShared],
      [
        [
          [1, 'P1'],
          [2, 'P0'],
        ],
        2,
        undefined,
      ],
    );
    assert.deepEqual(board.top[0].feat, board.top[1].feat);
    await close(used.server, contest);
    await assert.rejects(late.match.send({ type: 'try', digit: quick.match.state.tried.at(-1) }), {
      reason: 'closed',
    });
    assert.equal((await boardOf(used.server, contest)).total, 2);
    assert.equal(
      (
        await used.server.call(
          `PUT /contests/${contest.id}`,
          OWNER,
          planOf({ game: 'hidden-digit' }),
        )
      ).code,
      'closed',
    );
  });

  it('closes by itself, and keeps its game once somebody has entered', async (context) => {
    const contest = await digits();
    const change = (more) =>
      used.server.call(`PUT /contests/${contest.id}`, OWNER, planOf({ game: 'quimbee', ...more }));
    const visit = await attempt(context, used.server, await change(), guest());
    assert.deepEqual(
      [(await change({ game: 'qombi' })).code, (await change({ opens: inSeconds(60) })).code],
      ['entered', 'entered'],
    );
    await change({ title: 'Short', closes: inSeconds(0.3) });
    await sleep(400);
    await assert.rejects(playAttempt(visit, 1), { reason: 'closed' });
    assert.equal(
      (await used.server.call(`GET /contests/${contest.id}`)).seed,
      (await recordOf(used.server, contest, visit)).seed,
    );
    await used.server.call(`DELETE /contests/${contest.id}`, OWNER);
    assert.deepEqual(
      await query(used.database, `select * from parlour_room_events where room = '${visit.id}'`),
      [],
    );
  });

  it('gives no second attempt for a deletion or a sign-in, and keeps nothing that names who has left', async (context) => {
    const [contest, who, user] = [await digits(), guest(), bearer({ sub: 'id-of-wilhelmina' })];
    const visit = await attempt(context, used.server, contest, who, { name: 'Wilhelmina' });
    await playAttempt(visit, 9, tryDigits);
    await used.server.call('POST /me/guest', user, { secret: who.split(' ')[1] });
    assert.equal((await boardOf(used.server, contest, user)).own.place, 1);
    await used.server.call('DELETE /me', user);
    assert.equal((await boardOf(used.server, contest)).total, 0);
    assert.doesNotMatch(
      JSON.stringify(await query(used.database, 'select * from parlour_players')),
      /wilhelmina/i,
    );
    await used.server.call('PUT /me', user, { name: 'Back' });
    assert.deepEqual(
      [(await enter(contest, user)).attempt, (await boardOf(used.server, contest)).total],
      [visit.id, 1],
    );
    await close(used.server, contest);
    await used.server.call('DELETE /me', user);
    assert.equal((await recordOf(used.server, contest, visit)).code, 'unknown');
  });

  it('loses no move to a bad line, a killed server or a closed page', async (context) => {
    const [database, who] = [newDatabase(), guest()];
    let server = await startServer(database);
    context.after(() => server.stop());
    const contest = await makeContest(server, { game: 'freecell', options: { automatic: false } });
    const visit = await attempt(context, server, contest, who, { line: unreliable('contest') });
    const made = [];
    const move = () => visit.match.send((made[made.length] = visit.match.offered[0]));
    await Promise.all([move(), move(), move()]);
    await server.stop('SIGKILL');
    void move();
    visit.match.undo();
    made.pop();
    void move();
    visit.client.disconnect();
    server = await startServer(database);
    const next = await attempt(context, server, contest, who, { kept: visit.kept });
    await until(() => next.match.update.turn === 6);
    assert.deepEqual(next.match.state, visit.match.state);
    await close(server, contest);
    assert.deepEqual((await recordOf(server, contest, visit)).moves, made);
  });
}

describeOnBoth('entering a contest', describeEntering, SIDE_BY_SIDE);

describeOnPostgres('two processes', (newDatabase) => {
  it('share an attempt, and one takes no result after the other has closed the contest', async (context) => {
    const [database, who] = [newDatabase(), guest()];
    const servers = await Promise.all([startServer(database), startServer(database)]);
    context.after(() => Promise.all(servers.map((server) => server.stop())));
    const contest = await makeContest(servers[0]);
    const [one, other] = [
      await attempt(context, servers[0], contest, who),
      await attempt(context, servers[1], contest, who),
    ];
    await one.match.send({ type: 'peek' });
    await until(() => other.match.state.peeked);
    await other.match.send({ type: 'peek' });
    await close(servers[0], contest);
    await assert.rejects(other.match.send({ type: 'give-up' }), { reason: 'closed' });
  });
});

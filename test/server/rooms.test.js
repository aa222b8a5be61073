import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { seatOfMove } from '../../src/cards/rules/hearts/seats.ts';
import { roomGames } from '../../src/referee.ts';
import { verify } from '../../src/rules.ts';
import { crazyEights, writeCrazyEights } from '../support/server/crazy-eights.js';
import { describeOnBoth, describeOnPostgres, query } from '../support/server/databases.js';
import { gather, playSeat, socketTo, unreliable, visit } from '../support/server/guests.js';
import { bearer, guest, startServer } from '../support/server/process.js';
import { until } from '../support/server/until.js';

const GAMES = await roomGames({ crazyEights });
const [hearts, quimbee, eights] = ['hearts', 'quimbee', 'crazy-eights'].map(
  (name) => GAMES.get(name).seating,
);

/** The seat that has made each move of a record. */
function moversIn(seating, { config, seed, moves }) {
  let state = seating.rules.start(config, seed);
  return moves.map((move) => {
    const seat = seating === hearts ? seatOfMove(move) : seating.toMove(state)[0];
    state = seating.rules.play(state, move);
    return seat;
  });
}

/** All have the same record, which verifies, and holds each one's acknowledged moves once and in order. */
function assertAgreement(seating, people) {
  const { record, placings } = people[0].match;
  const movers = moversIn(seating, record);
  assert.notEqual(verify(record, [seating.rules]).outcome, 'playing');
  for (const { match, seat, acknowledged } of people) {
    assert.deepEqual([match.record, match.placings], [record, placings]);
    assert.deepEqual(
      record.moves.filter((_, index) => movers[index] === seat),
      acknowledged.map((move) => ({ ...move })),
    );
  }
}

async function playOut(people) {
  await people[0].start();
  await Promise.all(people.map((person) => playSeat(person)));
}

const refusalOf = (person, wish) =>
  person.client.wish(wish).then(
    () => 'granted',
    ({ reason }) => reason,
  );

/** Each test has a room of its own, and spends most of its time waiting. */
const SIDE_BY_SIDE = { concurrency: true };

function describeRooms(newDatabase) {
  let database, server;

  before(async () => {
    database = newDatabase();
    server = await startServer(database, ['--games', writeCrazyEights(database.folder)]);
  });
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  for (const [seating, count] of [
    [quimbee, 3],
    [hearts, 4],
    [eights, 4],
  ]) {
    it(`agree on a game of ${seating.rules.game} though messages are dropped, delayed and repeated`, async (context) => {
      const { people } = await gather(context, server, seating, count, {
        line: unreliable(seating.rules.game),
      });
      await playOut(people);
      assertAgreement(seating, people);
    });
  }

  it('let computer players fill seats, a later arrival watch, and all play again', async (context) => {
    const { id, people } = await gather(context, server, quimbee, 2);
    const [host, friend] = people;
    await host.client.wish({ type: 'set-options', options: { computer: 'expert' } });
    await host.client.wish({ type: 'add-computer' });
    await host.start();
    const watcher = await visit(server, id, quimbee);
    context.after(() => watcher.client.disconnect());
    assert.equal(await refusalOf(watcher, { type: 'join', name: 'Late' }), 'started');
    assert.equal(JSON.stringify(watcher.match.record.seed), '""');
    await Promise.all(people.map((person) => playSeat(person)));
    await until(() => watcher.match.isOver);
    assertAgreement(quimbee, people);
    assert.deepEqual([watcher.match.outcome, host.match.placings[2].place], ['finished', 1]);
    await host.client.wish({ type: 'rematch' });
    assert.ok(host.match.isOver);
    await friend.client.wish({ type: 'rematch' });
    await until(() =>
      [host, friend, watcher].every(({ match }) => match.update.round === 2 && !match.isOver),
    );
  });

  it('show one’s own move at once, unless a secret decides it', async (context) => {
    const {
      people: [host],
    } = await gather(context, server, quimbee, 2);
    await host.start();
    await until(() => host.match.offered.length);
    const rolling = host.match.send({ type: 'roll' });
    assert.deepEqual([host.match.state.rolls, host.match.offered], [0, []]);
    await rolling;
    const scoring = host.match.send(host.match.offered.at(-1));
    assert.equal(host.match.state.current, 1);
    await scoring;
  });

  it('give an absent player’s seat to the computer, and back', async (context) => {
    const {
      id,
      people: [host, friend],
    } = await gather(context, server, hearts, 2);
    await host.start();
    assert.equal(await refusalOf(host, { type: 'hand-over', seat: 1 }), 'still-here');
    friend.client.disconnect();
    await until(() => !host.outline.seats[1].isPresent);
    await host.client.wish({ type: 'hand-over', seat: 1 });
    await playSeat(host, () => host.match.state.data.hand > 0);
    const back = await visit(server, id, hearts, { authorization: friend.authorization });
    context.after(() => back.client.disconnect());
    assert.deepEqual([back.seat, back.isHandedOver], [1, true]);
    await back.client.wish({ type: 'take-back' });
    await Promise.all(
      [host, back].map((person) => playSeat(person, () => person.match.state.data.hand > 1)),
    );
    assert.ok(back.acknowledged.length >= 13);
  });

  it('refuse moves out of turn and for another seat, and carry out a repeated one once', async (context) => {
    const { id, people } = await gather(context, server, hearts, 2);
    const [host, friend] = people;
    assert.equal(await refusalOf(friend, { type: 'start' }), 'not-allowed');
    await host.start();
    await until(() => host.match.offered.length);
    const move = (fields, turn = 0) => ({ type: 'move', round: 1, turn, move: fields });
    const [own] = host.match.offered;
    assert.equal(await refusalOf(friend, move(own)), 'illegal-move');
    assert.equal(await refusalOf(host, move(own, 1)), 'out-of-turn');
    for (const type of ['resign', 'continue', 'see-hidden'])
      assert.equal(await refusalOf(host, move({ type })), 'illegal-move');
    const socket = socketTo(server, id);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', authorization: host.authorization }));
    for (let copy = 0; copy < 3; copy++)
      socket.send(JSON.stringify({ ...move(own), key: 'the-same-key' }));
    await until(() => host.match.update.turn);
    socket.close();
    await once(socket, 'close');
    assert.equal(host.match.state.piles.passing.length, 1);
  });

  it('cut off oversized, malformed and too frequent messages without harm to the game', async (context) => {
    const { id, people } = await gather(context, server, quimbee, 2);
    const hello = JSON.stringify({ type: 'hello', authorization: people[1].authorization });
    const wishes = (count) =>
      Array.from({ length: count }, (_, key) =>
        JSON.stringify({ type: 'take-back', key: `key-of-${key}-x` }),
      );
    async function sendAll(messages) {
      const [socket, heard] = [socketTo(server, id), []];
      socket
        .on('message', (text) => heard.push(JSON.parse(text).refusal?.code))
        .on('error', () => undefined);
      await once(socket, 'open');
      for (const message of [hello, ...messages]) socket.send(message);
      return { heard, socket, closing: new Promise((resolve) => socket.on('close', resolve)) };
    }
    assert.equal(await (await sendAll(['x'.repeat(9000)])).closing, 1009);
    const malformed = await sendAll(['{"type":"move"}']);
    assert.deepEqual([await malformed.closing, malformed.heard.at(-1)], [1008, 'bad-request']);
    const hasty = await sendAll(wishes(100));
    await until(() => hasty.heard.includes('too-many'));
    hasty.socket.close();
    assert.equal(await (await sendAll(wishes(2000))).closing, 1006);
    await playOut(people);
    assertAgreement(quimbee, people);
  });

  it('pass the host’s role on when the host has gone, and back', async (context) => {
    const {
      id,
      people: [host, friend],
    } = await gather(context, server, quimbee, 2);
    host.client.disconnect();
    await until(() => friend.outline.host === 1);
    assert.equal(await refusalOf(friend, { type: 'add-computer' }), 'granted');
    const back = await visit(server, id, quimbee, { authorization: host.authorization });
    context.after(() => back.client.disconnect());
    await until(() => friend.outline.host === 0);
  });

  it('begin a rematch when the one who was awaited leaves', async (context) => {
    const { people } = await gather(context, server, quimbee, 3);
    await playOut(people);
    for (const person of people.slice(0, 2)) await person.client.wish({ type: 'rematch' });
    people[2].client.disconnect();
    await until(() => people[0].match.update.round === 2);
  });

  it('lose the name of a player who deletes their data, while the game goes on', async (context) => {
    const {
      id,
      people: [host],
    } = await gather(context, server, quimbee, 1);
    const leaver = await visit(server, id, quimbee, { name: 'Wilhelmina' });
    context.after(() => leaver.client.disconnect());
    await host.start();
    await playSeat(host, () => host.match.state.current === 1);
    await server.call('DELETE /me', leaver.authorization);
    await until(() => !JSON.stringify([host.outline, host.match.state]).includes('Wilhelm'));
    assert.doesNotMatch(
      JSON.stringify(
        await query(database, `select body from parlour_room_events where room = '${id}'`),
      ),
      /Wilhelm/,
    );
    await Promise.all([host, leaver].map((person) => playSeat(person)));
    assertAgreement(quimbee, [host, leaver]);
  });

  it('give a guest’s seat to the account that they sign in to', async (context) => {
    const { id, people } = await gather(context, server, quimbee, 2);
    const authorization = bearer({ sub: 'seated' });
    await server.call('POST /me/guest', authorization, {
      secret: people[1].authorization.split(' ')[1],
    });
    const stay = await visit(server, id, quimbee, { authorization });
    context.after(() => stay.client.disconnect());
    await until(() => stay.seat === 1);
  });

  it('say that a room is full, unknown or expired', async (context) => {
    const { id } = await gather(context, server, hearts, 4);
    const fifth = await visit(server, id, hearts);
    context.after(() => fifth.client.disconnect());
    assert.equal(await refusalOf(fifth, { type: 'join', name: 'Fifth' }), 'full');
    assert.equal((await visit(server, 'hearts-0000', hearts)).client.refusal.code, 'unknown');
    const forgetful = await startServer(newDatabase(), ['--room-days', 1e-7]);
    context.after(() => forgetful.stop());
    const old = await forgetful.call('POST /rooms', guest(), { game: 'hearts', name: 'A' });
    await sleep(50);
    assert.equal((await visit(forgetful, old.id, hearts)).client.refusal.code, 'expired');
  });

  it('go on where they were after the server was killed', async (context) => {
    const own = newDatabase();
    let running = await startServer(own);
    context.after(() => running.stop());
    const { people } = await gather(context, running, quimbee, 3);
    const playing = playOut(people);
    await until(() => people[0].match.moves.length > 20);
    await running.stop('SIGKILL');
    running = await startServer(own, ['--port', running.port]);
    await playing;
    assertAgreement(quimbee, people);
  });
}

function describeTwoProcesses(newDatabase) {
  for (const [seating, killed] of [
    [hearts, 0],
    [quimbee, 1],
  ]) {
    it(`share a room of ${seating.rules.game}, and lose no move when one is killed`, async (context) => {
      const database = newDatabase();
      const servers = await Promise.all([startServer(database), startServer(database)]);
      context.after(() => Promise.all(servers.map((server) => server.stop())));
      const { people } = await gather(context, servers, seating, 3, {
        line: unreliable(`two ${killed}`),
      });
      await until(() =>
        people.every(
          ({ outline }) => outline.seats.filter(({ isPresent }) => isPresent).length === 3,
        ),
      );
      const playing = playOut(people);
      await until(() => people[0].match.moves.length > 40);
      assert.ok(
        servers.every(({ log }) => log.some((line) => line.includes(' 101 '))) &&
          !people[0].match.isOver,
      );
      await servers[killed].stop('SIGKILL');
      await playing;
      assertAgreement(seating, people);
      assert.deepEqual(servers[1 - killed].faults, []);
    });
  }
}

describeOnBoth('rooms', describeRooms, SIDE_BY_SIDE);
describeOnPostgres('two processes', describeTwoProcesses, SIDE_BY_SIDE);

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createParlourServer } from '../../server/dist/index.js';
import { bringAlong } from '../../src/online/other-players.ts';
import { resetStatistics } from '../../src/shell/storage/results-log.ts';
import { clearData } from '../../src/shell/storage/transfer.ts';
import { newSqlite, openSqlite } from '../support/server/databases.js';
import { Device } from '../support/server/devices.js';
import { SECRET } from '../support/server/process.js';
import { daysFromToday, playDaily } from '../support/server/records.js';
import { IS_SOAK } from '../support/soak.js';

const SERVER = 'http://127.0.0.1/';
const TABLES = ['players', 'entries', 'tallies', 'items', 'pieces'].map(
  (name) => `parlour_${name}`,
);
const DAYS = [daysFromToday(0), daysFromToday(-1)];
const DAY_MS = 86_400_000;
const USERS = ['ada', 'ben'];

describe('three devices and a server', () => {
  const [realFetch, realNow] = [fetch, Date.now];
  let server,
    database,
    dailies,
    now,
    skew,
    runs = 0;
  /** What goes wrong with the requests to come, and all that has been sent. */
  let troubles, sent;

  async function deliver(url, options) {
    const [trouble, devicesSkew] = [troubles.shift(), skew];
    if (trouble === 'outage') throw new TypeError('No network.');
    if (url.endsWith('sync')) sent += gunzipSync(options.body);
    [now, skew] = [now + 10, 0];
    const response = await server.fetch(new Request(url, options));
    [now, skew] = [now + 10, devicesSkew];
    assert.ok(response.status < 500);
    if (trouble === 'lost answer') throw new TypeError('No answer.');
    return response;
  }

  before(async () => {
    const { folder } = newSqlite();
    server = await createParlourServer({ data: folder, secret: SECRET, rate: 1e9, log() {} });
    database = openSqlite(folder);
    const games = (day) =>
      Promise.all([0, 1, 2].map((player) => playDaily('quimbee', { day, player })));
    dailies = await Promise.all(DAYS.map(games));
    [now, skew] = [realNow(), 0];
    Object.assign(globalThis, { fetch: deliver });
    Date.now = () => now + skew;
  });

  after(() => {
    [globalThis.fetch, Date.now] = [realFetch, realNow];
    database.close();
    return server.close();
  });

  const forTables = (statements) => database.exec(TABLES.map(statements).join(';'));
  const backUp = () =>
    forTables(
      (name) =>
        `drop table if exists temp.kept_${name}; create temp table kept_${name} as select * from ${name}`,
    );
  const restore = () =>
    forTables((name) => `delete from ${name}; insert into ${name} select * from kept_${name}`);
  const survivable = (work) =>
    work.catch((error) =>
      assert.match(`${error.code} ${error.reason}`, /^server-unavailable|left$/, error),
    );

  /** A run, and what must hold at its end. Each game has its owner: a user, or the guest of a device. */
  class World {
    games = new Map();
    gone = [];
    cleared = new Set();
    ids = 0;

    constructor(skews) {
      runs++;
      this.devices = skews.map((own, index) =>
        Object.assign(new Device(SERVER, this.claimsOf('ada')), {
          skew: own,
          guest: `guest ${index}`,
          owner: 'ada',
        }),
      );
    }

    claimsOf(user) {
      return USERS.includes(user) ? { sub: user, iss: `run ${runs}`, name: user } : undefined;
    }

    newGame({ owner }) {
      this.games.set(`game-${++this.ids}.`, { owner });
      return `game-${this.ids}.`;
    }

    /** What the device shows must go, what the server has ever had may go, and all else must stay. */
    async expectLoss(device) {
      const { log } = await device.view();
      this.gone.push(...log);
      for (const [id, game] of this.games)
        game.mayGo ||=
          game.owner === device.owner &&
          (sent.includes(id) || log.some((other) => other.id === id));
    }

    actions = {
      move: (device, number) =>
        device.play(this.newGame(device), (moves) => [
          ...moves,
          { type: 'add', number, text: 'x'.repeat(200) },
        ]),
      undo: (device) => device.play(this.newGame(device), (moves) => moves.slice(0, -1)),
      finish: async (device) => {
        const id = await device.play(this.newGame(device), (moves) => moves, 'over');
        await device.count(id);
        this.games.get(id).isFinished = true;
      },
      daily: async (device, number) => {
        const id = this.newGame(device);
        this.games.get(id).day = DAYS[number % 2];
        await device.finishDaily(id, DAYS[number % 2], dailies[number % 2][number % 3]);
        device.courier.outdate();
      },
      set: (device, number) =>
        device.write({
          kind: 'patch',
          name: 'settings',
          changes: { [`key ${number % 2}`]: number ? `${device.owner} ${number}` : null },
        }),
      reset: async (device) => {
        await this.expectLoss(device);
        this.cleared.add(`reset ${device.owner}`);
        await device.inGame(resetStatistics);
      },
      clear: async (device) => {
        await this.expectLoss(device);
        this.cleared.add(device.owner).add(`reset ${device.owner}`);
        await clearData(device.player, 'quimbee-table');
      },
      sync: (device) => survivable(device.sync()),
      lull: (device) => survivable(device.courier.run()),
      'sign in': (device, number) =>
        this.signIn(device, [...USERS, 'ada', device.guest][number % 4]),
      bring: async (device) => {
        if (!USERS.includes(device.owner)) return;
        await survivable(
          bringAlong(device.identity, { key: '' }).then(() => {
            for (const game of this.games.values())
              if (game.owner === device.guest) game.owner = device.owner;
            device.courier.outdate();
          }),
        );
      },
      leave: async (device) =>
        USERS.includes(device.owner) && survivable(device.identity.withdraw()),
      join: async (device) =>
        USERS.includes(device.owner) && survivable(device.identity.agree('Again')),
      'back up': backUp,
      restore,
    };

    signIn(device, owner) {
      device.owner = owner;
      device.signIn(this.claimsOf(owner));
    }

    async take({ at, does, number, trouble }) {
      const device = this.devices[at];
      [now, skew, troubles] = [now + 1000, device.skew, [...Array(number % 3), trouble]];
      await this.actions[does](device, number);
      const kept =
        'select count(*) as count from parlour_players where turn % 2 = 1 and (name is not null or id in (select player from parlour_items union select player from parlour_entries where worth is not null))';
      assert.equal(
        database.prepare(kept).get().count,
        0,
        'Nothing is held of a player who has left.',
      );
    }

    /** Gives what each device shows, once all are online and the user is a member. */
    async settle(user) {
      const syncAll = async () => {
        for (const at of [0, 1, 2]) await this.take({ at, does: 'sync', number: 0 });
      };
      for (const device of this.devices) this.signIn(device, user);
      await syncAll();
      await this.take({ at: 0, does: 'join', number: 0 });
      await syncAll();
      await syncAll();
      await syncAll();
      return Promise.all(this.devices.map((device) => device.view()));
    }

    async check(user) {
      const [view, ...others] = await this.settle(user);
      for (const other of others) assert.deepEqual(other, view);
      const ids = view.log.map(({ id }) => id);
      assert.deepEqual([new Set(ids).size, view.played], [ids.length, ids.length]);
      for (const { id } of [...view.log, ...view.saves, ...Object.values(view.days)])
        assert.equal(this.games.get(id).owner, user);
      for (const value of Object.values(view.settings))
        assert.match(value, new RegExp(`^(${user}|guest)`));
      for (const { id, date } of this.gone)
        assert.ok(!view.log.some((game) => game.id === id && game.date === date), `${id} is back.`);
      for (const [id, { owner, isFinished, mayGo }] of this.games)
        if (owner === user && isFinished && !mayGo) assert.ok(ids.includes(id), `${id} is lost.`);
      for (const day of DAYS) await this.checkDay(user, day, view);
    }

    async checkDay(user, day, { days, log }) {
      const counted = log.filter(({ id }) => this.games.get(id).day === day).map(({ id }) => id);
      const isCleared = (prefix) =>
        [...this.cleared].some((who) => who === prefix + user || who.startsWith(`${prefix}guest`));
      if (isCleared('')) return;
      const wasPlayed = [...this.games.values()].some(
        (game) => game.owner === user && game.day === day,
      );
      assert.equal(!!days[day], wasPlayed);
      if (isCleared('reset ')) assert.ok(counted.length <= 1);
      else assert.deepEqual(counted, wasPlayed ? [days[day].id] : []);
      const { own } = await this.devices[0].identity.call(`boards/quimbee/${day}`, {
        expect: () => true,
      });
      assert.equal(own?.feat.value, days[day]?.score);
    }
  }

  it('agree in the end, lose and double no game, bring nothing back, and mix no players', async () => {
    const weights = {
      move: 5,
      undo: 2,
      finish: 4,
      daily: 4,
      set: 3,
      sync: 9,
      lull: 4,
      'sign in': 3,
      bring: 1,
      reset: 1,
      clear: 1,
      leave: 1,
      join: 1,
      'back up': 1,
      restore: 1,
    };
    const step = fc.record({
      at: fc.nat(2),
      does: fc.constantFrom(
        ...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)),
      ),
      number: fc.nat(11),
      trouble: fc.constantFrom(undefined, undefined, 'outage', 'lost answer'),
    });
    const clock = fc.constantFrom(0, 5 * DAY_MS, -1000 * DAY_MS, 60_000);
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 60, size: 'max' }),
      clock,
      clock,
      async (steps, ...skews) => {
        const world = new World([0, ...skews]);
        [now, sent] = [realNow(), ''];
        forTables((name) => `delete from ${name}`);
        backUp();
        for (const one of steps) await world.take(one);
        for (const user of USERS) await world.check(user);
      },
    );
    const replayedAfterClearing = [
      '0 daily',
      '0 sync',
      '1 daily',
      '2 clear',
      '2 sync',
      '1 sync',
      '1 daily',
    ].map((text) => ({ at: +text[0], does: text.slice(2), number: 0 }));
    await fc.assert(property, {
      examples: [[replayedAfterClearing, 0, 0]],
      seed: 25,
      numRuns: IS_SOAK ? 400 : 30,
    });
  });
});

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import papaparse from 'papaparse';
import { keyOfBoard } from '../../dist/referee.js';
import { verify } from '../../dist/rules.js';
import { tally } from '../../server/dist/boards/tallies.js';
import { planningRoutes } from '../../server/dist/contests/routes.js';
import { openDatabase } from '../../server/dist/database/open.js';
import { deskRoutes } from '../../server/dist/desk/routes.js';
import { identify } from '../../server/dist/players/identity.js';
import { describeOnBoth, newSqlite, openSqlite, query } from '../support/server/databases.js';
import { attempt, makeContest, OWNER, playAttempt } from '../support/server/entrants.js';
import { bearer, guest, operate, startServer } from '../support/server/process.js';
import { daysFromToday, playDaily, TODAY } from '../support/server/records.js';

const search = (values) => new URLSearchParams(values);
const secretOf = (index) => `Guest ${`${index}`.padStart(22, '0')}`;

async function csvAt(server, path) {
  const answer = await fetch(server.origin + path, { headers: { authorization: OWNER } });
  return papaparse.parse(await answer.text(), { header: true, skipEmptyLines: true }).data;
}

function describeDesk(newDatabase) {
  let database, server, tables;
  before(async () => {
    database = newDatabase();
    server = await startServer(database);
    tables = await openDatabase({ data: database.folder, databaseUrl: database.url, log() {} });
  });
  after(async () => {
    await Promise.all([server.stop(), tables.destroy()]);
    assert.deepEqual(server.faults, []);
  });

  const act = (deed) => server.call('POST /desk/deeds', OWNER, deed);
  const rowsOf = async (listing) =>
    (await server.call(`GET /desk/standings?${search(listing)}`, OWNER)).rows;

  /** Puts results of any day on a board of Qombi, each as `[player, day, points]`. Gives the players' ids. */
  async function put(series, results) {
    const ids = [];
    for (const [index, day, points] of results) {
      const player = (ids[index] = (await identify(secretOf(index))).id);
      const entry = {
        player,
        board: keyOfBoard({ game: 'qombi', day, series, options: '' }),
        worth: -points,
      };
      await tables
        .insertInto('parlour_players')
        .values({ id: player, name: `P${index}`, folded_name: `p${index}` })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await tables
        .insertInto('parlour_entries')
        .values({ ...entry, unit: 'points', at: 0 })
        .execute();
      await tally(tables, [entry], 1);
    }
    return ids;
  }

  it('answers no player on any of its routes', async () => {
    const routes = [deskRoutes(), planningRoutes({})]
      .flatMap((app) => app.routes)
      .filter(({ method }) => method !== 'ALL');
    const { id } = await makeContest(server);
    const forged = bearer(
      { sub: 'x', role: 'owner' },
      { secret: 'another secret, and long enough for it' },
    );
    const callers = [
      undefined,
      guest(),
      bearer({ sub: 'reader' }),
      bearer({ sub: 'x', role: ['owner'] }),
      forged,
      bearer({ sub: 'x', role: 'owner', exp: 1 }),
    ];
    assert.ok(routes.length >= 13);
    for (const { method, path } of routes) {
      const line = `${method} ${path.replace(':id', id)}`;
      const answers = await Promise.all(
        callers.map((caller) => server.call(line, caller, method === 'GET' ? undefined : {})),
      );
      assert.deepEqual(
        answers.map(({ status }) => status),
        [401, 403, 403, 403, 401, 401],
        line,
      );
    }
    assert.equal((await server.call(`GET /contests/${id}`)).opens < new Date().toISOString(), true);
  });

  it('is opened by the command’s link, for half an hour', async () => {
    const [address, token] = operate(database, 'desk', '--url', server.origin)
      .stdout.trim()
      .split('#token=');
    const { exp } = JSON.parse(atob(token.split('.')[1]));
    assert.deepEqual(
      [
        address,
        (await server.call('GET /desk/log', `Bearer ${token}`)).status,
        Math.round((exp - Date.now() / 1000) / 600),
      ],
      [`${server.origin}/desk`, 200, 3],
    );
  });

  it('removes, bans and undoes, and logs that without keeping a deleted name', async () => {
    const of = { game: 'quimbee', day: TODAY, series: 'desk', options: '', period: 'day' };
    const user = bearer({ sub: '42', iss: 'site', name: 'Wilhelmina' });
    await server.call('POST /entries', user, await playDaily('quimbee', { series: 'desk' }));
    const state = async () => {
      const [{ place, removal }] = await rowsOf(of);
      return [
        place,
        removal && !!removal.bannedName,
        (await server.call(`GET /boards/quimbee/${TODAY}?series=desk`)).total,
      ];
    };
    const [{ player, siteId, site }] = await rowsOf({ ...of, search: 'HELM' });
    assert.deepEqual([siteId, site, await rowsOf({ ...of, search: 'nobody' })], ['42', 'site', []]);
    await act({ type: 'remove', player, of });
    assert.deepEqual(await state(), [undefined, false, 0]);
    await act({ type: 'restore', player, of });
    await act({ type: 'ban', text: 'Wilhelmina' });
    assert.deepEqual(await state(), [undefined, true, 0]);
    assert.deepEqual((await server.call('GET /desk/words', OWNER)).banned, ['Wilhelmina']);
    await act({ type: 'unban', text: (await rowsOf(of))[0].removal.bannedName });
    assert.deepEqual(await state(), [1, undefined, 1]);
    operate(database, 'block', 'rude');
    await server.call('DELETE /me', user);
    const { lines } = await server.call('GET /desk/log', OWNER);
    assert.deepEqual(
      lines.slice(0, 5).map(({ deed, by, name }) => [deed.type, by, name]),
      [
        ['block', 'command line', undefined],
        ...['unban', 'ban', 'restore', 'remove'].map((type) => [type, 'The Editor', undefined]),
      ],
    );
  });

  it('gives standings as CSV, with ids on the site, and names that stay text', async (context) => {
    const contest = await makeContest(server, { game: 'memory', options: { pairs: 2 } });
    const names = ['=1+1', '+49 30', '-x', '@here', '007', '1-2', 'a;=1+1', 'Zoë "Z", jr', 'TRUE'];
    for (const [index, name] of names.entries())
      await playAttempt(
        await attempt(context, server, contest, bearer({ sub: index ? `${index}` : '=id', name })),
      );
    await act({
      type: 'remove',
      player: (await rowsOf({ contest: contest.id, search: 'true' }))[0].player,
      of: { contest: contest.id },
    });
    const rows = await csvAt(server, `/desk/standings.csv?contest=${contest.id}`);
    assert.deepEqual(Object.fromEntries(rows.map((row) => [row['id on the site'], row.name])), {
      "'=id": "'=1+1",
      1: "'+49 30",
      2: "'-x",
      3: "'@here",
      4: "'007",
      5: "'1-2",
      6: 'a;=1+1',
      7: 'Zoë "Z", jr',
    });
    const { top } = await server.call(`GET /contests/${contest.id}/board`);
    assert.deepEqual(
      rows.map(({ place, seconds }) => [+place, +seconds]),
      top.map(({ place, elapsed }) => [place, elapsed / 1000]),
    );
  });

  it('sums counts, each batch once, and stores nothing else of them', async () => {
    const [day, game] = [daysFromToday(-10), 'lumineRight'];
    const times = (count, kind, more) => Array(count).fill({ kind, day, game, ...more });
    const finishes = [30, 100, 400].flatMap((seconds) => times(1, 'finish', { seconds }));
    const counts = [
      ...times(4, 'start'),
      ...finishes,
      ...times(4, 'player'),
      ...times(1, 'back-in-day'),
      ...times(3, 'back-in-week'),
    ];
    const batch = {
      id: randomUUID(),
      counts: [
        ...counts,
        ...times(1, 'start', { game: 'other' }),
        ...times(1, 'start', { day: daysFromToday(-99) }),
      ],
    };
    const answers = await Promise.all(
      [1, 2, 3].map(() => server.call('POST /counts', undefined, batch)),
    );
    assert.deepEqual(
      (await server.call('POST /counts', undefined, batch)).unknown,
      answers[0].unknown,
    );
    const span = { from: daysFromToday(-100), to: TODAY, game: 'mines' };
    const { total, days, games } = await server.call(`GET /desk/figures?${search(span)}`, OWNER);
    const expected = {
      starts: 4,
      finishes: 3,
      finishedShare: 0.75,
      medianSeconds: 98,
      players: 4,
      backInDay: 0.25,
      backInWeek: 0.75,
    };
    assert.deepEqual(
      [total, days[90], games, answers[0].unknown],
      [expected, { day, ...expected }, [{ game: 'mines', ...expected }], ['other']],
    );
    const all = await csvAt(server, `/desk/figures.csv?from=${day}&to=${day}`);
    assert.deepEqual(
      all.map((row) => [row.day, row.starts, row['finished %']]),
      [[day, '5', '60']],
    );
    assert.deepEqual(Object.keys((await query(database, 'select * from parlour_batches'))[0]), [
      'id',
      'day',
    ]);
  });

  it('ranks a week and a month by points for each day’s place, and names the last winner', async () => {
    const ids = await put('weeks', [
      ...[
        [0, '2026-11-30', 9],
        [1, '2026-11-30', 5],
      ],
      ...[
        [0, '2026-12-01', 1],
        [1, '2026-12-01', 7],
        [2, '2026-12-01', 7],
        [3, '2026-12-01', 2],
      ],
      ...[
        [2, '2026-12-06', 3],
        [3, '2026-12-07', 3],
      ],
    ]);
    const read = async (day, period) => {
      const board = await server.call(
        `GET /boards/qombi/${day}?series=weeks&period=${period}`,
        secretOf(0),
      );
      const { from, to, winners } = board.period;
      return [
        from,
        to,
        board.top.map(({ place, name, feat }) => `${place} ${name} ${feat.value}`).sort(),
        winners.map(({ name }) => name),
      ];
    };
    assert.deepEqual(await read('2026-12-03', 'week'), [
      '2026-11-30',
      '2026-12-06',
      ['1 P2 200', '2 P1 150', '3 P0 125', '4 P3 50'],
      [],
    ]);
    assert.deepEqual(await read('2026-12-07', 'week'), [
      '2026-12-07',
      '2026-12-13',
      ['1 P3 100'],
      ['P2'],
    ]);
    assert.deepEqual(await read('2026-12-31', 'month'), [
      '2026-12-01',
      '2026-12-31',
      ['1 P2 200', '2 P3 150', '3 P1 100', '4 P0 25'],
      ['P0'],
    ]);
    const of = { game: 'qombi', day: '2026-12-03', series: 'weeks', options: '', period: 'week' };
    await act({ type: 'remove', player: ids[2], of });
    assert.deepEqual((await read('2026-12-07', 'week'))[3], ['P1']);
    assert.deepEqual(
      (await rowsOf(of)).map(({ name, place }) => [name, place]),
      [
        ['P1', 1],
        ['P0', 2],
        ['P3', 3],
        ['P2', undefined],
      ],
    );
    assert.deepEqual(
      (await server.call('GET /desk/boards?day=2026-12-03&period=week', OWNER)).boards.map(
        ({ series }) => series,
      ),
      ['weeks'],
    );
  });

  it('keeps a week’s board equal to the sum of its days, whatever comes between two readings', async () => {
    const result = fc.tuple(
      fc.nat(24),
      fc.integer({ min: 2, max: 8 }).map((day) => `2026-11-0${day}`),
      fc.nat(5),
    );
    const results = fc.uniqueArray(result, {
      minLength: 40,
      maxLength: 70,
      selector: ([player, day]) => player + day,
    });
    for (const [round, all] of fc.sample(results, { numRuns: 3, seed: 1 }).entries()) {
      for (const end of [20, 21, all.length]) {
        const [series, some, points] = [`sums ${round}`, all.slice(0, end), new Map()];
        await put(series, some.slice(end > 21 ? 21 : end > 20 ? 20 : 0));
        for (const [player, day, own] of some) {
          const rivals = some.filter((other) => other[1] === day);
          const share = rivals.filter((other) => other[2] <= own).length / rivals.length;
          points.set(player, (points.get(player) ?? 0) + Math.ceil(100 * share - 1e-9));
        }
        const [player] = some.at(-1);
        const { top, near, own, total } = await server.call(
          `GET /boards/qombi/2026-11-04?${search({ series, period: 'week' })}`,
          secretOf(player),
        );
        const placeOf = (value) => 1 + [...points.values()].filter((other) => other > value).length;
        assert.deepEqual([total, own.place], [points.size, placeOf(points.get(player))]);
        assert.deepEqual(
          top.map(({ feat }) => feat.value),
          [...points.values()].sort((one, other) => other - one).slice(0, 10),
        );
        assert.equal([...top, ...near].filter(({ isOwn }) => isOwn).length, 1);
        for (const { name, place, feat } of [...top, ...near])
          assert.deepEqual([feat.value, place], [points.get(+name.slice(1)), placeOf(feat.value)]);
      }
    }
  });
}

describeOnBoth('the desk', describeDesk);

describe('a database of version 3', () => {
  it('opens with its contest, its record, its figures and its log', async (context) => {
    const database = newSqlite();
    const file = openSqlite(database.folder);
    file.exec(readFileSync('test/fixtures/server/3.sql', 'utf8'));
    file.close();
    const { answers, verdict } = JSON.parse(readFileSync('test/fixtures/server/3.json', 'utf8'));
    const server = await startServer(database);
    context.after(() => server.stop());
    for (const [path, answer] of Object.entries(answers)) {
      assert.deepEqual(await server.call(`GET ${path}`, OWNER), answer);
      if (answer.moves) assert.deepEqual(verify(answer), verdict);
    }
  });
});

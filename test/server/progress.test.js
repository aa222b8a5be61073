import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { resetStatistics } from '../../src/shell/storage/results-log.ts';
import { pathOf, prefixOf } from '../../src/shell/storage/keys.ts';
import { clearData, exportData, importData } from '../../src/shell/storage/transfer.ts';
import { describeOnBoth, newSqlite, openSqlite } from '../support/server/databases.js';
import { Device, FOLDER } from '../support/server/devices.js';
import { bearer, guest, startServer } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { Notes } from '../../src/online/notes.ts';

const add = (count) => (moves) => [
  ...moves,
  ...Array.from({ length: count }, () => ({ type: 'add', number: Math.random() })),
];

describeOnBoth('progress', (newDatabase) => {
  let server;
  const devicesOf = (sub, count = 2) =>
    Array.from({ length: count }, () => new Device(`${server.origin}/`, { sub, name: sub }));
  const syncAll = async (...devices) => {
    for (const device of devices) await device.sync();
  };

  before(async () => (server = await startServer(newDatabase())));
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  it('shows a player, and nobody else, what it holds about them', async () => {
    const [[phone], user] = [devicesOf('curious', 1), bearer({ sub: 'curious', name: 'curious' })];
    await phone.play('game', add(1));
    await phone.sync();
    await server.call('POST /entries', user, await playDaily('quimbee', { series: 'own' }));
    const { name, results, progress, hasMore } = await server.call('GET /me/data', user);
    assert.deepEqual(
      [name, results.map(({ game, day, feat }) => [game, day, feat.unit]), hasMore],
      ['curious', [['quimbee', TODAY, 'points']], false],
    );
    assert.ok(progress.some(({ text }) => text.includes('"add"')));
    for (const [path, caller] of [
      ['?page=2', user],
      ['', guest()],
    ]) {
      const other = await server.call(`GET /me/data${path}`, caller);
      assert.deepEqual([other.results, other.progress], [[], []]);
    }
    assert.equal((await server.call('GET /me/data')).status, 401);
  });

  it('replaces a save by what continues it, also after undo, and keeps a fork', async () => {
    const [phone, laptop] = devicesOf('saves');
    const lengths = async (device) => (await device.view()).saves.map(({ moves }) => moves.length);
    await phone.play('game', add(4));
    await syncAll(phone, laptop);
    await laptop.play('', () => add(2)([]));
    await syncAll(laptop, phone);
    assert.deepEqual(await lengths(phone), [2]);
    await phone.play('', add(5));
    await laptop.play('', add(1));
    await laptop.play('', add(1));
    await syncAll(phone, laptop, phone);
    assert.deepEqual(
      [await lengths(phone), await lengths(laptop)],
      [
        [4, 7],
        [4, 7],
      ],
    );
  });

  it('sends only the end of a long game, from whichever device', async (context) => {
    const [phone, laptop] = devicesOf('long');
    await phone.play('game', add(3000));
    await syncAll(phone, laptop);
    const { mock } = context.mock.method(globalThis, 'fetch');
    for (const device of [phone, phone, laptop]) {
      await device.sync();
      await device.play('', add(1));
      mock.resetCalls();
      await device.courier.run();
      assert.deepEqual(
        mock.calls.map((call) => call.arguments[1].body.byteLength < 600),
        [true],
      );
    }
    await phone.sync();
    assert.deepEqual(await phone.view(), await laptop.view());
  });

  it('clears also what the device had not yet fetched, and nothing that is played later', async () => {
    const [phone, laptop, tablet] = devicesOf('clearing', 3);
    await phone.count('before');
    await phone.sync();
    await new Promise((resolve) => setTimeout(resolve, 300));
    await clearData(laptop.player, 'quimbee-table');
    await tablet.inGame(resetStatistics);
    await phone.count('after');
    await syncAll(phone, laptop, tablet, phone);
    assert.deepEqual(
      (await phone.view()).log.map(({ id }) => id),
      ['after'],
    );
  });

  it('mends a damaged document from the account, and deletes nothing for it', async () => {
    const [phone, laptop] = devicesOf('damage');
    await phone.count('kept');
    await phone.sync();
    await phone.memory(async (table) =>
      table.put(`${prefixOf(pathOf(phone.player, FOLDER))}results-0`, 'rubbish'),
    );
    await phone.count('next');
    await syncAll(phone, laptop);
    assert.deepEqual([(await phone.view()).played, (await laptop.view()).played], [2, 2]);
  });

  it('gives files a quota of their own, and says when it is used up', async () => {
    const [phone, laptop] = devicesOf('files');
    await phone.inGame(async (documents) =>
      ['a', 'b', 'c'].forEach((id) => documents.set(`skin-${id}`, id.repeat(16e6))),
    );
    await phone.count('game');
    await syncAll(phone, laptop);
    const skins = await laptop.inGame((documents) => documents.names('skin-'));
    assert.deepEqual(
      [skins.length, (await laptop.view()).played, phone.courier.unsaved],
      [2, 1, 'full-of-files'],
    );
    await importData(laptop.player, await exportData(laptop.player));
  });

  it('carries a long text whole, though a character lies where it is cut', async () => {
    const [phone, laptop] = [0, 1].map(() => new Device(`${server.origin}/`, { sub: 'foxes' }));
    const text = `${'🦊'.repeat(3e5)}x${'🦊'.repeat(3e5)}`;
    await phone.inGame(async (documents) => documents.set('note', text));
    for (const device of [phone, laptop]) await device.sync();
    assert.ok((await laptop.inGame((documents) => documents.get('note'))) === text);
  });

  it('tells the users of two issuers apart, and lets no cache mix players', async () => {
    const ids = await Promise.all(
      ['one', 'other', undefined].map(
        async (iss) => (await server.call('GET /me', bearer({ sub: '1', iss }))).id,
      ),
    );
    assert.equal(new Set(ids).size, 3);
    const { headers } = await fetch(`${server.origin}/boards/qombi/${TODAY}`, {
      headers: { origin: server.origin },
    });
    assert.match(headers.get('vary'), /Authorization/);
  });

  it('stores nothing of a player who has left, until they join under a name of their choice', async () => {
    const [who, { record }] = [
      bearer({ sub: 'leaves', name: 'Real Name' }),
      await playDaily('quimbee', { series: 'left' }),
    ];
    await server.call('DELETE /me', who);
    const refusals = [
      await server.call('POST /entries', who, { name: 'A', record }),
      await server.call('POST /sync', who, { since: 0, items: [] }),
    ];
    assert.deepEqual(
      refusals.map(({ code }) => code),
      ['left', 'left'],
    );
    assert.equal((await server.call('PUT /me', who, { name: 'Nick' })).name, 'Nick');
    assert.equal((await server.call('POST /me', who, {})).chosenName, 'Nick');
  });

  it('moves a guest’s entries to the account, but never over its own', async () => {
    const [user, before] = [bearer({ sub: 'heir', name: 'Heir' }), guest()];
    const enter = async (who, series, player) => {
      const { record, score } = await playDaily('quimbee', { series, player });
      await server.call('POST /entries', who, { name: 'Guest', record });
      return score;
    };
    const scores = [await enter(user, 'both', 1), await enter(before, 'moved', 2)];
    await enter(before, 'both', 3);
    assert.equal(
      (await server.call('POST /me/guest', user, { secret: before.split(' ')[1] })).moved,
      1,
    );
    for (const [index, series] of ['both', 'moved'].entries()) {
      const { total, top } = await server.call(`GET /boards/quimbee/${TODAY}?series=${series}`);
      assert.deepEqual([total, top[0].name, top[0].feat.value], [1, 'Heir', scores[index]]);
    }
  });
});

describe('progress that version 0.1 has stored', () => {
  for (const release of [1, 2]) {
    it(`reaches every device whole, in storage format ${release}, and only its issuer's`, async (context) => {
      const database = newSqlite();
      const file = openSqlite(database.folder);
      file.exec(readFileSync('test/fixtures/server/1.sql', 'utf8'));
      const data = JSON.parse(readFileSync(`test/fixtures/releases/${release}/data.json`, 'utf8'));
      const { player } = file.prepare('delete from progress returning player').get();
      for (const folder of new Set(
        Object.keys(data.values).map((key) => key.match(/^.*?\/.*?\//)[0]),
      )) {
        const values = Object.entries(data.values).filter(([key]) => key.startsWith(folder));
        const body = JSON.stringify({ ...data, values: Object.fromEntries(values) });
        file
          .prepare("insert into progress values (?, ?, '', ?, ?)")
          .run(player, folder, body.length, body);
      }
      file.close();
      const server = await startServer(database);
      context.after(() => server.stop());
      const [first, second, stranger, imported] = [{}, {}, { iss: 'other' }, {}].map(
        (more) => new Device(`${server.origin}/`, { sub: 'kept', ...more }),
      );
      for (const device of [first, second, stranger]) await device.sync();
      await importData(imported.player, data, { merge: true });
      const contents = async (device) =>
        Object.fromEntries(
          Object.entries((await exportData(device.player)).values)
            .filter(([key]) => !key.endsWith('idle-saves'))
            .map(([key, value]) => [key, value.data]),
        );
      assert.ok(Object.keys(await contents(imported)).length > 20);
      assert.deepEqual(
        [await contents(first), await contents(second), await contents(stranger)],
        [await contents(imported), await contents(imported), {}],
      );
    });
  }
});

describe('users of version 0.1', () => {
  const BOARD = 'GET /boards/quimbee/2026-12-29';

  /** The fixture's user `kept`, and the users 1 and 2 in place of its guests. */
  async function upgrade(context, names = []) {
    const database = newSqlite();
    const file = openSqlite(database.folder);
    const guests = ['g1zYfGHO0LN4RaoMM2p4XNb', 'gtxlLVe4zxZUkcqekKekCDk'];
    const idOf = (sub) => `u${createHash('sha256').update(sub).digest('base64url').slice(0, 22)}`;
    file.exec(
      guests.reduce(
        (text, id, index) =>
          text
            .replaceAll(id, idOf(`${index + 1}`))
            .replace(`Player ${index + 2}`, names[index] ?? '$&'),
        readFileSync('test/fixtures/server/1.sql', 'utf8'),
      ),
    );
    file.close();
    const server = await startServer(database);
    context.after(() => server.stop());
    return server;
  }

  it('are not shown under a name that they did not choose', async (context) => {
    const server = await upgrade(context, ['ann@example.org', 'Nick']);
    const names = async () => (await server.call(BOARD)).top.map(({ name }) => name);
    assert.deepEqual(await names(), ['', 'Nick', 'Player 1']);
    for (const sub of ['kept', '2']) await server.call('POST /me', bearer({ sub }), {});
    await server.call('POST /me', bearer({ sub: '2' }), { name: 'Nick' });
    assert.deepEqual(await names(), ['', 'Nick', '']);
  });

  it('keep their accounts from the users of a later site, also before they come back', async (context) => {
    const server = await upgrade(context);
    const isOnBoard = async (iss, sub) => !!(await server.call(BOARD, bearer({ iss, sub }))).own;
    assert.deepEqual(
      [await isOnBoard('first', '1'), await isOnBoard('later', '2'), await isOnBoard('first', '2')],
      [true, false, true],
    );
  });

  it('lose nothing that they have played since a deletion on one device', async (context) => {
    const server = await upgrade(context);
    for (const [sub, turn] of [
      ['1', 0],
      ['gone', 1],
    ]) {
      const device = new Device(`${server.origin}/`, { sub });
      const { formerId } = await server.call('POST /me', bearer({ sub }), {});
      await new Notes({ key: '', memory: device.memory }, `${server.origin}/`).update(
        'profile',
        () => ({ owner: formerId, agrees: false }),
      );
      await device.sync();
      assert.deepEqual(
        [device.identity.agrees, (await server.call('POST /me', bearer({ sub }), {})).turn],
        [false, turn],
      );
    }
    assert.equal((await server.call(BOARD)).total, 3);
  });
});

describe('a database and a device of version 0.2', () => {
  it('open with their items, their names and their deletions', async (context) => {
    const database = newSqlite();
    const file = openSqlite(database.folder);
    file.exec(readFileSync('test/fixtures/server/2.sql', 'utf8'));
    file.close();
    const { stored, view } = JSON.parse(readFileSync('test/fixtures/server/2.json', 'utf8'));
    const server = await startServer(database);
    context.after(() => server.stop());
    const [old, fresh] = [0, 1].map(
      () => new Device(`${server.origin}/`, { sub: 'kept', iss: 'site' }),
    );
    await old.memory(async (table) =>
      Object.entries(stored).forEach((entry) => table.put(...entry)),
    );
    for (const device of [old, fresh]) await device.sync();
    assert.deepEqual(
      [await old.view(), await fresh.view(), fresh.identity.name],
      [view, view, 'Chosen'],
    );
    assert.equal((await server.call('POST /me', bearer({ sub: 'left' }), {})).turn, 1);
  });
});

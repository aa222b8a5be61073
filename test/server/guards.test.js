import assert from 'node:assert/strict';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { describeOnBoth, newSqlite } from '../support/server/databases.js';
import { WebSocket } from '../support/server/guests.js';
import { bearer, guest, operate, startServer } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { until } from '../support/server/until.js';

const SITE = 'https://site.example';

function changes(text, number = 1, member = '') {
  return {
    since: 0,
    items: [{ name: JSON.stringify(['tag/game/settings', member]), version: [number], text }],
  };
}

describeOnBoth('tokens and limits', (newDatabase) => {
  let server;

  const textsOf = async (who) =>
    (await server.call('POST /sync', who, { since: 0, items: [] })).items.map(({ text }) => text);

  before(async () => (server = await startServer(newDatabase(), ['--origin', `${SITE}/`])));
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  it('let a forged or expired token read and write nothing', async () => {
    const owner = bearer({ sub: 'owner' });
    await server.call('POST /sync', owner, changes('own'));
    const { record } = await playDaily('quimbee');
    const [head, , signature] = bearer({ sub: 'other' }).split('.');
    const bad = [
      bearer({ sub: 'owner' }, { secret: 'another secret' }),
      bearer({ sub: 'owner' }, { alg: 'none' }),
      bearer({ sub: 'owner', exp: 1 }),
      bearer({ sub: 'owner', exp: undefined }),
      bearer({ sub: 'owner', exp: Math.floor(Date.now() / 1000) - 2 }),
      bearer({ sub: 2 ** 53 + 2 }),
      bearer({}),
      [head, owner.split('.')[1], signature].join('.'),
      'Guest short',
    ];
    for (const token of bad) {
      const answers = await Promise.all([
        server.call('POST /me', token, {}),
        server.call('POST /sync', token, changes('forged', 2)),
        server.call('POST /entries', token, { name: 'A', record }),
        server.call('POST /rooms', token, { name: 'A', game: 'hearts' }),
        server.call('DELETE /me', token),
      ]);
      assert.deepEqual(
        new Set(answers.map(({ status, code }) => `${status} ${code}`)),
        new Set(['401 bad-token']),
      );
    }
    assert.deepEqual(await textsOf(owner), ['own']);
    assert.equal((await server.call(`GET /boards/quimbee/${TODAY}`)).total, 0);
  });

  it('take a token from a site whose clock is a little ahead', async () => {
    const token = bearer({ sub: 7, nbf: Math.floor(Date.now() / 1000) + 5 });
    assert.equal((await server.call('GET /me', token)).status, 200);
  });

  it('let another player’s token read and write nothing of the first', async () => {
    const [owner, other] = [bearer({ sub: 'first' }), bearer({ sub: 'second', name: 'first' })];
    await server.call('POST /sync', owner, changes('own'));
    assert.deepEqual(await textsOf(other), []);
    await server.call('POST /sync', other, changes('other', 2));
    await server.call('DELETE /me', other);
    assert.deepEqual(await textsOf(owner), ['own']);
    assert.equal((await server.call('POST /sync', guest(), changes(''))).code, 'needs-token');
  });

  it('keep the newest of what devices write at once', async () => {
    const who = bearer({ sub: 'two devices' });
    await Promise.all(
      [2, 5, 1, 4].map((number) => server.call('POST /sync', who, changes(`${number}`, number))),
    );
    assert.deepEqual(await textsOf(who), ['5']);
  });

  it('refuse bodies and stored data past their limits, and keep what was there', async () => {
    const who = bearer({ sub: 'much' });
    const file = (member) => ({
      since: 999,
      items: [...'123456'].map((part) => ({
        ...changes('x'.repeat(5e5), 1, member + part).items[0],
        isFile: true,
      })),
    });
    for (const member of 'abcdefghijklm')
      assert.equal((await server.call('POST /sync', who, file(member))).status, 200);
    const last = await server.call('POST /sync', who, file('z'));
    assert.deepEqual([last.status, last.message], [413, 'A player may store 40 MB of files.']);
    const packed = await fetch(`${server.origin}/sync`, {
      method: 'POST',
      headers: { authorization: who, 'content-type': 'application/gzip' },
      body: gzipSync(' '.repeat(5e6)),
    });
    assert.match((await packed.json()).message, /4000000 bytes, also unpacked/);
    const name = await server.call('PUT /me', who, { name: 'x'.repeat(5000) });
    assert.deepEqual([name.status, name.message], [413, 'The body may have 4000 bytes.']);
    assert.equal((await server.call('POST /sync', who, { since: 999, items: [] })).cursor, 78);
  });

  it('keep a long text’s pieces for their player alone, and only as long as its item', async () => {
    const [who, other] = [bearer({ sub: 'long' }), bearer({ sub: 'curious' })];
    const claim = (id, number) =>
      server.call('POST /sync', who, {
        since: 0,
        items: [{ ...changes(undefined, number).items[0], pieces: { id, count: 1 } }],
      });
    const read = async (id, reader = who) =>
      (await server.call(`POST /pieces/${id}/0`, reader, {})).text;
    for (const id of ['lost', 'first']) await server.call(`PUT /pieces/${id}/0`, who, { text: id });
    assert.deepEqual(
      [(await claim('lost', 1)).code, (await claim('first', 1)).status],
      ['overtaken', 200],
    );
    await server.call('PUT /pieces/second/0', who, { text: 'second' });
    assert.deepEqual([await read('first'), await read('first', other)], ['first', undefined]);
    await claim('second', 2);
    assert.deepEqual([await read('first'), await read('second')], [undefined, 'second']);
    await server.call('DELETE /me', who);
    assert.equal(await read('second'), undefined);
  });

  it('name the cause of a malformed request', async () => {
    const who = bearer({ sub: 'careless' });
    const cases = [
      [['POST /entries', who, '{'], /no JSON/],
      [['PUT /me', who, { name: 7 }], /^name: /],
      [['POST /sync', who, { since: 0, items: [{ name: 'any', version: [1] }] }], /names no item/],
      [['POST /sync', who, changes('\0')], /no NUL/],
      [['POST /sync', who, '{}', { 'content-type': 'application/gzip' }], /no gzip/],
      [['GET /boards/qombi/yesterday'], /^day: /],
      [[`GET /boards/chess/${TODAY}`], /chess/],
      [['POST /rooms', who, { game: 'qombi', name: 'A' }], /no rooms for "qombi"/],
      [['POST /rooms', who, { game: 'quimbee', name: 'A', options: { level: 9 } }], /no option/],
      [['GET /nothing'], /no such route/],
    ];
    for (const [call, cause] of cases) {
      const { status, message } = await server.call(...call);
      assert.match(`${status}`, /^4/);
      assert.match(message, cause);
    }
  });

  it('answer only the origins that were given, over a WebSocket too', async () => {
    const allowed = await fetch(`${server.origin}/health`, { headers: { origin: SITE } });
    assert.equal(allowed.headers.get('access-control-allow-origin'), SITE);
    const origin = 'https://other.example';
    assert.equal(
      (await server.call('PUT /me', guest(), { name: 'A' }, { origin })).code,
      'bad-origin',
    );
    const [error] = await once(
      new WebSocket(`${server.origin}/rooms/hearts-0`, { origin }),
      'error',
    );
    assert.match(error.message, /403/);
  });
});

describe('the command', () => {
  it('listens on loopback, logs a line a request without secrets, and ends cleanly', async () => {
    const server = await startServer(newSqlite());
    assert.match(server.origin, /^http:\/\/127\.0\.0\.1:/);
    const { id } = await server.call('POST /rooms', guest(), { game: 'hearts', name: 'A' });
    const socket = new WebSocket(`${server.origin}/rooms/${id}`);
    await until(() => server.log[1] && socket.readyState === WebSocket.OPEN);
    const [status, [code]] = await Promise.all([server.stop(), once(socket, 'close')]);
    assert.deepEqual([status, code], [0, 1001]);
    assert.deepEqual(
      server.log.map((line) => line.split(' ').slice(1, 4).join(' ')),
      ['POST /rooms 201', 'GET /rooms/hearts-… 101'],
    );
  });

  it('backs up a running server over an earlier copy, and serves from that copy', async (context) => {
    const [database, restored] = [newSqlite(), newSqlite()];
    const server = await startServer(database);
    context.after(() => server.stop());
    operate(database, 'backup', join(database.folder, 'copy'));
    await server.call('POST /entries', guest(), { name: 'Kept', ...(await playDaily('quimbee')) });
    assert.equal(operate(database, 'backup', join(database.folder, 'copy')).status, 0);
    assert.match(
      operate(database, 'backup', join(database.folder, 'parlour.sqlite')).stderr,
      /the database itself/,
    );
    renameSync(join(database.folder, 'copy'), join(restored.folder, 'parlour.sqlite'));
    const second = await startServer(restored);
    context.after(() => second.stop());
    assert.equal((await second.call(`GET /boards/quimbee/${TODAY}`)).top[0].name, 'Kept');
  });

  it('names what is wrong with a call', () => {
    const cases = [
      [['--port', 'eighty'], 2, /--port is up to 65535/],
      [['dance'], 2, /Unknown command "dance"/],
      [['--origin', 'example.org'], 1, /An origin is written like/],
      [['--trust-proxy', 'proxy.example'], 1, /a number of proxies, or addresses/],
      [['ban', 'A'], 1, /There is no database in/],
    ];
    for (const [args, status, cause] of cases) {
      const result = operate(newSqlite(), ...args);
      assert.equal(result.status, status);
      assert.match(result.stderr, cause);
    }
  });
});

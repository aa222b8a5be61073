import assert from 'node:assert/strict';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { describeOnBoth, newSqlite } from '../support/server/databases.js';
import { WebSocket } from '../support/server/guests.js';
import { bearer, guest, operate, startServer } from '../support/server/process.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { until } from '../support/server/until.js';

const FOLDER = '/progress/qombi-game/qombi';
const SITE = 'https://site.example';

function progress(data, folder = 'qombi-game/qombi') {
  return {
    format: 'parlour-data',
    version: 2,
    values: { [`${folder}/settings`]: { checksum: 1, data } },
  };
}

describeOnBoth('tokens and limits', (newDatabase) => {
  let server;

  before(async () => (server = await startServer(newDatabase(), ['--origin', `${SITE}/`])));
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  it('let a forged or expired token read and write nothing', async () => {
    const owner = bearer({ sub: 'owner' });
    const { revision } = await server.call(`PUT ${FOLDER}`, owner, progress('own'));
    const { record } = await playDaily('quimbee');
    const [head, , signature] = bearer({ sub: 'other' }).split('.');
    const bad = [
      bearer({ sub: 'owner' }, { secret: 'another secret' }),
      bearer({ sub: 'owner' }, { alg: 'none' }),
      bearer({ sub: 'owner', exp: 1 }),
      bearer({ sub: 'owner', exp: undefined }),
      bearer({}),
      [head, owner.split('.')[1], signature].join('.'),
      'Guest short',
    ];
    for (const token of bad) {
      const answers = await Promise.all([
        server.call('GET /progress', token),
        server.call(`GET ${FOLDER}`, token),
        server.call(`PUT ${FOLDER}?base=${revision}`, token, progress('forged')),
        server.call('POST /entries', token, { name: 'A', record }),
        server.call('POST /rooms', token, { name: 'A', game: 'hearts' }),
        server.call('DELETE /me', token),
      ]);
      assert.deepEqual(
        new Set(answers.map(({ status, code }) => `${status} ${code}`)),
        new Set(['401 bad-token']),
      );
    }
    assert.deepEqual((await server.call(`GET ${FOLDER}`, owner)).data, progress('own'));
    assert.equal((await server.call(`GET /boards/quimbee/${TODAY}`)).total, 0);
  });

  it('let another player’s token read and write nothing of the first', async () => {
    const [owner, other] = [bearer({ sub: 'first' }), bearer({ sub: 'second', name: 'first' })];
    const { revision } = await server.call(`PUT ${FOLDER}`, owner, progress('own'));
    assert.deepEqual((await server.call('GET /progress', other)).revisions, {});
    assert.equal((await server.call(`GET ${FOLDER}`, other)).status, 404);
    assert.equal(
      (await server.call(`PUT ${FOLDER}?base=${revision}`, other, progress('other'))).status,
      409,
    );
    await server.call(`PUT ${FOLDER}`, other, progress('other'));
    await server.call('DELETE /me', other);
    assert.deepEqual((await server.call(`GET ${FOLDER}`, owner)).data, progress('own'));
    assert.equal((await server.call('GET /progress', guest())).code, 'needs-token');
  });

  it('let only one of two devices write on the same revision', async () => {
    const who = bearer({ sub: 'two devices' });
    const { revision } = await server.call(`PUT ${FOLDER}`, who, progress(0));
    const answers = await Promise.all(
      [1, 2].map((data) => server.call(`PUT ${FOLDER}?base=${revision}`, who, progress(data))),
    );
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  });

  it('refuse bodies and stored data past their limits, and keep what was there', async () => {
    const who = bearer({ sub: 'much' });
    const large = 'x'.repeat(11e6);
    assert.equal((await server.call(`PUT ${FOLDER}`, who, progress(large))).status, 200);
    const second = await server.call('PUT /progress/a/b', who, progress(large, 'a/b'));
    assert.deepEqual(
      [second.status, second.message],
      [413, 'A player may store 20 MB in 100 games.'],
    );
    const name = await server.call('PUT /me', who, { name: 'x'.repeat(5000) });
    assert.deepEqual([name.status, name.message], [413, 'The body may have 4000 bytes.']);
    assert.deepEqual(Object.keys((await server.call('GET /progress', who)).revisions), [
      'qombi-game/qombi/',
    ]);
  });

  it('name the cause of a malformed request', async () => {
    const who = bearer({ sub: 'careless' });
    const cases = [
      [['POST /entries', who, '{'], /no JSON/],
      [['PUT /me', who, { name: 7 }], /^name: /],
      [[`PUT ${FOLDER}`, who, progress(0, 'another/game')], /^values/],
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

  it('limits the rate of each address, which behind a proxy is the forwarded one', async (context) => {
    const server = await startServer(newSqlite(), ['--rate', 3, '--trust-proxy']);
    context.after(() => server.stop());
    const statuses = [];
    for (const client of ['a', 'a', 'a', 'a', 'b, a', 'b']) {
      statuses.push(
        (await server.call('GET /me', guest(), undefined, { 'x-forwarded-for': client })).status,
      );
    }
    assert.deepEqual(statuses, [200, 200, 200, 429, 429, 200]);
  });

  it('backs up a running server, and serves from that copy', async (context) => {
    const [database, restored] = [newSqlite(), newSqlite()];
    const server = await startServer(database);
    context.after(() => server.stop());
    await server.call('POST /entries', guest(), { name: 'Kept', ...(await playDaily('quimbee')) });
    assert.equal(operate(database, 'backup', join(database.folder, 'copy')).status, 0);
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
      [['ban', 'A'], 1, /There is no database in/],
    ];
    for (const [args, status, cause] of cases) {
      const result = operate(newSqlite(), ...args);
      assert.equal(result.status, status);
      assert.match(result.stderr, cause);
    }
  });
});

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { createParlourServer } from '../../server/dist/index.js';
import { roomGames } from '../../src/referee.ts';
import { newSqlite } from '../support/server/databases.js';
import { playSeat, visit } from '../support/server/guests.js';
import { startNginx, WITH_NGINX } from '../support/server/nginx.js';
import { bearer, guest, requireOfServer, SECRET, startServer } from '../support/server/process.js';
import { send } from '../support/server/raw.js';
import { playDaily, TODAY } from '../support/server/records.js';

const { seating } = (await roomGames()).get('quimbee');
const SITES = ['https://one.example', 'https://other.example'];

/** An entry, progress, a script and a room, as a page at that address would ask for them. */
async function expectAllToWork(context, origin, series) {
  const authorization = bearer({ sub: series, name: 'Ada' });
  const headers = {
    authorization,
    origin: new URL(origin).origin,
    'content-type': 'application/json',
  };
  const post = async (path, data) => {
    const { status, text } = await send(origin, `POST ${path}`, {
      headers,
      body: JSON.stringify(data),
    });
    assert.ok(status < 300, text);
    return JSON.parse(text);
  };
  await post('/entries', await playDaily('quimbee', { series }));
  await post('/sync', {
    since: 0,
    items: [{ name: '["tag/game/skin",""]', version: [1], text: 'x'.repeat(90_000) }],
  });
  assert.equal((await post('/sync', { since: 0, items: [] })).items[0].text.length, 90_000);
  assert.equal(
    (await (await fetch(`${origin}/boards/quimbee/${TODAY}?series=${series}`)).json()).total,
    1,
  );
  const [, script] = /script src="(.*?)"/.exec(await (await fetch(`${origin}/`)).text());
  assert.equal((await fetch(new URL(script, origin))).status, 200);
  const stay = await visit({ origin }, (await post('/rooms', { game: 'quimbee' })).id, seating, {
    authorization,
  });
  context.after(() => stay.client.disconnect());
  await stay.start();
  await playSeat(stay, () => stay.acknowledged.length > 2);
}

describe('the command', () => {
  let server;

  before(
    async () =>
      (server = await startServer(newSqlite(), ['--trust-proxy', '--origin', SITES.join()])),
  );
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  it(
    'works behind nginx with the guide’s block, whose Host has no port',
    WITH_NGINX,
    async (context) => {
      const origin = await startNginx(context, server);
      await expectAllToWork(context, origin, 'nginx');
      const headers = { authorization: guest(), 'transfer-encoding': 'chunked' };
      const streaming = await startNginx(context, server, (block) =>
        block.replace('}', 'proxy_request_buffering off; }'),
      );
      const { status } = await send(streaming, 'PUT /me', { headers, body: '{"name":"Ann"}' });
      assert.equal(status, 200);
    },
  );

  it('answers a request that offers HTTP/2, with its body', async () => {
    const headers = {
      authorization: guest(),
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': '',
    };
    const { text } = await send(server.origin, 'PUT /me', { headers, body: '{"name":"Ann"}' });
    assert.equal(JSON.parse(text).name, 'Ann');
  });

  it('gives a script packed or plain, and tells a second site that it is unchanged', async () => {
    const get = (headers) => send(server.origin, 'GET /parlour.js', { headers, body: '' });
    const [packed, plain] = [
      await get({ origin: SITES[0], 'accept-encoding': 'gzip' }),
      await get({}),
    ];
    const file = readFileSync('dist/cdn/parlour.js', 'utf8');
    assert.deepEqual([`${gunzipSync(packed.bytes)}`, plain.text], [file, file]);
    const { status, headers } = await get({
      origin: SITES[1],
      'if-none-match': packed.headers.etag,
    });
    assert.deepEqual(
      [status, headers['access-control-allow-origin'], headers['content-type'], headers.vary],
      [304, SITES[1], 'text/javascript; charset=utf-8', 'Origin, Accept-Encoding'],
    );
    assert.equal(
      (await send(server.origin, 'GET /..%2f..%2fpackage.json', { body: '' })).status,
      404,
    );
  });
});

describe('the handlers', () => {
  async function create(context, options) {
    const log = [];
    const parlour = await createParlourServer({
      data: newSqlite().folder,
      secret: SECRET,
      log: (line) => log.push(line),
      ...options,
    });
    context.after(() => parlour.close());
    return { parlour, log };
  }

  for (const basePath of ['/parlour', undefined]) {
    it(`work in Express after its JSON parser, with the basePath ${basePath}`, async (context) => {
      const express = requireOfServer('express');
      const { parlour } = await create(context, { basePath });
      const server = express()
        .use(express.json())
        .use('/parlour', parlour.handle)
        .listen(0, '127.0.0.1');
      server.on(
        'upgrade',
        (request, socket, head) => parlour.upgrade(request, socket, head) || socket.destroy(),
      );
      context.after(() => server.close());
      await once(server, 'listening');
      await expectAllToWork(
        context,
        `http://127.0.0.1:${server.address().port}/parlour`,
        'express',
      );
    });
  }

  it('limit each player in `fetch`, and say once that they know no address', async (context) => {
    const { parlour, log } = await create(context, { rate: 4 });
    const [first, second, statuses] = [guest(), guest(), []];
    for (const authorization of [first, first, second]) {
      const request = new Request('http://site.example/me', {
        method: 'PUT',
        headers: { authorization },
        body: '{"name":"Ann"}',
      });
      statuses.push((await parlour.fetch(request)).status);
    }
    assert.deepEqual(
      [statuses, log.filter((line) => line.includes('has no address')).length],
      [[200, 429, 200], 1],
    );
  });
});

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { TLSSocket } from 'node:tls';
import { execFileSync } from 'node:child_process';
import { createParlourServer } from '../../server/dist/index.js';
import { roomGames } from '../../src/referee.ts';
import { needs } from '../support/references.js';
import {
  describeOnBoth,
  describeOnPostgres,
  newSqlite,
  query,
} from '../support/server/databases.js';
import { gather, visit } from '../support/server/guests.js';
import {
  bearer,
  guest,
  requireOfServer,
  startServer,
  withClockAhead,
} from '../support/server/process.js';
import { playDaily } from '../support/server/records.js';
import { until } from '../support/server/until.js';
import { openDatabase } from '../../server/dist/database/open.js';

const games = await roomGames();
const { seating } = games.get('quimbee');

async function start(context, ...setting) {
  const server = await startServer(...setting);
  context.after(() => server.stop('SIGKILL'));
  return server;
}

async function listen(context, handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  context.after(() => server.close());
  await once(server, 'listening');
  return server.address().port;
}

/** A way to the database whose open connections can go silent, as after a managed one's restart. */
async function relayTo(context, database) {
  const [{ pathname, searchParams }, pairs] = [new URL(database.url), []];
  const port = await listen(context, (near) => {
    const far = connect(join(searchParams.get('host'), '.s.PGSQL.5432'));
    near
      .on('error', () => undefined)
      .pipe(far.on('error', () => undefined))
      .pipe(near);
    pairs.push(near, far);
  });
  context.after(() => pairs.forEach((socket) => socket.destroy()));
  return {
    ...database,
    url: `postgres://parlour@127.0.0.1:${port}${pathname}`,
    goSilent: () => pairs.forEach((socket) => socket.unpipe().resume()),
  };
}

describeOnPostgres(
  'a database',
  (newDatabase) => {
    it('may have a host’s own tables and migrations, and an address without a host', async (context) => {
      const database = newDatabase();
      await query(
        database,
        `create table players (own text); insert into players values ('kept');
      create table kysely_migration (name text, timestamp text); insert into kysely_migration values ('own', '')`,
      );
      const server = await start(context, {
        ...database,
        url: database.url.replace('@localhost', ':word@'),
      });
      assert.equal((await server.call('PUT /me', guest(), { name: 'Ann' })).status, 200);
      assert.deepEqual(
        [
          await query(database, 'select * from players'),
          (await query(database, 'select * from kysely_migration')).length,
        ],
        [[{ own: 'kept' }], 1],
      );
    });

    it('of the first release is carried over, and leaves no name of a table or index taken', async (context) => {
      const database = newDatabase();
      const expected = JSON.parse(readFileSync('test/fixtures/server/1.json', 'utf8'));
      await query(database, readFileSync('test/fixtures/server/1.sql', 'utf8'));
      const [server] = await Promise.all(
        [0, 1].map(() => start(context, database, ['--room-days', 1e6])),
      );
      const authorization = bearer({ sub: 'kept' });
      const [path, { top, own }] = Object.entries(expected.answers).find(([, { total }]) => total);
      const board = await server.call(`GET ${path}`, authorization);
      const stay = await visit(server, expected.room, games.get('hearts').seating, {
        authorization,
      });
      context.after(() => stay.client.disconnect());
      const { items } = await server.call('POST /sync', authorization, { since: 0, items: [] });
      assert.deepEqual(
        [board.top, board.own, stay.match.state, items.length],
        [top, own, expected.view, 1],
      );
      assert.deepEqual(
        await query(
          database,
          "select relname from pg_class where relnamespace = 'public'::regnamespace and relname not like 'parlour%'",
        ),
        [],
      );
    });

    it('may carry anything on the channel', async (context) => {
      const database = newDatabase();
      const server = await start(context, database);
      await query(
        database,
        `notify parlour; notify parlour, 'null'; notify parlour, '{"type":"present"}'`,
      );
      await gather(context, server, seating, 2);
      assert.deepEqual(server.faults, []);
    });

    it('that goes silent is noticed, shows in /health, and is joined again', async (context) => {
      const database = newDatabase();
      const relay = await relayTo(context, database);
      const servers = await Promise.all([start(context, database), start(context, relay)]);
      const { people } = await gather(context, servers, seating, 2);
      relay.goSilent();
      const lost = servers[1].call('PUT /me', guest(), { name: 'Ann' });
      await people[0].start();
      await until(async () => (await servers[1].call('GET /health')).status === 503);
      assert.equal((await lost).status, 500);
      await until(async () => people[1].hasGame && (await servers[1].call('GET /health')).ok);
    });

    it('with a private certificate is refused with what to write', async (context) => {
      const { folder } = newSqlite();
      const pem = execFileSync(
        'openssl',
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=private -keyout -'.split(' '),
        { stdio: 'pipe' },
      );
      const port = await listen(context, (socket) =>
        socket.once('data', () =>
          socket.write('S', () =>
            new TLSSocket(socket, { isServer: true, key: pem, cert: pem }).on(
              'error',
              () => undefined,
            ),
          ),
        ),
      );
      await assert.rejects(
        createParlourServer({
          data: folder,
          databaseUrl: `postgres://parlour@127.0.0.1:${port}/any?sslmode=require`,
        }),
        /self-signed.*add sslrootcert=/,
      );
    });
  },
  { concurrency: true },
);

describeOnBoth(
  'a room',
  (newDatabase) => {
    it('outlasts a start with the clock 31 days ahead', async (context) => {
      const database = newDatabase();
      const server = await start(context, database);
      const { id } = await server.call('POST /rooms', guest(), { game: 'quimbee', name: 'A' });
      const ahead = await start(context, database, [], withClockAhead(31));
      assert.equal((await visit(ahead, id, seating)).client.refusal.code, 'expired');
      const stay = await visit(server, id, seating);
      stay.client.disconnect();
      assert.equal(stay.outline?.status, 'lobby');
    });

    it('is deleted once it has been expired for many sweeps', async (context) => {
      const database = newDatabase();
      const server = await start(context, database, ['--room-days', 1e-7]);
      await server.call('POST /rooms', guest(), { game: 'quimbee', name: 'A' });
      await until(async () => !(await query(database, 'select * from parlour_room_events')).length);
      assert.deepEqual(await query(database, 'select overdue from parlour_rooms'), [
        { overdue: 72 },
      ]);
    });
  },
  { concurrency: true },
);

describeOnBoth('a query that runs on', (newDatabase) => {
  it('is ended, and the next is answered', async (context) => {
    const { folder: data, url: databaseUrl } = newDatabase();
    const database = await openDatabase({ data, databaseUrl, log() {} }, undefined, 1300);
    context.after(() => database.destroy());
    const run = (sql) => database.executeQuery(requireOfServer('kysely').CompiledQuery.raw(sql));
    const counting =
      'with recursive n(i) as (select 1 union all select i + 1 from n where i < 2e8)';
    await assert.rejects(run(`${counting} select count(*) from n`), /interrupted|timeout/);
    assert.deepEqual((await run('select 1 as one')).rows, [{ one: 1 }]);
  });
});

describe('a full disk', needs('/usr/bin/prlimit', 'prlimit of util-linux'), () => {
  it('shows in /health, and is told to those who play', async (context) => {
    const server = await start(context, newSqlite());
    const {
      people: [host],
    } = await gather(context, server, seating, 2);
    assert.equal((await server.call('GET /health')).status, 200);
    execFileSync('prlimit', ['--pid', `${server.pid}`, '--fsize=1']);
    await assert.rejects(host.start(), { reason: 'unavailable' });
    assert.equal(
      (await server.call('POST /entries', guest(), { name: 'A', ...(await playDaily('quimbee')) }))
        .status,
      500,
    );
    assert.match((await server.call('GET /health')).message, /disk full/);
  });
});

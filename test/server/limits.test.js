import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { FairQueue } from '../../server/src/work/fair-queue.ts';
import { callServer } from '../../src/online/server.ts';
import { roomGames } from '../../src/referee.ts';
import { newSqlite } from '../support/server/databases.js';
import { gather, socketTo, visit } from '../support/server/guests.js';
import { bearer, guest, startServer } from '../support/server/process.js';
import { send } from '../support/server/raw.js';
import { playDaily, TODAY } from '../support/server/records.js';
import { until } from '../support/server/until.js';

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const statusesOf = (answers) => [...new Set(answers.map(({ status }) => status))].sort();

describe('a fair queue', () => {
  it('lets branches take turns at each fork, and drops from the longest', () => {
    const queue = new FairQueue();
    for (const item of ['ax1', 'ax2', 'ax3', 'ax4', 'ay1', 'bz1', 'bz2'])
      queue.push([item[0], item[1]], item);
    assert.equal(queue.takeSurplus(), 'ax4');
    const rest = Array.from({ length: queue.size }, () => queue.takeNext());
    assert.deepEqual(rest, ['ax1', 'bz1', 'ay1', 'bz2', 'ax2', 'ax3']);
  });
});

describe('a server with its default limits', { concurrency: true }, () => {
  let server, record;

  before(async () => {
    server = await startServer(newSqlite(), ['--rate', 600]);
    ({ record } = await playDaily('quimbee'));
  });
  after(async () => {
    await server.stop();
    assert.deepEqual(server.faults, []);
  });

  const enter = (who = guest()) => server.call('POST /entries', who, { name: 'A', record });

  it('serves 300 guests at one address, beside one who is refused and told when to come back', async () => {
    const hasty = guest();
    assert.deepEqual(
      statusesOf(await times(160, () => server.call('DELETE /me', hasty))),
      [200, 429],
    );
    const { headers } = await send(server.origin, 'GET /me', {
      headers: { authorization: hasty },
      body: '',
    });
    assert.ok(headers['retry-after'] > 0 && headers['retry-after'] <= 60);
    assert.equal(headers['access-control-expose-headers'], 'Retry-After');
    assert.deepEqual(statusesOf(await times(300, () => enter())), [201]);
  });

  it('takes a chunked body, up to the limit', async () => {
    const put = (name) =>
      send(server.origin, 'PUT /me', {
        headers: { authorization: guest(), 'transfer-encoding': 'chunked' },
        body: JSON.stringify({ name }),
      });
    assert.deepEqual([(await put('Ann')).status, (await put('x'.repeat(5000))).status], [200, 413]);
  });

  it('refuses a stranger, and a body that is said to be too large, before it has come', async () => {
    for (const [line, authorization, length, status] of [
      ['POST /sync', '', 3e6, 401],
      ['POST /entries', '', 3e6, 401],
      ['POST /sync', guest(), 3e6, 403],
      ['POST /entries', guest(), 5e6, 413],
    ]) {
      const answer = send(server.origin, line, {
        headers: { authorization, 'content-length': length },
      });
      assert.equal((await answer).status, status);
      answer.sending.destroy();
    }
  });

  it('names the limit of a body that is too deep or has too many values', async () => {
    const answers = [
      await server.call('POST /entries', guest(), '['.repeat(3e6)),
      await server.call('POST /sync', bearer({ sub: 'many' }), `[${'{},'.repeat(1e6)}{}]`),
    ];
    assert.deepEqual(
      answers.map(({ message }) => message),
      ['The body may be nested 40 deep.', 'The body may hold 400000 values.'],
    );
    const text = '[{,\\"'.repeat(1e5);
    const items = [{ name: '["tag/game/settings",""]', version: [1], text }];
    assert.equal(
      (await server.call('POST /sync', bearer({ sub: 'text' }), { since: 0, items })).status,
      200,
    );
  });

  it('names the limit of options that fill an entry', async () => {
    const config = { ...record.config, players: ['Ann', `${' '.repeat(3.5e6)}ボ`] };
    const entry = { name: 'A', record: { ...record, config } };
    const { status, message } = await server.call('POST /entries', guest(), entry);
    assert.deepEqual([status, message], [422, 'The options have more than 10000 characters.']);
  });

  it('closes sockets that never say hello, and lets no watchers keep a player out', async (context) => {
    const { seating } = (await roomGames()).get('quimbee');
    const {
      id,
      people: [host],
    } = await gather(context, server, seating, 1);
    const closings = times(50, () => once(socketTo(server, id), 'close'));
    const watchers = await times(51, () =>
      visit(server, id, seating, { timing: { heartbeat: 1e4, resend: 1e4, silence: 6e4 } }),
    );
    const back = await visit(server, id, seating, { authorization: host.authorization });
    context.after(() => [back, ...watchers].forEach(({ client }) => client.disconnect()));
    assert.deepEqual(
      [watchers.flatMap(({ client }) => client.refusal?.code ?? []), back.seat],
      [['crowded'], 0],
    );
    await closings;
  });
});

describe('a server under pressure', () => {
  async function start(context, ...flags) {
    const server = await startServer(newSqlite(), flags);
    context.after(() => server.stop());
    return server;
  }

  it('lets the largest unfinished uploads give way, and takes an entry meanwhile', async (context) => {
    const server = await start(context);
    const uploads = Array.from({ length: 12 }, () =>
      send(server.origin, 'POST /entries', {
        headers: { authorization: guest(), 'content-length': 3.9e6 },
      }),
    );
    for (const { sending } of uploads) sending.write(Buffer.alloc(3.8e6, ' '));
    const { status, headers } = await Promise.any(uploads);
    assert.deepEqual([status, headers['retry-after']], [503, '5']);
    const entry = { name: 'A', ...(await playDaily('quimbee')) };
    assert.equal((await server.call('POST /entries', guest(), entry)).status, 201);
    for (const { sending } of uploads) sending.destroy();
  });

  it('takes entries ahead of a queue of costly work, and charges that to its caller', async (context) => {
    const server = await start(context, '--rate', 30);
    const { record } = await playDaily('marbles', {
      choose: (_, legal) => legal.find(({ type }) => type === 'resign'),
    });
    let answered = 0;
    const flood = times(60, (series) =>
      server
        .call(`GET /boards/marbles/${TODAY}?series=${series}&options=difficulty%3Dhard`)
        .then((answer) => ((answered += answer.status === 200), answer)),
    );
    await until(() => answered);
    const entries = await times(15, () =>
      server.call('POST /entries', guest(), { name: 'A', record }),
    );
    // Whether the queue overflows before the credit is used up depends on the machine.
    const answers = statusesOf(await flood).filter((status) => status !== 503);
    assert.deepEqual([statusesOf(entries), answers], [[201], [200, 429]]);
  });

  it('is not asked again by the client before the time that it has named', async (context) => {
    const server = await start(context, '--rate', 1);
    const who = guest();
    const call = (path) =>
      callServer(`${server.origin}/${path}`, who, { expect: () => true }).catch((error) => error);
    const answers = [await call('me'), await call('me'), await call(`boards/qombi/${TODAY}`)];
    assert.ok(answers[0].id && answers.slice(1).every(({ waitMs }) => waitMs > 50_000));
    await server.call('GET /health');
    await until(() => server.log.at(-1).includes('health'));
    assert.deepEqual(
      server.log.map((line) => line.split(' ')[3]),
      ['200', '429', '200'],
    );
  });

  describe('counts an address', () => {
    /** Uses up the ceiling of the first. Gives which of the others share it, and the warnings. */
    async function sharing(context, trust, first, ...others) {
      const server = await start(context, '--rate', 1, ...trust);
      const ask = (forwarded) =>
        server.call('GET /me', guest(), undefined, { 'x-forwarded-for': forwarded });
      assert.deepEqual(statusesOf(await times(50, () => ask(first))), [200]);
      const answers = await Promise.all(others.map(ask));
      return [
        answers.map(({ status }) => status === 429),
        server.log.filter((line) => line.includes(' warning ')).length,
      ];
    }

    it('without its port, and an IPv6 /64 as one', async (context) => {
      const others = ['2001:db8:0:1:ffff::2', '[2001:db8:0:1::3]:4711', '2001:db8:0:2::1'];
      assert.deepEqual(await sharing(context, ['--trust-proxy'], '2001:db8:0:1::1', ...others), [
        [true, true, false],
        0,
      ]);
    });

    for (const trust of ['2', '127.0.0.1, 10.0.0.0/8']) {
      it(`behind the proxies of --trust-proxy ${trust}`, async (context) => {
        const others = [
          '192.0.2.1:80, 10.0.0.2',
          '::ffff:192.0.2.1, 10.0.0.1',
          '192.0.2.2, 10.0.0.1',
        ];
        assert.deepEqual(
          await sharing(context, ['--trust-proxy', trust], '192.0.2.1, 10.0.0.1', ...others),
          [[true, true, false], 0],
        );
      });
    }

    for (const trust of [[], ['--trust-proxy']]) {
      it(`and warns once of a proxy that it does not trust, with [${trust}]`, async (context) => {
        assert.deepEqual(
          await sharing(context, trust, '192.0.2.1, 10.0.0.1', '192.0.2.2, 10.0.0.1'),
          [[true], 1],
        );
      });
    }
  });
});

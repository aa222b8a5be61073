// Under default flags, from one address: a crowd that finishes a daily, and every limit pushed at once.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { socketTo } from '../test/support/server/guests.js';
import { bearer, guest, startServer } from '../test/support/server/process.js';
import { send } from '../test/support/server/raw.js';
import { playDaily, TODAY } from '../test/support/server/records.js';
import { KINDS, withDatabase } from './support/databases.js';
import { percentile } from './support/stage.js';

const DEFAULTS = ['--rate', 600, '--pace', 1];
const CROWD = 1000;
const SECONDS = Number(process.env.SECONDS_OF_LOAD ?? 60);

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const user = () => bearer({ sub: randomBytes(8).toString('hex') });
const { record } = await playDaily('quimbee');
const entry = JSON.stringify({ name: 'Honest', record });
const items = (text) =>
  JSON.stringify({
    since: 0,
    items: [...'1234567'].map((member) => ({
      name: `["tag/game/skin","${member}"]`,
      version: [1],
      text,
    })),
  });
const BODIES = {
  deep: Buffer.from('['.repeat(3.9e6)),
  values: Buffer.from(`[${'{},'.repeat(6.6e6)}{}]`),
  mostValues: Buffer.from(`{"record":[${'{},'.repeat(199_000)}{}]}`),
  skin: Buffer.from(items(randomBytes(374_000).toString('base64'))),
  packed: gzipSync(items('x'.repeat(5e5))),
};

/** All that a new player's page asks for. Gives the statuses. */
async function finishDaily(server, agent) {
  const [headers, statuses] = [{ authorization: guest() }, []];
  for (const [line, body] of [
    [`GET /boards/quimbee/${TODAY}`, ''],
    ['PUT /me', '{"name":"Pupil"}'],
    ['POST /me', '{}'],
    ['POST /entries', entry],
    [`GET /boards/quimbee/${TODAY}`, ''],
  ])
    statuses.push((await send(server.origin, line, { headers, body, agent })).status);
  return statuses;
}

/** Each is repeated by so many callers at once, who come under a new name each time. */
function pressures({ origin }, room, sockets) {
  const post = (path, authorization, body, more) =>
    send(origin, `POST ${path}`, { headers: { authorization, ...more }, body });
  async function stall(path, authorization, bytes) {
    const upload = post(path, authorization, undefined, { 'content-length': bytes + 1 });
    upload.sending.write(BODIES.values.subarray(0, bytes));
    await Promise.race([upload, sleep(10_000)]).finally(() => upload.sending.destroy());
  }
  async function leaveUnread() {
    const authorization = user();
    await post('/sync', authorization, BODIES.skin);
    const reading = post('/sync', authorization, '{"since":0,"items":[]}');
    reading.catch(() => undefined);
    reading.sending.removeAllListeners('response').on('response', () => undefined);
    await sleep(5000).then(() => reading.sending.destroy());
  }
  async function holdSocket() {
    const socket = socketTo({ origin }, room).on('error', () => undefined);
    sockets.push(socket);
    await once(socket, 'close');
  }
  return [
    [20, () => stall('/sync', '', 19e6)],
    [5, () => stall('/sync', user(), 3.9e6)],
    [10, () => stall('/entries', guest(), 3.9e6)],
    [500, () => stall('/entries', guest(), 100)],
    [2, () => post('/entries', guest(), BODIES.deep)],
    [2, () => post('/entries', guest(), BODIES.mostValues)],
    [2, () => post('/sync', user(), BODIES.values)],
    [2, () => post('/sync', user(), BODIES.packed, { 'content-type': 'application/gzip' })],
    [3, leaveUnread],
    [
      20,
      () =>
        send(
          origin,
          `GET /boards/marbles/${TODAY}?series=${Math.random()}&options=difficulty%3Dhard`,
          { headers: { authorization: guest() }, body: '' },
        ),
    ],
    [10, () => post('/qr', '', JSON.stringify({ text: 'x'.repeat(700) }))],
    [2100, holdSocket],
  ];
}

async function press(server) {
  const { id } = await server.call('POST /rooms', guest(), { game: 'hearts', name: 'Host' });
  const [end, sockets, honest] = [performance.now() + SECONDS * 1000, [], []];
  async function repeat(work, pauseMs) {
    while (performance.now() < end)
      await work()
        .catch(() => undefined)
        .then(() => sleep(pauseMs));
  }
  async function enterHonestly() {
    const start = performance.now();
    const { status } = await send(server.origin, 'POST /entries', {
      headers: { authorization: guest() },
      body: entry,
    }).catch(() => ({}));
    honest.push({ status, time: performance.now() - start });
  }
  await Promise.all([
    repeat(enterHonestly, 200),
    ...pressures(server, id, sockets).map(([count, work]) =>
      times(count, () => repeat(work, 1000)),
    ),
    sleep(SECONDS * 1000).then(() => sockets.forEach((socket) => socket.terminate())),
  ]);
  return {
    'honest entries': `${honest.filter(({ status }) => status === 201).length} of ${honest.length}`,
    'median ms': percentile(
      honest.map(({ time }) => time),
      0.5,
    ),
    'peak MB': Math.round(
      /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] * 1.024e-3,
    ),
    faults: server.faults.length,
  };
}

const rows = [];
for (const kind of KINDS) {
  await withDatabase(kind, async (database) => {
    const [server, agent] = [await startServer(database, DEFAULTS), new Agent({ keepAlive: true })];
    const start = performance.now();
    const statuses = (await times(CROWD, () => finishDaily(server, agent))).flat();
    const crowd = {
      'crowd, s': Math.round((performance.now() - start) / 100) / 10,
      refused: statuses.filter((status) => status >= 300).length,
    };
    agent.destroy();
    rows.push({ kind, ...crowd, ...(await press(server)) });
    if (server.faults.length) console.log(server.faults[0]);
    await server.stop('SIGKILL');
  });
}
console.table(rows);

// Reading a board among a million entries, and entries a second beside bare `verify`.
// Usage: node --import tsx bench/server-boards.bench.js [different results on a board]
import { Agent } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { keyOfBoard } from '../dist/referee.js';
import { verify } from '../dist/rules.js';
import { worthOf } from '../server/dist/boards/worth.js';
import { openDatabase } from '../server/dist/database/open.js';
import { identify } from '../server/dist/players/identity.js';
import { settingsFrom } from '../server/dist/settings.js';
import { Random } from '../src/core/random.ts';
import { guest, requireOfServer, startServer } from '../test/support/server/process.js';
import { daysFromToday, playDaily, TODAY } from '../test/support/server/records.js';
import { KINDS, withDatabase } from './support/databases.js';
import { percentile } from './support/stage.js';
import { send } from '../test/support/server/raw.js';

const { sql } = requireOfServer('kysely');
const PLAYERS = 100_000;
const DAYS = 10;
const READS = 2000;
const SENDERS = 64;
const SECONDS = 10;
/** A board costs by its different results, of which Quimbee's has some 2,000. */
const RESULTS = Number(process.argv[2] ?? 2000);

const agent = new Agent({ keepAlive: true });
const random = Random.from('boards');
const secretOf = (player) => `Guest ${String(player).padStart(22, '0')}`;

async function fill({ folder, url }) {
  const database = await openDatabase(settingsFrom({ data: folder, databaseUrl: url }));
  for (let first = 0; first < PLAYERS; first += 1000) {
    const ids = await Promise.all(
      Array.from(
        { length: 1000 },
        async (_, index) => (await identify(secretOf(first + index))).id,
      ),
    );
    await database
      .insertInto('parlour_players')
      .values(ids.map((id) => ({ id, name: id.slice(0, 10) })))
      .execute();
    const board = keyOfBoard({ game: 'quimbee', day: TODAY, series: '', options: '' });
    const entryOf = (player) => ({
      board,
      player,
      unit: 'points',
      worth: worthOf({ feat: { unit: 'points', value: 300 + random.below(RESULTS) } }),
      at: random.below(1e8),
    });
    await database.insertInto('parlour_entries').values(ids.map(entryOf)).execute();
  }
  for (let day = 1; day < DAYS; day++) {
    const board = keyOfBoard({
      game: 'quimbee',
      day: daysFromToday(-day),
      series: '',
      options: '',
    });
    await sql`insert into parlour_entries (board, player, worth, unit, at) select ${board}, player, worth, unit, at from parlour_entries where board like ${`%${TODAY}%`}`.execute(
      database,
    );
  }
  await sql`insert into parlour_tallies (board, worth, count) select board, worth, count(*) from parlour_entries group by board, worth`.execute(
    database,
  );
  if (url) await sql`analyze`.execute(database);
  await database.destroy();
}

/** Through `node:http`, since `fetch` itself takes as long as the server does. */
async function ask(server, line, authorization, body = '') {
  const headers = { authorization, 'accept-encoding': 'gzip' };
  const answer = await send(server.origin, line, { headers, body, agent });
  return JSON.parse(answer.headers['content-encoding'] ? gunzipSync(answer.bytes) : answer.text);
}

async function timeReads(server) {
  const times = [];
  for (let read = 0; read < READS; read++) {
    const start = performance.now();
    const { own, total } = await ask(
      server,
      `GET /boards/quimbee/${TODAY}`,
      secretOf(random.below(PLAYERS)),
    );
    times.push(performance.now() - start);
    if (!own || total !== PLAYERS) throw new Error('The board is not the one that was filled.');
  }
  return { 'read, median ms': percentile(times, 0.5), '99th': percentile(times, 0.99) };
}

async function perSecond(work, lanes) {
  const start = performance.now();
  let count = 0;
  async function lane() {
    for (; performance.now() - start < SECONDS * 1000; count++) await work();
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return Math.round((1000 * count) / (performance.now() - start));
}

const rows = [];
const { record } = await playDaily('quimbee');
const text = JSON.stringify(record);
let count = 0;
for (const kind of KINDS) {
  await withDatabase(kind, async (database) => {
    await fill(database);
    const server = await startServer(database);
    const enter = async () => {
      const answer = await ask(
        server,
        'POST /entries',
        guest(),
        `{"name":"Player ${count++}","record":${text}}`,
      );
      if (!answer.isNew) throw new Error(`An entry got ${answer.message}.`);
    };
    const reads = await timeReads(server);
    rows.push({
      kind,
      ...reads,
      'entries a second': await perSecond(enter, SENDERS),
      'bare verify': await perSecond(() => verify(JSON.parse(text)), 1),
    });
    await server.stop();
  });
}
console.table(rows);

// 2,000 entrants who start within a minute and move every two seconds; and a weekly board of 100,000 players.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, keyOfBoard } from '../dist/referee.js';
import { openDatabase } from '../server/dist/database/open.js';
import { identify } from '../server/dist/players/identity.js';
import { makeContest, seatingOf } from '../test/support/server/entrants.js';
import { bearer, requireOfServer, startServer } from '../test/support/server/process.js';
import { send } from '../test/support/server/raw.js';
import { playDaily, TODAY } from '../test/support/server/records.js';
import { KINDS, withDatabase } from './support/databases.js';
import { peakMegabytes } from './support/process-use.js';
import { percentile } from './support/stage.js';

const WebSocket = requireOfServer('ws');
const { sql } = requireOfServer('kysely');
const [ENTRANTS, ARRIVAL_MS, PLAY_MS, INTERVAL_MS, HEARTBEAT_MS] = [
  2000, 60_000, 20_000, 2000, 10_000,
];
const [PLAYERS, READS] = [100_000, 200];

const agent = new Agent({ keepAlive: true });
const secretOf = (player) => `Guest ${String(player).padStart(22, '0')}`;

async function ask(server, line, authorization, body = '') {
  const { status, text } = await send(server.origin, line, {
    headers: { authorization },
    body,
    agent,
  });
  if (status >= 300) throw new Error(text);
  return JSON.parse(text);
}

/** A light client, which asks what the element asks. A late answer makes the next move late, and that counts. */
async function enter(server, { id }, seating, number, end, times) {
  const authorization = bearer({ sub: `${number}`, name: `Entrant ${number}` });
  await ask(server, `GET /contests/${id}`, authorization);
  const pressed = performance.now();
  const { attempt } = await ask(server, `POST /contests/${id}/attempt`, authorization, '{}');
  const socket = new WebSocket(`${server.origin}/rooms/${attempt}`);
  let latest, answered;
  socket.on('message', (data) => {
    if (data.includes('"refusal"')) throw new Error(String(data));
    if (data.includes('"view"')) latest = JSON.parse(data);
    else if (data.includes('"answer"')) answered();
  });
  const tell = (message) => socket.send(JSON.stringify({ key: randomUUID(), ...message }));
  const wish = (message) => new Promise((resolve) => ((answered = resolve), tell(message)));
  const hello = () => tell({ type: 'hello', authorization, number: latest?.number });
  await once(socket, 'open');
  hello();
  await wish({ type: 'start' });
  times.starts.push(performance.now() - pressed);
  const heartbeat = setInterval(hello, HEARTBEAT_MS);
  socket.on('message', () => heartbeat.refresh());
  for (
    let due = pressed + INTERVAL_MS;
    due < end && !latest.game.attempt.ending;
    due += INTERVAL_MS
  ) {
    const [move] = seating.movesOf(latest.game.view, 0);
    await sleep(due - performance.now());
    await wish({ type: 'move', round: 1, turn: latest.game.turn, move });
    times.moves.push(performance.now() - due);
  }
  clearInterval(heartbeat);
  return socket;
}

async function measureContest(database, game, options) {
  const server = await startServer(database, ['--rate', 600, '--pace', 1]);
  const [contest, seating] = [await makeContest(server, { game, options }), await seatingOf(game)];
  const [end, times] = [performance.now() + ARRIVAL_MS + PLAY_MS, { starts: [], moves: [] }];
  const entrants = Array.from({ length: ENTRANTS }, async (_, number) => {
    await sleep((number * ARRIVAL_MS) / ENTRANTS);
    return enter(server, contest, seating, number, end, times);
  });
  for (const socket of await Promise.all(entrants)) socket.terminate();
  const figures = {
    moves: times.moves.length,
    'median ms': percentile(times.moves, 0.5),
    '99th': percentile(times.moves, 0.99),
    'start, 99th': percentile(times.starts, 0.99),
    'peak MB': peakMegabytes(server.pid),
  };
  await server.stop();
  return figures;
}

/** Everyone has played on each day of this week and the last, with one of 300 results. */
async function fill({ folder, url }) {
  const database = await openDatabase({ data: folder, databaseUrl: url }, undefined, 600_000);
  for (let first = 0; first < PLAYERS; first += 1000) {
    const players = await Promise.all(
      Array.from({ length: 1000 }, (_, index) => identify(secretOf(first + index))),
    );
    await database
      .insertInto('parlour_players')
      .values(players.map(({ id }) => ({ id, name: id.slice(0, 10) })))
      .execute();
  }
  const monday = addDays(TODAY, -((new Date(TODAY).getUTCDay() + 6) % 7));
  const points = url ? sql`floor(random() * 300)` : sql`abs(random() % 300)`;
  for (let day = -7; day < 7; day++) {
    const board = keyOfBoard({
      game: 'quimbee',
      day: addDays(monday, day),
      series: '',
      options: '',
    });
    await sql`insert into parlour_entries (board, player, worth, unit, at) select ${board}, id, -50 - ${points}, 'points', 0 from parlour_players`.execute(
      database,
    );
  }
  await sql`insert into parlour_tallies (board, worth, count) select board, worth, count(*) from parlour_entries group by board, worth`.execute(
    database,
  );
  if (url) await sql`vacuum analyze`.execute(database);
  await database.destroy();
}

/** An entry comes before each reading, so that none is answered from the last. */
async function measureWeek(database) {
  await fill(database);
  const [server, times] = [await startServer(database), []];
  for (let read = 0; read <= READS; read++) {
    const entry = { name: 'New', ...(await playDaily('quimbee', { player: read })) };
    await ask(server, 'POST /entries', secretOf(PLAYERS + read), JSON.stringify(entry));
    const start = performance.now();
    const { own, total } = await ask(
      server,
      `GET /boards/quimbee/${TODAY}?period=week`,
      secretOf(read * 400),
    );
    times.push(performance.now() - start);
    if (!own || total !== PLAYERS + read + 1)
      throw new Error('The board is not the one that was filled.');
  }
  const figures = {
    'first read ms': Math.round(times.shift()),
    'median ms': percentile(times, 0.5),
    '99th': percentile(times, 0.99),
    'peak MB': peakMegabytes(server.pid),
  };
  await server.stop();
  return figures;
}

const MEASURES = {
  quimbee: (database) => measureContest(database, 'quimbee', { level: 2 }),
  klondike: (database) => measureContest(database, 'klondike', {}),
  week: measureWeek,
};

const rows = [];
for (const [what, measure] of Object.entries(MEASURES)) {
  for (const kind of KINDS.filter((one) => `${what} ${one}`.match(process.argv[2] ?? '')))
    rows.push({ what, kind, ...(await withDatabase(kind, measure)) });
}
console.table(rows);

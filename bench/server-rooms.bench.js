// A thousand rooms of four, and moves for each second of server CPU beside boardgame.io.
import { setTimeout as sleep } from 'node:timers/promises';
import { roomGames } from '../dist/referee.js';
import { startServer } from '../test/support/server/process.js';
import { KINDS, withDatabase } from './support/databases.js';
import { cpuSeconds, peakMegabytes } from './support/process-use.js';
import { percentile } from './support/stage.js';
import { ourTable, peerTable } from './support/tables.js';

const ROOMS = 1000;
const PEER_ROOMS = 250;
const INTERVAL_MS = 2000;
const ROUNDS = 15;

/** Makes a move at each beat. A late answer makes the next move late too, and that counts towards its time. */
async function playAt(table, seating, firstBeat, times) {
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(firstBeat + round * INTERVAL_MS - performance.now());
    const [seat] = seating.toMove(table.viewOf(0));
    if (seat === undefined && !table.needsPrompt) continue;
    const moves = seat === undefined ? [{}] : seating.movesOf(table.viewOf(seat), seat);
    table.move(
      seat ?? 0,
      moves.findLast(({ from }) => !from?.endsWith('passing')),
    );
    await table.reached();
    times.push(performance.now() - firstBeat - round * INTERVAL_MS);
  }
}

/** The first moves of Hearts are those of passing, which are not what a game mostly is. */
async function warmUp(table, seating) {
  for (let count = 0; count < 16; count++) {
    const [seat] = seating.toMove(table.viewOf(0));
    table.move(
      seat,
      seating.movesOf(table.viewOf(seat), seat).findLast(({ from }) => !from?.endsWith('passing')),
    );
    await table.reached();
  }
}

async function measure(server, openTable, game, count) {
  const [{ seating }, tables, times] = [(await roomGames()).get(game), [], []];
  while (tables.length < count) {
    // One address may hold only so many sockets.
    const from = { ...server, localAddress: `127.0.0.${1 + Math.floor(tables.length / 250)}` };
    const batch = await Promise.all(Array.from({ length: 10 }, () => openTable(from, game)));
    await Promise.all(batch.map((table) => warmUp(table, seating)));
    tables.push(...batch);
  }
  const updates = () => tables.reduce((sum, table) => sum + table.updates, 0);
  const [start, cpu, before] = [performance.now() + 100, cpuSeconds(server.pid), updates()];
  await Promise.all(
    tables.map((table, index) =>
      playAt(table, seating, start + (index * INTERVAL_MS) / count, times),
    ),
  );
  const figures = {
    'median ms': percentile(times, 0.5),
    '99th': percentile(times, 0.99),
    'peak MB': peakMegabytes(server.pid),
    'moves a CPU second': Math.round((updates() - before) / (cpuSeconds(server.pid) - cpu)),
  };
  for (const table of tables) table.close();
  await server.stop();
  return figures;
}

const rows = [];
for (const game of process.argv[2]?.split(',') ?? ['quimbee', 'hearts']) {
  const runs = [
    ...KINDS.map((kind) => [kind, ROOMS]),
    ...KINDS.map((kind) => [kind, PEER_ROOMS]),
    ['boardgame.io', PEER_ROOMS],
    ['boardgame.io', ROOMS],
  ];
  for (const [kind, rooms] of runs.filter((run) => `${run}`.match(process.argv[3] ?? ''))) {
    const isPeer = kind === 'boardgame.io';
    await withDatabase(kind, async (database) => {
      const server = await startServer(
        database,
        ['--pace', 1],
        isPeer ? ['bench/support/peer-server.js'] : undefined,
      );
      rows.push({
        game,
        kind,
        rooms,
        ...(await measure(server, isPeer ? peerTable : ourTable, game, rooms)),
      });
    });
  }
}
console.table(rows);

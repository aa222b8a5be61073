// A room of four light clients, on our server or on the peer. Each tells when a move has reached all its seats.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { guest, requireOfServer } from '../../test/support/server/process.js';

const WebSocket = requireOfServer('ws');
const { io } = requireOfServer('socket.io-client');
const SEATS = [0, 1, 2, 3];
const HEARTBEAT_MS = 10_000;

/** Counts what each seat has got. `reached()` settles when each has got one more. */
function arrivals() {
  const waiting = new Set();
  const table = { updates: 0, settle: undefined };
  return Object.assign(table, {
    reached() {
      SEATS.forEach((seat) => waiting.add(seat));
      return new Promise((resolve) => (table.settle = resolve));
    },
    arrived(seat) {
      if (!seat) table.updates++;
      if (waiting.delete(seat) && !waiting.size) table.settle();
    },
  });
}

export async function ourTable(server, game) {
  const [table, players, latest, sockets] = [arrivals(), SEATS.map(guest), [], []];
  const { id } = await server.call('POST /rooms', players[0], { game, name: 'P0' });
  const send = (seat, message) =>
    sockets[seat].send(JSON.stringify({ key: randomUUID(), ...message }));
  const read = (seat) =>
    (latest[seat] = Buffer.isBuffer(latest[seat]) ? JSON.parse(latest[seat]) : latest[seat]);
  const hello = (seat) =>
    send(seat, { type: 'hello', authorization: players[seat], number: read(seat)?.number });
  for (const seat of SEATS) {
    const socket = (sockets[seat] = new WebSocket(`${server.origin}/rooms/${id}`, {
      localAddress: server.localAddress,
    }));
    await once(socket, 'open');
    const joined = new Promise((resolve) =>
      socket.on('message', (data) => data.includes('"answer"') && resolve()),
    );
    socket.on('message', (data) => {
      if (data.includes('"refusal"')) throw new Error(String(data));
      if (!data.includes('"view"')) return;
      latest[seat] = data;
      table.arrived(seat);
    });
    hello(seat);
    send(seat, { type: 'join', name: `P${seat}` });
    await joined;
  }
  send(0, { type: 'start' });
  await table.reached();
  // As in a page, a seat says hello when it has heard nothing for a while.
  const heartbeats = SEATS.map((seat) => {
    const heartbeat = setInterval(hello, HEARTBEAT_MS, seat);
    sockets[seat].on('message', () => heartbeat.refresh());
    return heartbeat;
  });
  return Object.assign(table, {
    viewOf: (seat) => read(seat).game.view,
    move: (seat, move) => send(seat, { type: 'move', round: 1, turn: read(seat).game.turn, move }),
    close: () =>
      SEATS.forEach((seat) => (clearInterval(heartbeats[seat]), sockets[seat].terminate())),
  });
}

export async function peerTable(server, game) {
  const [table, id, latest, sockets] = [arrivals(), randomUUID(), [], []];
  for (const seat of SEATS) {
    const socket = (sockets[seat] = io(`${server.origin}/${game}`, {
      transports: ['websocket'],
      forceNew: true,
    }));
    socket.emit('sync', id, `${seat}`, undefined, SEATS.length);
    latest[seat] = await new Promise((resolve) =>
      socket.once('sync', (_, { state }) => resolve(state)),
    );
    socket.on('update', (_, state) => {
      latest[seat] = state;
      table.arrived(seat);
    });
  }
  return Object.assign(table, {
    /** It has no moves that are nobody's, so the first seat asks for those. */
    needsPrompt: true,
    viewOf: (seat) => latest[seat].G,
    move(seat, move) {
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'play', args: [move], playerID: `${seat}` },
      };
      sockets[seat].emit('update', action, latest[seat]._stateID, id, `${seat}`);
    },
    close: () => sockets.forEach((socket) => socket.close()),
  });
}

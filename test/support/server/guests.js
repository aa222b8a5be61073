import { Random } from '../../../src/core/random.ts';
import { RoomVisit } from '../../../src/online/rooms/room-visit.ts';
import { guest, requireOfServer } from './process.js';
import { until } from './until.js';

export const { WebSocket } = requireOfServer('ws');

export const BRISK = {
  resend: 120,
  heartbeat: 150,
  silence: 5000,
  firstRetry: 20,
  longestRetry: 200,
};

export const socketTo = (server, id) =>
  new WebSocket(`${server.origin.replace('http', 'ws')}/rooms/${id}`);

/** Drops, repeats and delays messages both ways, and now and then breaks the line. */
export function unreliable(seed) {
  const random = Random.from(seed);
  const carry = (deliver) => {
    const count = [0, 2][random.below(14)] ?? 1;
    for (let copy = 0; copy < count; copy++)
      setTimeout(deliver, random.below(8) ? 0 : random.below(60));
  };
  return (socket) => {
    const line = {
      close: () => socket.close(),
      send(text) {
        if (!random.below(150)) return socket.terminate();
        carry(() => socket.readyState === WebSocket.OPEN && socket.send(text));
      },
    };
    for (const name of ['onopen', 'onclose', 'onerror'])
      socket[name] = (event) => line[name]?.(event);
    socket.onmessage = (event) => carry(() => line.onmessage?.(event));
    return line;
  };
}

/** A visitor of a room, with the client that the elements use. `servers` are dialled in turn. */
export async function visit(
  servers,
  id,
  seating,
  { authorization = guest(), name, line = (socket) => socket, timing = BRISK } = {},
) {
  let dialled = 0;
  const stay = new RoomVisit(
    seating,
    {
      dial: () => line(socketTo([servers].flat()[dialled++ % [servers].flat().length], id)),
      authorization: () => authorization,
      changed() {},
      show() {},
      refused() {},
    },
    timing,
  );
  stay.client.connect();
  await until(() => stay.outline ?? stay.client.refusal);
  if (name) await stay.client.wish({ type: 'join', name });
  if (name) await until(() => stay.seat >= 0);
  return Object.assign(stay, { authorization, acknowledged: [] });
}

/** Opens a room and seats `count` people. Each dials another of the `servers` first. */
export async function gather(context, servers, seating, count, options = {}) {
  const [all, authorization, people] = [[servers].flat(), guest(), []];
  const { id } = await all[0].call('POST /rooms', authorization, {
    game: seating.rules.game,
    name: 'P0',
  });
  context.after(() => people.forEach(({ client }) => client.disconnect()));
  for (let seat = 0; seat < count; seat++) {
    const order = [...all.slice(seat % all.length), ...all];
    people.push(
      await visit(order, id, seating, {
        ...options,
        name: `P${seat}`,
        ...(!seat && { authorization }),
      }),
    );
  }
  return { id, people };
}

/** Plays a seat's moves until the game ends, or `isDone`. It takes no card back, so that it gets on. */
export async function playSeat(stay, isDone = () => false) {
  const random = Random.from(`seat ${stay.seat}`);
  const isOver = () => stay.match.isOver || isDone();
  while ((await until(() => isOver() || stay.match.offered.length)) && !isOver()) {
    const onward = stay.match.offered.filter(({ from }) => !from?.endsWith('passing'));
    const move = onward[random.below(onward.length)];
    await stay.match.send(move);
    stay.acknowledged.push(move);
  }
}

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { contestOf, manifestNamed } from '../../../dist/referee.js';
import { Random } from '../../../src/core/random.ts';
import { AttemptVisit } from '../../../src/online/contests/attempt-visit.ts';
import { BRISK, socketTo } from './guests.js';
import { bearer } from './process.js';
import { until } from './until.js';

export const OWNER = bearer({ sub: 'editor', name: 'The Editor', role: 'owner' });

export const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

export function planOf(more) {
  return {
    title: 'Cup',
    game: 'qombi',
    opens: inSeconds(-5),
    closes: inSeconds(3600),
    guests: true,
    ...more,
  };
}

/** An open contest, which guests may enter. */
export async function makeContest(server, more, id = randomUUID()) {
  const { code, message, ...contest } = await server.call(
    `PUT /contests/${id}`,
    OWNER,
    planOf(more),
  );
  assert.equal(code, undefined, message);
  return contest;
}

export async function seatingOf(game) {
  return (await contestOf(await manifestNamed(game))).seating;
}

/** Enters and starts, or resumes, with the client that the elements use. `heard` is all that the socket brings. */
export async function attempt(context, server, { id, game }, authorization, options = {}) {
  const { name = 'Entrant', line = (socket) => socket, kept } = options;
  const entry = await server.call(`POST /contests/${id}/attempt`, authorization, { name });
  assert.ok(entry.attempt, entry.message);
  const notes = { id: entry.attempt, heard: [], refusals: [], kept: [] };
  const visit = new AttemptVisit(
    await seatingOf(game),
    {
      ...{ id: entry.attempt, kept, changed() {}, show() {}, authorization: () => authorization },
      dial: () =>
        line(socketTo(server, entry.attempt).on('message', (text) => notes.heard.push(`${text}`))),
      keep: (moves) => (visit.kept = moves),
      refused: ({ reason }) => notes.refusals.push(reason),
    },
    BRISK,
  );
  context.after(() => visit.client.disconnect());
  visit.client.connect();
  await visit.client.wish({ type: 'start' });
  await until(() => visit.match);
  return Object.assign(visit, notes);
}

/** Makes up to `most` moves, by default at random. */
export async function playAttempt(visit, most = Infinity, choose = undefined) {
  const random = Random.from('entrant');
  for (let count = 0; count < most; count++) {
    await until(() => visit.match.isOver || visit.match.offered.length);
    if (visit.match.isOver) return;
    const moves = visit.match.offered.filter(({ from }) => !from?.endsWith('passing'));
    await visit.match.send(choose?.(moves) ?? moves[random.below(moves.length)]).catch((error) => {
      // The sweeper may have been quicker.
      if (error.reason !== 'illegal-move') throw error;
    });
  }
}

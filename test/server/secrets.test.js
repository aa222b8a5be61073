// Two games that differ only in what a seat may not see must give that seat identical messages.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { roomGames } from '../../dist/referee.js';
import { Audience } from '../../server/dist/rooms/audience.js';
import { RoomState } from '../../server/dist/rooms/room-state.js';
import { Random } from '../../src/core/random.ts';
import { crazyEights } from '../support/server/crazy-eights.js';

const GAMES = await roomGames({ crazyEights });
const PLAYERS = ['a', 'b', 'c', 'd'];
const VIEWERS = [0, 1, 2, 3, -1];

/** A room whose game begins in `state`. */
function roomIn(seating, config, seed, state) {
  const room = new RoomState({ ...seating, rules: { ...seating.rules, start: () => state } });
  for (const [seat, player] of PLAYERS.entries())
    room.apply({ type: 'seated', seat, player, name: player });
  room.apply({ type: 'started', config, seed });
  return room;
}

/** The text that a seat is sent on arrival, and after each of the moves. */
function messagesTo(viewer, room, moves = []) {
  const [audience, sent] = [new Audience(), []];
  audience.visitors.add({
    player: PLAYERS[viewer],
    send: (message) => sent.push(JSON.stringify(message)),
  });
  audience.tell(room, { outline: true, game: true });
  for (const [seat, move] of moves) {
    const before = room.match.state;
    room.apply({ type: 'moved', seat, move });
    audience.tell(room, { game: true, step: { seat, move, before } });
  }
  return sent;
}

function nextMove(seating, state, random) {
  const seats = seating.toMove(state);
  if (!seats.length) return [-1, seating.automatic(state).move];
  const seat = seats[random.below(seats.length)];
  const moves = seating.movesOf(state, seat).filter(({ from }) => !from?.endsWith('passing'));
  return [seat, moves[random.below(moves.length)]];
}

/** Every tenth state of a random game, with the move that follows. */
function* positionsOf(seating, config, seed) {
  const random = Random.from(seed, 'moves');
  let state = seating.rules.start(config, seed);
  for (let count = 0; count < 160; count++) {
    const step = nextMove(seating, state, random);
    const after = seating.rules.play(state, step[1]);
    if (seating.rules.outcome(after) !== 'playing') return;
    if (!random.below(10)) yield { state, step };
    state = after;
  }
}

/** Which piles each viewer may not see, written out here apart from the games' own word on it. */
const HIDDEN = {
  hearts: (viewer) =>
    [['south', 'passing'], ...['west', 'north', 'east'].map((hand) => [hand, `${hand}-passing`])]
      .filter((_, seat) => seat !== viewer)
      .flat(),
  'crazy-eights': (viewer) => [
    'stock',
    ...[0, 1, 2, 3].filter((seat) => seat !== viewer).map((seat) => `hand${seat}`),
  ],
};

/** Deals the hidden cards anew, and gives the future another generator. */
function twinOf(state, names, random) {
  const present = names.filter((name) => state.piles[name]);
  const cards = random.shuffled(present.flatMap((name) => state.piles[name]));
  const piles = { ...state.piles };
  for (const name of present)
    piles[name] = piles[name].map(({ faceUp }) => ({ ...cards.pop(), faceUp }));
  const passed = state.data.passed?.map((ids, seat) =>
    names.includes(['south', 'west', 'north', 'east'][seat])
      ? ids.map(() => random.below(52))
      : ids,
  );
  return {
    ...state,
    piles,
    data: { ...state.data, ...(passed && { passed }) },
    random: Random.from(`${random.below(1e9)}`).state,
  };
}

/** The same move as it can be made in the twin: that of the same card, or else of any unseen one. */
function twinStep(seating, { state, step: [seat, move] }, twin, viewer) {
  if (seat === viewer || move.type !== 'pick') return undefined;
  const offered = seating
    .movesOf(twin, seat)
    .filter(({ from, to }) => from === move.from && to === move.to);
  const { id } = state.piles[move.from][move.position - 1];
  const same = offered.find(({ from, position }) => twin.piles[from][position - 1].id === id);
  const chosen = move.to.endsWith('passing') ? offered.at(-1) : same;
  return chosen && [seat, chosen];
}

describe('what a seat is sent', () => {
  for (const [name, hiddenFrom] of Object.entries(HIDDEN)) {
    it(`tells nothing of hidden cards in ${name}`, () => {
      const { seating } = GAMES.get(name);
      const config = seating.config({}, PLAYERS);
      let [differing, moved] = [0, 0];
      for (let game = 0; game < 25; game++) {
        const random = Random.from(`twins ${game}`);
        for (const position of positionsOf(seating, config, `game ${game}`)) {
          for (const viewer of VIEWERS) {
            const twin = twinOf(position.state, hiddenFrom(viewer), random);
            const step = twinStep(seating, position, twin, viewer);
            assert.deepEqual(
              messagesTo(viewer, roomIn(seating, config, 'another seed', twin), step && [step]),
              messagesTo(
                viewer,
                roomIn(seating, config, 'one seed', position.state),
                step && [position.step],
              ),
            );
            differing += JSON.stringify(twin.piles) !== JSON.stringify(position.state.piles);
            moved += !!step;
          }
        }
      }
      assert.ok(differing > 200 && moved > 10, `${differing} twins, ${moved} with a move`);
    });
  }

  it('tells nothing of the dice to come in Quimbee', () => {
    const { seating } = GAMES.get('quimbee');
    const config = seating.config({ level: 1 }, PLAYERS);
    const positions = [1, 2, 3].flatMap((game) => [
      ...positionsOf(seating, config, `game ${game}`),
    ]);
    for (const { state, step } of positions) {
      const twin = { ...state, seed: 'other dice' };
      const moves = step[1].type === 'score' ? [step] : [];
      for (const viewer of VIEWERS) {
        assert.deepEqual(
          messagesTo(viewer, roomIn(seating, config, twin.seed, twin), moves),
          messagesTo(viewer, roomIn(seating, config, state.seed, state), moves),
        );
      }
    }
    assert.ok(positions.length > 20);
  });
});

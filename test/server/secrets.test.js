// Two games that differ only in what a seat may not see must give that seat identical messages.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { contestOf, dealContest, manifestNamed, roomGames } from '../../dist/referee.js';
import { Audience } from '../../server/dist/rooms/audience.js';
import { RoomState } from '../../server/dist/rooms/room-state.js';
import { Random } from '../../src/core/random.ts';
import { crazyEights } from '../support/server/crazy-eights.js';
import { HiddenDigit } from '../support/server/own-games.js';
import { Attempt } from '../../server/dist/contests/attempt.js';

const GAMES = await roomGames({ crazyEights, HiddenDigit });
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

const otherChance = (random) => Random.from(`${random.below(1e9)}`).state;

/** Deals the cards that lie face down anew. */
function patienceTwin(state, random) {
  const hidden = random.shuffled(
    Object.values(state.piles)
      .flat()
      .filter(({ faceUp }) => !faceUp),
  );
  const piles = Object.entries(state.piles).map(([name, cards]) => [
    name,
    cards.map((card) => (card.faceUp ? card : hidden.pop())),
  ]);
  return { ...state, piles: Object.fromEntries(piles), random: otherChance(random) };
}

/** For each game, a state that differs in all that its entrant may not see. */
const TWINS = {
  qombi(state, random) {
    const known = state.deck.slice(0, Number(state.peeked));
    return {
      ...state,
      deck: [...known, ...random.shuffled(state.deck.slice(known.length))],
      random: otherChance(random),
    };
  },
  quimbee: (state) => ({ ...state, seed: 'other dice' }),
  mines(state, random) {
    const isHidden = (cell) => state.covers[cell] < 2 && cell !== state.exploded;
    const counts = random.shuffled(state.field.filter((_, cell) => isHidden(cell)));
    return {
      ...state,
      field: state.field.map((count, cell) => (isHidden(cell) ? counts.pop() : count)),
      random: otherChance(random),
    };
  },
  ...Object.fromEntries(
    ['klondike', 'freecell', 'spider', 'pyramid', 'tripeaks', 'memory'].map((name) => [
      name,
      patienceTwin,
    ]),
  ),
  hearts: (state, random) => twinOf(state, HIDDEN.hearts(0), random),
  'hidden-digit': (state) => ({ ...state, digit: state.digit + 100 }),
};

describe('what the entrant of a contest is sent', () => {
  let attempts = 0;

  /** The text that it gets before the start, on arrival in `state`, and after a move. */
  function messagesIn({ manifest, seating }, deal, state, move) {
    const rules = { ...seating.rules, start: () => state };
    const entrant = {
      player: 'a',
      manifest,
      deal: { ...deal, seed: `${deal.seed} ${attempts++}` },
    };
    const attempt = new Attempt({ ...seating, rules }, entrant);
    const [before] = messagesTo(0, attempt);
    attempt.apply(attempt.startEvent());
    const [audience, sent] = [new Audience(), [before]];
    audience.visitors.add({ player: 'a', send: (message) => sent.push(JSON.stringify(message)) });
    audience.tell(attempt, { outline: true, game: true });
    if (!move) return sent;
    const event = attempt.moveEvent(0, move);
    attempt.apply(event);
    audience.tell(attempt, { game: true, step: { ...event, before: state } });
    return sent;
  }

  async function gameNamed(name) {
    const manifest = await manifestNamed(name);
    return { manifest, ...(await contestOf(manifest)) };
  }

  for (const [name, twinOfState] of Object.entries(TWINS)) {
    it(`tells nothing that is hidden in ${name}, and shows at once only what no secret decides`, async (context) => {
      context.mock.method(Date, 'now', () => 1e12);
      const game = await gameNamed(name);
      const { seating } = game;
      let [differing, foreseen] = [0, 0];
      for (let round = 0; round < 8; round++) {
        const [seed, random] = [`chacha20:${`${round}`.repeat(64)}`, Random.from(`twins ${round}`)];
        const config = await (game.config ?? game.manifest.daily)({}, seed, '2027-01-05');
        let state = seating.rules.start(config, seed);
        for (let count = 0; count < 25; count++) {
          const isOver = seating.rules.outcome(state) !== 'playing';
          const [seat, move] =
            isOver || !seating.rules.legalMoves(state).length
              ? []
              : nextMove(seating, state, random);
          const twin = twinOfState(state, random);
          const view = seat === 0 ? seating.foresee(seating.view(state, 0), move, 0) : undefined;
          const sent = messagesIn(game, { config, seed }, state, view && move);
          assert.deepEqual(messagesIn(game, { config, seed: 'another' }, twin, view && move), sent);
          if (view)
            assert.deepEqual(JSON.parse(sent.at(-1)).game.view, JSON.parse(JSON.stringify(view)));
          differing += JSON.stringify(twin) !== JSON.stringify(state);
          foreseen += !!view;
          if (!move) break;
          state = seating.rules.play(state, move);
        }
      }
      assert.ok(differing > 20 && foreseen > 3, `${differing} twins, ${foreseen} moves`);
    });
  }

  for (const name of [...Object.keys(TWINS), 'marbles']) {
    it(`tells nothing of a deal of ${name} before the start`, async () => {
      const game = await gameNamed(name);
      const beforeStart = async () => {
        const deal = await dealContest(name, {}, '2027-01-05');
        return messagesIn(game, deal, game.seating.rules.start(deal.config, deal.seed))[0];
      };
      assert.equal(await beforeStart(), await beforeStart());
    });
  }
});

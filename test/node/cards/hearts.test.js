import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SEATS } from '../../../src/cards/rules/hearts/seats.ts';
import { playableCards } from '../../../src/cards/rules/hearts/tricks.ts';
import { hearts } from '../../../src/cards/rules/index.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { verify } from '../../../src/verify.ts';
import { recordOf } from '../../support/cards/players.js';
import { cards, codes, position } from '../../support/cards/positions.js';

const CONTINUE = { type: 'continue' };

/** Plays the player's cards at random, and calls `watch` with each move. */
function playRandomly(seed, watch = () => {}) {
  const random = Random.from(seed, 'player');
  const moves = [];
  let state = hearts.start({}, seed);
  for (let legal; (legal = hearts.legalMoves(state)).length;) {
    const onward = legal.filter(({ from }) => from !== 'passing');
    const [before, move] = [state, onward[random.below(onward.length)]];
    state = hearts.play(state, move);
    moves.push(move);
    watch(before, move, state);
  }
  return { state, moves };
}

test('what may be played', () => {
  const playable = (hand, trick, played) =>
    codes(playableCards({ hand: cards(hand), trick: cards(trick), played: cards(played) }));
  assert.equal(playable('2C 5C AH', '', ''), '2C');
  assert.equal(playable('5C 9C AH', '2C', ''), '5C 9C');
  assert.equal(playable('3D QS AH', '2C', ''), '3D');
  assert.equal(playable('QS AH', '2C', ''), 'QS AH');
  assert.equal(playable('3D QS AH', '', '2C'), '3D QS');
  assert.equal(playable('3D AH', '', '2C 4H'), '3D AH');
  assert.equal(playable('3H AH', '', '2C'), '3H AH');
});

test('cards pass left, right and across, and then not at all', () => {
  const receivers = [];
  playRandomly('passing', (before, { type }, after) => {
    const [passed] = before.piles.passing ?? [];
    if (type === 'pass')
      receivers.push(SEATS.find((seat) => after.piles[seat].some(({ id }) => id === passed.id)));
    if (type === 'deal' && after.data.phase === 'play') receivers.push('nobody');
  });
  assert.deepEqual(receivers.slice(0, 4), ['west', 'east', 'north', 'nobody']);
});

test('shooting the moon gives the others 26, and a shared lead plays on', () => {
  const last = { 'south-trick': 'AH', 'west-trick': '2H', 'north-trick': '3H', 'east-trick': '4H' };
  const taken = { 'south-taken': 'qs 5h 6h 7h 8h 9h th jh qh kh' };
  const after = (totals) =>
    hearts.play(position(hearts, { ...last, ...taken }, {}, { phase: 'play', totals }), CONTINUE);
  assert.deepEqual(after([10, 0, 5, 80]).data.totals, [10, 26, 31, 106]);
  assert.deepEqual(
    [10, 26, 27].map((own) => hearts.outcome(after([own, 0, 5, 80]))),
    ['won', 'playing', 'lost'],
  );
});

test('a computer player’s card does not depend on the other hands', () => {
  const random = Random.from('swap');
  let checked = 0;
  playRandomly('fair', (before, move, after) => {
    const seat = SEATS.find((name) => after.piles[name].length < before.piles[name].length);
    if (move.type !== 'continue' || !seat) return;
    const others = SEATS.filter((name) => name !== seat);
    const pool = random.shuffled(others.flatMap((name) => before.piles[name]));
    const swapped = others.map((name) => [name, pool.splice(0, before.piles[name].length)]);
    const piles = { ...before.piles, ...Object.fromEntries(swapped) };
    assert.deepEqual(hearts.play({ ...before, piles }, move).piles[seat], after.piles[seat]);
    checked++;
  });
  assert.ok(checked > 100);
});

test('whole games go to 100 and verify, and the computer clearly beats random play', (context) => {
  const games = range(20).map((index) => {
    const { state, moves } = playRandomly(`game ${index}`);
    const { totals } = state.data;
    assert.ok(Math.max(...totals) >= 100 && sum(totals) % 26 === 0);
    if (index < 5) {
      const verdict = { score: totals[0], outcome: hearts.outcome(state) };
      assert.deepEqual(verify(recordOf(hearts, {}, `game ${index}`, moves)), verdict);
    }
    return totals;
  });
  const [own, ...computers] = range(4).map(
    (seat) => sum(games.map((totals) => totals[seat])) / games.length,
  );
  context.diagnostic(`Mean totals: random ${own}, computers ${computers}`);
  assert.ok(computers.every((total) => total < own * 0.6));
});

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { range } from '../../../src/core/lists.ts';
import { bestOrder, tricksOn } from '../../../src/qombi/rules/best-order.ts';
import { combinations, trickValue } from '../../../src/qombi/rules/cards.ts';
import { qombi } from '../../../src/qombi/rules/index.ts';

/** Tricks with 2, 0, 3 and 1 equal features, by their digits in base 3. */
const FOUR_TRICKS = '0000 0011 0022 0120 1201 2012 1000 1001 1002 2100 2211 2022'
  .split(' ')
  .map((digits) => parseInt(digits, 3));

function staged(changes = {}, config = {}) {
  const deck = range(81).filter((card) => !FOUR_TRICKS.includes(card));
  return { ...qombi.start(config, 'staged'), table: FOUR_TRICKS, deck, ...changes };
}

const take = (trick) => ({ type: 'take', places: [0, 1, 2].map((place) => trick * 3 + place) });
const play = (state, ...moves) => moves.reduce(qombi.play, state);
const standing = ({ score, trickNumber }) => [score, trickNumber];

describe('Qombi', () => {
  it('has 1,080 tricks in the deck', () => {
    const values = combinations(range(81), 3).map(trickValue).filter(Boolean);
    const counts = [7, 6, 5, 8].map((value) => values.filter((other) => other === value).length);
    assert.deepEqual([values.length, counts], [1080, [108, 324, 432, 216]]);
  });

  it('scores the worked example as 145', () => {
    const state = play(staged(), take(0), take(1), take(2), { type: 'refill' }, take(3));
    assert.equal(state.score, 145);
  });

  it('refills an emptied table for nothing, and keeps the trick number', () => {
    const cleared = play(staged(), ...range(4).map(take));
    assert.deepEqual(standing(play(cleared, { type: 'refill' })), [100 + 6 + 16 + 21 + 20, 5]);
  });

  it('gives one clue for a table, for 2 points: a card of a trick, or none', () => {
    const { table } = staged();
    const told = play(staged(), { type: 'clue' });
    const [trick] = tricksOn(table).filter(({ places }) => places.includes(told.clue));
    assert.equal(told.score, staged().score - 2);
    assert.throws(() => play(told, { type: 'clue' }), /has had its clue/);
    assert.ok('clue' in play(told, { type: 'peek' }));
    assert.ok(!('clue' in play(told, { type: 'take', places: trick.places })));
    const bare = staged({ table: [0, 1, 3, 4, ...Array(8).fill(null)] });
    assert.equal(play(bare, { type: 'clue' }).clue, null);
  });

  it('charges for false tricks, exchanges, peeks and a refill that falls short', () => {
    const state = staged({ trickNumber: 4 });
    assert.deepEqual(standing(play(state, { type: 'take', places: [0, 1, 3] })), [97, 4]);
    assert.deepEqual(standing(play(state, { type: 'peek' }, { type: 'peek' })), [98, 4]);
    const exchanged = play(state, { type: 'exchange', places: [0, 5] });
    assert.deepEqual([...standing(exchanged), exchanged.deck.length], [94, 1, 67]);
    const short = play(staged({ deck: [80] }), take(0), { type: 'refill' });
    assert.deepEqual([short.score, short.table.slice(0, 3)], [103, [80, null, null]]);
    assert.equal(play(short, { type: 'finish' }).outcome, 'finished');
  });

  for (const [name, state, move] of [
    ['a refill of a full table', staged(), { type: 'refill' }],
    [
      'an exchange on a table with gaps',
      play(staged(), take(0)),
      { type: 'exchange', places: [4] },
    ],
    ['an exchange beyond the deck', staged({ deck: [80] }), { type: 'exchange', places: [0, 1] }],
    ['a new layout after a peek', play(staged(), { type: 'peek' }), { type: 'new-layout' }],
    ['finishing with cards in the deck', staged(), { type: 'finish' }],
    ['one card taken thrice', staged(), { type: 'take', places: [1, 1, 1] }],
    ['an empty place', play(staged(), take(0)), take(0)],
    ['time in an untimed game', staged(), { type: 'tick', count: 1 }],
  ]) {
    it(`refuses ${name}`, () =>
      assert.throws(() => qombi.play(state, move), { code: 'illegal-move' }));
  }

  it('is lost at no points, and after 100 minutes', () => {
    assert.equal(play(staged({ score: 1 }), { type: 'peek' }).outcome, 'lost');
    const late = play(qombi.start({ timed: true }), { type: 'tick', count: 5999 });
    assert.deepEqual([late.score, late.outcome], [21, 'playing']);
    assert.equal(play(late, { type: 'tick', count: 1 }).outcome, 'lost');
  });

  it('gives two ticks the effect of their sum', () => {
    const property = fc.property(
      fc.nat(4000),
      fc.nat(4000),
      fc.integer({ min: 1, max: 130 }),
      (first, second, score) => {
        const state = staged({ score }, { timed: true });
        const half = play(state, { type: 'tick', count: first });
        const whole =
          half.outcome === 'playing' ? play(half, { type: 'tick', count: second }) : half;
        assert.deepEqual(play(state, { type: 'tick', count: first + second }), whole);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('finds the best order that playing out every order finds', () => {
    const mostFrom = (state) =>
      Math.max(
        state.score,
        ...tricksOn(state.table).map(({ places }) =>
          mostFrom(qombi.play(state, { type: 'take', places })),
        ),
      );
    assert.equal(bestOrder(tricksOn(FOUR_TRICKS), 1).points, 5 + 12 + 21 + 32);
    for (const seed of range(60)) {
      const state = { ...qombi.start({}, `${seed}`), trickNumber: 1 + (seed % 4) };
      assert.equal(
        bestOrder(tricksOn(state.table), state.trickNumber).points,
        mostFrom(state) - 100,
      );
    }
  });
});

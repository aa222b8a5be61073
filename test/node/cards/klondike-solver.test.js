import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freecell, klondike } from '../../../src/cards/rules/index.ts';
import { analyseKlondike } from '../../../src/cards/solver/index.ts';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { needs, SAMPLES } from '../../support/references.js';

const VERDICTS = SAMPLES && join(SAMPLES, 'klondike-verdicts.json');
const CONFIGS = [
  { draw: 1 },
  { draw: 3 },
  { draw: 1, scoring: 'vegas' },
  { draw: 3, scoring: 'vegas' },
];

/** The verdict, once any solution has won by the rules. */
function verdictOn(state, budget) {
  const { verdict, moves } = analyseKlondike(state, budget);
  if (verdict === 'winnable')
    assert.equal(klondike.outcome(moves.reduce(klondike.play, state)), 'won');
  return verdict;
}

test('every verdict agrees with Solvitaire’s', needs(VERDICTS, 'PARLOUR_SAMPLES'), () => {
  const known = Object.entries(JSON.parse(readFileSync(VERDICTS, 'utf8'))).filter(
    ([, verdict]) => verdict !== 'unknown',
  );
  assert.equal(known.length, 165);
  for (const [seed, verdict] of known)
    assert.equal(verdictOn(klondike.start({ draw: 3 }, seed)), verdict, seed);
});

test('solutions replay from the middle of a game, under each way of drawing and scoring', () => {
  const random = Random.from('middle');
  const verdicts = range(60).map((number) => {
    let state = klondike.start(CONFIGS[number % 4], `middle ${number}`);
    for (
      let step = 0, moves;
      step < number && (moves = klondike.legalMoves(state)).length;
      step++
    ) {
      state = klondike.play(state, moves[random.below(moves.length)]);
    }
    return verdictOn(state, 20_000);
  });
  assert.ok(verdicts.filter((verdict) => verdict === 'winnable').length > 15, `${verdicts}`);
});

// A wrong proof would have a first move after which the solver itself finds the win.
test('no move of the rules leads from an impossible position to a winnable one', () => {
  const random = Random.from('proofs');
  let checked = 0;
  for (const number of range(Number(process.env.PARLOUR_PROOFS ?? 40))) {
    let state = klondike.start(CONFIGS[number % 4], `proof ${number}`);
    for (
      let step = 0, proofs = 0, moves;
      step < 80 && proofs < 8 && (moves = klondike.legalMoves(state)).length;
      step++
    ) {
      const next = moves.map((move) => klondike.play(state, move));
      if (analyseKlondike(state, 1000).verdict === 'impossible') {
        for (const one of next)
          assert.notEqual(analyseKlondike(one, 5000).verdict, 'winnable', `${number}, ${step}`);
        checked += next.length;
        proofs++;
      }
      state = next[random.below(next.length)];
    }
  }
  assert.ok(checked > 200, `${checked}`);
});

test('too small a budget gives unknown, and a bad argument an error', () => {
  const state = klondike.start({ draw: 3 }, 'sample-3-32');
  assert.deepEqual([verdictOn(klondike.start(), 2), verdictOn(state)], ['unknown', 'impossible']);
  assert.equal(verdictOn(klondike.play(klondike.start(), { type: 'resign' })), 'impossible');
  assert.throws(() => analyseKlondike(state, 0), /budget is 0/);
  const { stock, column1 } = state.piles;
  const odd = [
    { stock: stock.slice(1) },
    { stock: [], column1: [...stock, ...column1] },
    { column1: [null] },
  ];
  for (const bad of [
    undefined,
    {},
    freecell.start(),
    ...odd.map((piles) => ({ ...state, piles: { ...state.piles, ...piles } })),
  ]) {
    assert.throws(() => analyseKlondike(bad), /no state of Klondike/);
  }
});

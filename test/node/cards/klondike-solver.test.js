import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newDecks, SUITS } from '../../../src/cards/rules/cards.ts';
import { freecell, klondike } from '../../../src/cards/rules/index.ts';
import { analyseKlondike } from '../../../src/cards/solver/index.ts';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { codes } from '../../support/cards/positions.js';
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

/** Four deep piles and a stock, of the cards that are not yet at home. Kings block the other columns. */
function endgame(config, random) {
  const [start, deck] = [klondike.start(config), newDecks()];
  const piles = {};
  for (const suit of SUITS) {
    const cards = deck
      .filter((card) => card.suit === suit)
      .sort((one, other) => one.rank - other.rank);
    piles[suit] = cards.slice(0, random.between(7, 10)).map((card) => ({ ...card, faceUp: true }));
  }
  const rest = random.shuffled(deck.filter(({ suit, rank }) => rank > piles[suit].length));
  for (const column of range(7)) {
    const cards = rest.splice(0, column < 2 ? 5 : Number(column < 4));
    piles[`column${column + 1}`] = cards.map((card, index) => ({
      ...card,
      faceUp: index === cards.length - 1,
    }));
  }
  return { ...start, piles: { ...piles, stock: rest } };
}

/** Whether a plain search by the rules wins. Undefined if there are too many positions. */
function winsByTheRules(start) {
  const keyOf = ({ piles, data, config }) =>
    Object.entries(piles)
      .map(([name, cards]) => (cards.length ? name.slice(0, 2) + codes(cards) : ''))
      .sort() + (config.scoring === 'vegas' ? data.pass : '');
  const [seen, waiting] = [new Set([keyOf(start)]), [start]];
  for (let state; (state = waiting.pop());) {
    if (klondike.outcome(state) === 'won') return true;
    if (seen.size > 1500) return undefined;
    for (const move of klondike.legalMoves(state).reverse()) {
      const next = klondike.play(state, move);
      if (seen.size < seen.add(keyOf(next)).size) waiting.push(next);
    }
  }
  return false;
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

test('endgames are impossible only if a plain search by the rules finds no win', () => {
  const random = Random.from('endgames');
  let proved = 0;
  for (const number of range(Number(process.env.PARLOUR_ENDGAMES ?? 80))) {
    const state = endgame(CONFIGS[number % 4], random);
    if (verdictOn(state) !== 'impossible') continue;
    const wins = winsByTheRules(state);
    assert.notEqual(wins, true, `endgame ${number}`);
    if (wins === false) proved++;
  }
  assert.ok(proved >= 5, `${proved} were searched to the end`);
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

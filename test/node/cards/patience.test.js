import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { defineCardGame, klondike, spider } from '../../../src/cards/rules/index.ts';
import { range } from '../../../src/core/lists.ts';
import { verify } from '../../../src/verify.ts';
import { followHints, recordOf, tutorialCode } from '../../support/cards/players.js';
import { codes, move, position } from '../../support/cards/positions.js';

const DRAW = { type: 'draw' };
const playAll = (rules, state, moves) =>
  moves.reduce((last, next) => rules.play(last, next), state);

test('Klondike deals 1 to 7 cards with the top one up', () => {
  const { piles } = klondike.start({}, 'deal');
  const faces = range(7).map((index) =>
    piles[`column${index + 1}`].map(({ faceUp }) => +faceUp).join(''),
  );
  assert.deepEqual(faces, ['1', '01', '001', '0001', '00001', '000001', '0000001']);
  assert.equal(piles.stock.length, 24);
});

test('Klondike builds down in alternating colours, with only kings in gaps', () => {
  const state = position(klondike, {
    column1: '2c 9H 8S',
    column2: 'TC',
    column3: 'TD',
    waste: 'KS',
  });
  assert.deepEqual(
    klondike.legalMoves(state).filter(({ from }) => from === 'column1'),
    [move('column1', 'column2', 2)],
  );
  assert.throws(
    () => klondike.play(state, move('column1', 'column4', 2)),
    /9H cannot go from column1/,
  );
  assert.equal(codes(klondike.play(state, move('waste', 'column4')).piles.column4), 'KS');
});

test('Klondike scores 5 from the waste, 5 a turned card, 10 home and −15 back', () => {
  let state = position(klondike, {
    column1: '9d 5c AH',
    column2: '2S',
    column3: '3D',
    waste: '2C',
  });
  const moves = [move('waste', 'column3'), move('column1', 'hearts'), move('hearts', 'column2')];
  assert.deepEqual(
    moves.map((next) => klondike.score((state = klondike.play(state, next)))),
    [5, 20, 5],
  );
});

test('Klondike draws three, and charges for later passes', () => {
  const piles = { stock: '2c 3c 4c 5c', column1: 'kd 9S' };
  const start = position(klondike, piles, { draw: 3 }, { points: 200 });
  const after = (state, count) => playAll(klondike, state, Array(count).fill(DRAW));
  assert.equal(codes(after(start, 1).piles.waste), '5C 4C 3C');
  assert.equal(codes(after(start, 3).piles.stock), piles.stock);
  assert.deepEqual(
    [6, 9].map((count) => klondike.score(after(start, count))),
    [200, 180],
  );
  assert.equal(klondike.score(after(position(klondike, piles, {}, { points: 200 }), 5)), 100);
});

test('Vegas stakes 52, pays 5 a card, and limits the passes', () => {
  for (const [draw, draws] of [
    [1, 24],
    [3, 26],
  ]) {
    const state = playAll(
      klondike,
      klondike.start({ draw, scoring: 'vegas' }),
      Array(draws).fill(DRAW),
    );
    assert.equal(klondike.score(state), -52);
    assert.throws(() => klondike.play(state, DRAW), { code: 'illegal-move' });
  }
  assert.equal(klondike.score(position(klondike, { clubs: 'AC 2C' }, { scoring: 'vegas' })), -42);
});

test('Klondike is not finished early while the stock could hold a card back', () => {
  const offersFinish = (config) =>
    klondike.legalMoves(position(klondike, { stock: 'ac 2c', column1: '3C' }, config))[0].type ===
    'finish';
  assert.deepEqual([{}, { draw: 3 }, { scoring: 'vegas' }].map(offersFinish), [true, false, false]);
});

test('Spider deals 54 of 104 cards, in 1, 2 or 4 suits', () => {
  for (const suits of [1, 2, 4]) {
    const { piles } = spider.start({ suits }, 'deal');
    const all = Object.values(piles).flat();
    assert.deepEqual(
      [all.length, piles.stock.length, new Set(all.map(({ suit }) => suit)).size],
      [104, 50, suits],
    );
  }
  assert.throws(() => spider.start({ suits: 3 }), /suits is 1, 2 or 4, not 3/);
});

test('Spider moves runs of one suit, removes a full one, and deals onto no gap', () => {
  const state = position(spider, {
    column1: '4d KS QS JS TS 9S 8S 7S 6S 5S 4S 3S',
    column2: '3H 2S AS',
    column3: '4S',
    column4: '9C 9D 9H 9S 9C 9D 9H 9S 9C 9D',
    stock: 'ah',
  });
  assert.throws(() => spider.play(state, move('column2', 'column3', 3)), /3H cannot go/);
  assert.throws(() => spider.play(state, DRAW), /column is empty/);
  const next = spider.play(state, move('column2', 'column1', 2));
  assert.deepEqual(
    [codes(next.piles.column1), next.piles.foundation1.length, spider.score(next)],
    ['4D', 13, 599],
  );
});

for (const [rules, config, games, canWin] of [
  [klondike, {}, 12, true],
  [klondike, { draw: 3 }, 24, true],
  [klondike, { draw: 3, scoring: 'vegas' }, 6],
  [spider, { suits: 1 }, 6, true],
  [spider, { suits: 2 }, 3],
  [spider, { suits: 4 }, 3],
]) {
  test(`hints play whole games of ${rules.game} ${JSON.stringify(config)}, and verify agrees`, () => {
    const outcomes = [];
    for (const seed of range(games)) {
      const { state, record } = followHints(rules, config, `seed ${seed}`);
      const cards = Object.values(state.piles).flat();
      assert.equal(new Set(cards.map(({ id }) => id)).size, rules === spider ? 104 : 52);
      if (rules.outcome(state) === 'playing') record.moves.push({ type: 'resign' });
      const { score, outcome } = verify(JSON.parse(JSON.stringify(record)));
      assert.deepEqual(
        [score, outcome === 'won'],
        [rules.score(state), rules.outcome(state) === 'won'],
      );
      outcomes.push(outcome);
    }
    if (canWin) assert.ok(outcomes.includes('won'));
  });
}

test('moves of any shape are refused cleanly', () => {
  const state = klondike.start();
  const odd = [null, '__proto__', 'constructor', -1, 1e9, [], { toString: 1, valueOf: 1 }];
  for (const value of odd) {
    for (const key of ['type', 'from', 'to', 'count']) {
      const bad = { ...move('column1', 'clubs', 2), [key]: value };
      assert.throws(() => klondike.play(state, bad), { code: 'illegal-move' });
    }
  }
});

test('the tutorial’s Golf is short, can be won, and verifies', async () => {
  const code = tutorialCode(
    readFileSync(new URL('../../../docs/cards-tutorial.md', import.meta.url), 'utf8'),
  );
  const { golf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const rules = defineCardGame(golf);
  const outcomes = range(300).map((seed) => {
    const moves = [];
    let state = rules.start({}, `${seed}`);
    for (let next; (next = rules.legalMoves(state)[0]); moves.push(next))
      state = rules.play(state, next);
    const verdict = verify(recordOf(rules, {}, `${seed}`, moves), [rules]);
    assert.equal(verdict.score, rules.score(state));
    return verdict.outcome;
  });
  assert.deepEqual(new Set(outcomes), new Set(['won', 'finished']));
  assert.ok(code.split('\n').length <= 65);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game as freecellGame } from '../../../src/cards/games/freecell.ts';
import { game as klondikeGame } from '../../../src/cards/games/klondike.ts';
import { game as pyramidGame } from '../../../src/cards/games/pyramid.ts';
import {
  CardEngine,
  freecell,
  klondike,
  memory,
  pyramid,
  tripeaks,
} from '../../../src/cards/rules/index.ts';
import { Table } from '../../../src/cards/rules/table-rules.ts';
import { job as pyramidJob } from '../../../src/cards/solver/peaks/pyramid.ts';
import { job as tripeaksJob } from '../../../src/cards/solver/peaks/tripeaks.ts';
import { finishJob } from '../../../src/core/job.ts';
import { range } from '../../../src/core/lists.ts';
import { codes, move, position } from '../../support/cards/positions.js';

const DRAW = { type: 'draw' };

test('Pyramid pairs free cards to 13, takes a king alone, and allows three passes', () => {
  const state = position(pyramid, { place1: '8C', place2: '5H', place3: 'KS', waste: '8D' });
  assert.deepEqual(pyramid.legalMoves(state), [
    move('place2', 'waste'),
    move('place3', 'discards'),
    move('waste', 'place2'),
    DRAW,
  ]);
  const next = pyramid.play(state, move('waste', 'place2'));
  assert.deepEqual(
    [codes(next.piles.discards), pyramid.score(next) - pyramid.score(state)],
    ['5H 8D', 10],
  );
  const drawnOut = Array(3 * 24 + 2)
    .fill(DRAW)
    .reduce(pyramid.play, pyramid.start());
  assert.throws(() => pyramid.play(drawnOut, DRAW), { code: 'illegal-move' });
});

test('TriPeaks goes round from king to ace, turns up freed cards, and scores runs and peaks', () => {
  let state = position(tripeaks, {
    place1: '3c',
    place4: 'AS',
    place5: '2H',
    waste: 'KD',
    stock: '9c',
  });
  const scores = ['place4', 'place5', 'place1'].map((from) =>
    tripeaks.score((state = tripeaks.play(state, move(from, 'waste')))),
  );
  assert.deepEqual([scores, tripeaks.outcome(state)], [[1, 3, 3 + 3 + 15 + 5], 'won']);
  assert.equal(
    Object.values(tripeaks.start().piles)
      .flat()
      .filter(({ faceUp }) => faceUp).length,
    11,
  );
});

for (const [rules, job, steps] of [
  [pyramid, pyramidJob, 62],
  [tripeaks, tripeaksJob, 32],
]) {
  test(`the solver of ${rules.game} agrees with a plain search by the rules`, () => {
    const verdicts = range(24).map((deal) => {
      let state = rules.start({ deal: deal + 1 });
      for (let step = 0, moves; step < steps && (moves = rules.legalMoves(state)).length; step++)
        state = rules.play(state, moves[0]);
      const seen = new Map([['', state]]);
      for (const reached of seen.values()) {
        for (const next of rules.legalMoves(reached).map((one) => rules.play(reached, one))) {
          const { waste, ...piles } = { ...next.piles, discards: [] };
          const key =
            Object.values(piles).map(codes) +
            codes(rules === pyramid ? waste : waste.slice(-1)) +
            next.data.pass;
          if (!seen.has(key)) seen.set(key, next);
        }
        if (seen.size > 500) return 'unknown';
      }
      const { verdict } = finishJob(job({ state }));
      assert.equal(
        verdict === 'winnable',
        [...seen.values()].some((one) => rules.outcome(one) === 'won'),
      );
      return verdict;
    });
    assert.ok(verdicts.includes('winnable') && verdicts.includes('impossible'), `${verdicts}`);
  });
}

test('Memory keeps a pair face up, and turns a miss back with the next card', () => {
  const start = memory.start({ pairs: 3 });
  const flip = (id) => ({
    type: 'flip',
    from: Object.keys(start.piles).find((name) => start.piles[name][0].id === id),
  });
  const after = (...ids) => ids.map(flip).reduce(memory.play, start);
  const up = ({ piles }) =>
    Object.values(piles)
      .flat()
      .filter(({ faceUp }) => faceUp)
      .map(({ id }) => id)
      .sort();
  assert.deepEqual(
    [up(after(1, 3)), up(after(1, 3, 3)), up(after(1, 3, 5, 6, 2))],
    [[1, 3], [3], [2, 5, 6]],
  );
  assert.throws(() => after(1, 1), { code: 'illegal-move' });
  assert.deepEqual(
    [memory.outcome(after(1, 2, 3, 4, 5, 6)), memory.score(after(1, 2))],
    ['won', 10],
  );
});

test('no two of Memory’s pairs look alike', () => {
  for (const pairs of [2, 13, 14, 26]) {
    assert.equal(new Set(Object.values(memory.start({ pairs }).piles).map(codes)).size, pairs);
  }
});

test('a game is stuck only when its moves lead nowhere', () => {
  const isStuck = (game, rules, piles, config) => {
    const state = position(rules, piles, config);
    return game.isStuck(new Table(state), rules.legalMoves(state));
  };
  const klondikeWith = (piles, config) =>
    isStuck(klondikeGame, klondike, { column1: '2d 9S', ...piles }, config);
  assert.equal(klondikeWith({ stock: '4c 8h 5c' }), false);
  assert.equal(klondikeWith({ stock: '4c 8h 5c' }, { draw: 3 }), true);
  assert.equal(klondikeWith({ stock: '7c', hearts: 'AH 2H 3H 4H 5H 6H 7H 8H' }), false);
  const columns = ['KC 9S 8H', 'KD 9C', 'KH 3C', 'KS 3D', 'QC 3H', 'QD 3S', 'QH 6C', 'QS 6D'].map(
    (cards, index) => [`column${index + 1}`, cards],
  );
  const circle = { ...Object.fromEntries(columns), cell1: 'JC', cell2: 'JD', cell3: 'JH' };
  assert.deepEqual(
    ['JS', ''].map((cell4) => isStuck(freecellGame, freecell, { ...circle, cell4 })),
    [true, false],
  );
  assert.deepEqual(
    ['2c', '8c'].map((stock) => isStuck(pyramidGame, pyramid, { place1: '5H', stock })),
    [true, false],
  );
});

test('FreeCell’s switch changes in mid-game, but earns no longer par', () => {
  const start = freecell.start({ deal: 617, automatic: false });
  const switched = freecell.play(start, { type: 'switch', option: 'automatic', value: true });
  assert.deepEqual(
    [switched.config.automatic, switched.piles, switched.moves],
    [true, start.piles, 0],
  );
  const par = (end) => freecellGame.rate(new Table(end), new Table(start)).yardstick;
  assert.equal(par(start) - par(switched), 42);
  assert.throws(
    () => freecell.play(start, { type: 'switch', option: 'deal', value: 1 }),
    /cannot be switched/,
  );
});

test('the engine takes a bare suit, 0 for default art and the outline, a card’s id, and a label', () => {
  const engine = new CardEngine();
  const cards = ['hearts', { suit: 'hearts' }, { rank: 0, suit: 'hearts' }].map((name) =>
    engine.addCard(1, 0, 0, name),
  );
  assert.deepEqual(cards[0], { id: 1, deck: 1, rank: 0, suit: 'hearts', score: 0, faceUp: false });
  assert.equal(engine.setScore('hearts', 1), 3);
  const cat = engine.addCard(1, 0, '/cat.png', 'AH', 0, 'Cat');
  const pile = engine.newPile('Ada', 0, 0, false, 0);
  engine.setPH(pile, cat.id);
  assert.deepEqual(
    [pile.placeholder, engine.pile(pile).placeholder, cat.label],
    [null, { rank: 1, suit: 'hearts' }, 'Cat'],
  );
  assert.throws(() => engine.setPH(pile, 99), /no card 99/);
  assert.deepEqual(new CardEngine(engine.state).state, engine.state);
});

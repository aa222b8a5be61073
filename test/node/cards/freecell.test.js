import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { COLUMNS } from '../../../src/cards/rules/freecell.ts';
import { freecell, klondike } from '../../../src/cards/rules/index.ts';
import { analyseFreeCell, solveFreeCell } from '../../../src/cards/solver/index.ts';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { verify } from '../../../src/verify.ts';
import { recordOf } from '../../support/cards/players.js';
import { codes, move, position } from '../../support/cards/positions.js';
import { needs } from '../../support/references.js';

const DEALER = '/usr/bin/make-microsoft-freecell-board';
const layoutOf = (deal) =>
  COLUMNS.map((name) => codes(freecell.start({ deal }).piles[name])).join('\n');

test('deals equal Microsoft’s', needs(DEALER, 'freecell-solver-bin'), () => {
  for (const deal of [1, 2, 617, 11_982, 32_000, 32_768, 65_536, 999_999, 1_000_000]) {
    assert.equal(
      layoutOf(deal),
      execFileSync(DEALER, ['-t', `${deal}`], { encoding: 'utf8' }).trim(),
    );
  }
});

test('deals run from 1 to 1,000,000', () => {
  assert.match(layoutOf(617), /^7D TD TH KD 4C 4S JD\n/);
  for (const deal of [0, 1_000_001, '5', 1.5])
    assert.throws(() => freecell.start({ deal }), /deal is a whole number from 1 to 1000000, not/);
});

test('a run needs room: cells plus one, doubled for each other empty column', () => {
  const filled = {
    cell1: 'KC',
    cell2: 'KD',
    cell3: 'KH',
    column4: '3C',
    column5: '3D',
    column6: '3H',
    column7: '3S',
  };
  const state = position(freecell, {
    ...filled,
    column1: '9H 8S 7H 6S 5H',
    column2: 'TS',
    column3: '9D',
  });
  const counts = (to) =>
    freecell
      .legalMoves(state)
      .filter((one) => one.from === 'column1' && one.to === to)
      .map(({ count }) => count);
  assert.deepEqual(['column2', 'column3', 'column8'].map(counts), [[], [4], [1, 2]]);
});

test('only safe cards go home by themselves, and only if wanted', () => {
  const piles = { column1: '3H 2H AH 9S', column2: 'AS', column3: '2C 9C' };
  const after = (config) =>
    freecell.play(position(freecell, piles, config), move('column1', 'cell1')).piles;
  assert.deepEqual([codes(after({}).hearts), codes(after({}).spades)], ['AH 2H', 'AS']);
  assert.equal(after({ automatic: false }).hearts, undefined);
});

test('solutions replay through the rules, with and without automatic moves', () => {
  for (const deal of range(60)) {
    const config = { deal: deal + 1, automatic: deal % 2 === 0 };
    const moves = solveFreeCell(freecell.start(config));
    assert.deepEqual(verify(recordOf(freecell, config, '', moves)), { score: 520, outcome: 'won' });
  }
});

test('the verdict on positions after random play agrees with a plain search by the rules', () => {
  const random = Random.from('verdicts');
  const verdicts = { winnable: 0, impossible: 0 };
  const keyOf = ({ piles }) =>
    Object.entries(piles)
      .map(([name, cards]) => (cards.length ? name.slice(0, 2) + codes(cards) : ''))
      .sort()
      .join('');
  for (let deal = 1; deal <= 60; deal++) {
    let state = freecell.start({ deal, automatic: false });
    for (let step = 0, moves; step < 8 && (moves = freecell.legalMoves(state)).length; step++) {
      state = freecell.play(state, moves[random.below(moves.length)]);
    }
    const { verdict, moves, positions } = analyseFreeCell(state, 20_000);
    if (verdict === 'winnable') {
      assert.equal(freecell.outcome(moves.reduce(freecell.play, state)), 'won');
    } else if (verdict === 'impossible' && positions < 60) {
      const seen = new Map([[keyOf(state), state]]);
      for (const reached of seen.values()) {
        assert.equal(freecell.outcome(reached), 'playing');
        for (const next of freecell.legalMoves(reached).map((one) => freecell.play(reached, one))) {
          if (!seen.has(keyOf(next))) seen.set(keyOf(next), next);
        }
      }
    } else continue;
    verdicts[verdict]++;
  }
  assert.ok(verdicts.winnable >= 5 && verdicts.impossible >= 5, JSON.stringify(verdicts));
});

test('11982 is proved impossible, but with too small a budget it is unknown', () => {
  const state = freecell.start({ deal: 11_982 });
  assert.equal(solveFreeCell(state), null);
  assert.equal(analyseFreeCell(state, 5000).verdict, 'unknown');
  assert.throws(() => solveFreeCell(state, 5000), { code: 'unknown' });
  assert.throws(() => solveFreeCell(klondike.start()), /no state of FreeCell/);
});

test('a seed, such as a day’s, chooses a deal that can be won', () => {
  for (const day of range(28)) assert.ok(solveFreeCell(freecell.start({}, `@2027-02-${day + 1}`)));
});

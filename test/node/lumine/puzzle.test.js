import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fingerprint } from '../../../src/core/hash.ts';
import { Random } from '../../../src/core/random.ts';
import { dailyGame } from '../../../src/daily/daily-game.ts';
import { lumineRight as rules } from '../../../src/lumine/rules/index.ts';
import { PRESETS } from '../../../src/lumine/rules/right/grid.ts';
import { findHint } from '../../../src/lumine/solver/hint.ts';
import { cellsAround, finishesByLogic, playWithSweeper } from '../../support/lumine/deducer.js';

const puzzle = (size, seed, opening) => rules.start({ ...size, layout: 'puzzle', opening }, seed);
const minesOf = ({ field }) => field.filter((count) => count < 0).length;

for (const [preset, size] of PRESETS.entries()) {
  const { columns, rows, mines } = size;
  const boards = Array.from({ length: 1000 }, (_, index) => (index * 37) % (columns * rows));

  test(`none of 1,000 puzzles of ${columns}×${rows} clears itself, and a separate deducer finishes every fifth`, () => {
    for (const [index, first] of boards.entries()) {
      const state = puzzle(size, `puzzle ${index}`, first);
      assert.deepEqual([minesOf(state), state.field[first], state.fair], [mines, 0, true]);
      assert.equal(
        rules.play(state, { type: 'tick', count: 1e6 }).outcome,
        'playing',
        `board ${index}`,
      );
      if (index % 5 === 0) assert.ok(finishesByLogic(state, first), `board ${index}`);
    }
  });

  test(`a puzzle of ${columns}×${rows} needs the player ${3 + preset} times, and two numbers prove each step`, () => {
    const byHint = (state) => {
      const { cell, numbers, usesCounter } = findHint(state);
      assert.deepEqual([numbers.length, usesCounter], [2, false]);
      return cell;
    };
    for (const [index, first] of boards.slice(0, [40, 12, 3][preset]).entries()) {
      const { state, clicks } = playWithSweeper(
        rules,
        puzzle(size, `steps ${index}`, first),
        byHint,
      );
      assert.ok(state.outcome === 'won' && clicks.length >= 3 + preset, `board ${index}`);
    }
  });
}

test('a puzzle of any size has its mines, a safe opening and a way without a guess', () => {
  const random = Random.from('sizes');
  for (let index = 0; index < 60; index++) {
    const [columns, rows] = [random.between(8, 30), random.between(8, 16)];
    const size = { columns, rows, mines: random.between(1, Math.floor((columns * rows) / 4)) };
    const first = random.below(columns * rows);
    const state = puzzle(size, `size ${index}`, first);
    assert.equal(minesOf(state), size.mines);
    assert.ok(cellsAround(state, first).every((cell) => state.field[cell] >= 0));
    assert.ok(state.fair && finishesByLogic(state, first), JSON.stringify(size));
  }
});

test('where no puzzle is found, the board is that of logic', () => {
  const { field, fair, plain } = puzzle({ mines: 55 }, 'full', 27);
  assert.deepEqual([plain, puzzle({ mines: 10 }, 'full', 27).plain], [true, undefined]);
  assert.deepEqual([field, fair], [rules.start({ mines: 55, opening: 27 }, 'full').field, true]);
});

test('a seed gives one puzzle', () => {
  const prints = PRESETS.map((size) => fingerprint(puzzle(size, 'pinned', 20).field));
  assert.deepEqual(prints, ['hws3hr', 'r1fst6', 'zyqgvi']);
});

test('the daily board is a puzzle from 2027 on, unless the host names a layout', async () => {
  const layoutOn = async (day, options) =>
    (await dailyGame('mines', { day, options })).config.layout;
  assert.deepEqual(
    [
      await layoutOn('2026-12-31'),
      await layoutOn('2027-01-01'),
      await layoutOn('2027-01-01', { layout: 'logic' }),
    ],
    ['logic', 'puzzle', 'logic'],
  );
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { finishJob } from '../../../src/core/job.ts';
import { range, sum } from '../../../src/core/lists.ts';
import { BOXES } from '../../../src/quimbee/rules/boxes.ts';
import { quimbee } from '../../../src/quimbee/rules/index.ts';
import { easyMove, normalMove } from '../../../src/quimbee/solver/bots.ts';
import { prospectOf, solveExactly } from '../../../src/quimbee/solver/exact.ts';
import { expertChoices } from '../../../src/quimbee/solver/expert.ts';
import { reviewGame } from '../../../src/quimbee/solver/review.ts';
import { readTable } from '../../../src/quimbee/solver/table-format.ts';
import { valueTable } from '../../../src/quimbee/solver/value-table.ts';
import { bestQuimbeeMove } from '../../../src/solvers.ts';
import { column, playOut, position } from '../../support/quimbee/positions.js';

const bitsOf = (boxes) => sum(boxes.map((box) => 1 << BOXES.indexOf(box)));

function meanScore(choose, level, games) {
  const scores = range(games).map((game) =>
    quimbee.score(playOut(choose, { level }, `test-${game}`).state),
  );
  return sum(scores) / games;
}

for (const [boxes, subtotal, expected] of [
  [['reprieve'], 0, 40.869],
  [['quimbee', 'full-house'], 0, 98.739],
  [['sixes', 'five-straight'], 70, 190.79],
  [['fives', 'quimbee', 'six-straight'], 80, 255.139],
]) {
  test(`expects ${expected} points from ${boxes.join(', ')}, exactly and from the table`, () => {
    const open = bitsOf(boxes);
    assert.ok(Math.abs(prospectOf(solveExactly(open))(open, subtotal) - expected) < 0.001);
    assert.ok(Math.abs(readTable(valueTable)(open, subtotal) - expected) < 1.5);
  });
}

test('expects 1253 from a new game, with a table of at most 150 kB', () => {
  assert.ok(Math.abs(expertChoices(quimbee.start())[0].worth - 1253.13) < 0.5);
  const path = new URL('../../../src/quimbee/solver/value-table.ts', import.meta.url);
  assert.ok(gzipSync(readFileSync(path)).length <= 150_000);
});

test('never reads the seed', () => {
  const blind = (state) =>
    bestQuimbeeMove({
      ...state,
      get seed() {
        throw new Error('The seed was read.');
      },
    });
  assert.equal(playOut(blind, { level: 2 }, 'blind').state.outcome, 'finished');
});

test('risks Jeopardy with nothing to lose, and not with a sure entry', () => {
  const only = (box) => ({ sheet: [column({ [box]: null }, 0)] });
  assert.deepEqual(bestQuimbeeMove(position('666661', only('quimbee'))), {
    type: 'jeopardy',
    value: 6,
  });
  assert.equal(bestQuimbeeMove(position('123QQQ', only('six-straight'))).type, 'score');
});

test('puts a good hand under the high multiplier, and a zero under the low one', () => {
  const sheet = range(4).map(() => column({ 'six-straight': null }, 0));
  assert.equal(bestQuimbeeMove(position('123456', { sheet })).column, 4);
  assert.equal(bestQuimbeeMove(position('112233', { sheet })).column, 1);
});

test('has bots that are clearly apart, also at level 3', () => {
  const [easy, normal, expert] = [easyMove, normalMove, bestQuimbeeMove].map((choose) =>
    meanScore(choose, 1, 150),
  );
  assert.ok(easy + 100 < normal && normal + 100 < expert, `${easy}, ${normal}, ${expert}`);
  assert.ok(meanScore(bestQuimbeeMove, 3, 20) > 1.1 * meanScore(normalMove, 3, 20));
});

test('reviews the three costliest decisions of people, and none of perfect play', () => {
  const review = (choose, players) =>
    finishJob(reviewGame(playOut(choose, { players }, 'review').record));
  const mistakes = review(easyMove, ['bot:easy', 'Ada']);
  assert.deepEqual(
    mistakes.map(({ state }) => state.current),
    [1, 1, 1],
  );
  assert.ok(mistakes[0].cost >= mistakes[1].cost && mistakes[1].cost >= mistakes[2].cost);
  assert.deepEqual(mistakes[0].best, bestQuimbeeMove(mistakes[0].state));
  assert.deepEqual(review(bestQuimbeeMove, ['Ada']), []);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rateMines } from '../../../src/lumine/rules/right/rating.ts';
import { lumineRight } from '../../../src/lumine/rules/right/rules.ts';
import { assertSkillsDiffer } from '../../support/skills.js';

test('blocks: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('blocks', 2));

test('mines: weak, fair and strong play get different stars', () => assertSkillsDiffer('mines', 6));

test('mines, classic: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('mines, classic', 3));

test('minesweeper: a slow clock or a hint costs stars', () => {
  // The mine at the second cell hides the first from the opening: two clicks, 1.5 s apart.
  const field = Array(64).fill(0).with(1, -1);
  for (const cell of [0, 2, 8, 9, 10]) field[cell] = 1;
  const state = { ...lumineRight.start({ mines: 1, sweeper: false }), field };
  const rate = (seconds, hints = 0) => rateMines({ ...state, ticks: seconds * 60, hints });
  assert.deepEqual(rate(2), { stars: 3, yardstick: 2 });
  assert.deepEqual([rate(4).stars, rate(5).stars, rate(2, 1).stars], [2, 1, 1]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { courseOf } from '../../../src/qombi/dialogs/course.ts';
import { qombi } from '../../../src/qombi/rules/qombi.ts';
import { rateQombi } from '../../../src/qombi/rules/rating.ts';
import { assertSkillsDiffer } from '../../support/skills.js';

test('qombi: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('qombi', 12));

test('the yardstick is that of the deck finally played', () => {
  const yardstick = (moves) => rateQombi({ score: 200 }, 'deck', moves).yardstick;
  assert.equal(yardstick([{ type: 'peek' }]), yardstick([]));
  assert.notEqual(yardstick([{ type: 'new-layout' }]), yardstick([]));
});

test('the course has a square for each run of tricks', () => {
  const states = [1, 2, 3, 4, 1, 1, 2, 1, 2, 3].map((trickNumber) => ({ trickNumber }));
  assert.equal(courseOf(states), '🟩⬜🟨');
});

test('oneLayout forbids a new layout, and changes nothing else', () => {
  const { oneLayout, ...usual } = qombi.start({ oneLayout: true }, 'deck');
  const state = { ...usual, oneLayout };
  assert.deepEqual(usual, qombi.start({}, 'deck'));
  assert.throws(() => qombi.play(state, { type: 'new-layout' }), /only one layout/);
  assert.ok(!qombi.legalMoves(state).some(({ type }) => type === 'new-layout'));
  assert.throws(() => qombi.start({ oneLayout: 'yes' }), /oneLayout is true or false/);
});

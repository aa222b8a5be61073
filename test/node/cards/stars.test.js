import assert from 'node:assert/strict';
import { test } from 'node:test';
import { courseOfProgress } from '../../../src/core/course.ts';
import { assertSkillsDiffer, PLAYERS } from '../../support/skills.js';

test('freecell: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('freecell', 8));

test('klondike: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('klondike', 12));

test('spider: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('spider', 8));

test('hearts: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('hearts', 5));

test('Hearts: playing like the computer takes just the yardstick', () => {
  const [, likeTheComputer] = PLAYERS.hearts;
  const { feat, rate } = likeTheComputer('same deals');
  assert.deepEqual(rate(), { stars: 2, yardstick: feat });
});

test('the course tells when the cards went home', () => {
  assert.equal(courseOfProgress([0, 0, 2, 52]), '⬜🟨🟩');
  assert.equal(courseOfProgress([0]), '');
  assert.equal(courseOfProgress([...Array(101).keys()]), '🟩'.repeat(10));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quimbee } from '../../../src/quimbee/rules/quimbee.ts';
import { finishJob } from '../../../src/core/job.ts';
import { bestQuimbeeMove } from '../../../src/quimbee/solver/expert.ts';
import { prepareRating } from '../../../src/quimbee/solver/rating.ts';
import { assertSkillsDiffer } from '../../support/skills.js';

test('quimbee: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('quimbee', 12));

test('the yardstick is what the expert scores in the person’s seat', () => {
  let state = quimbee.start({ players: ['bot', 'Ada', 'bot'], level: 2 }, 'seat');
  while (state.outcome === 'playing') state = quimbee.play(state, bestQuimbeeMove(state));
  assert.deepEqual(finishJob(prepareRating(state))(state), {
    stars: 3,
    yardstick: quimbee.score(state),
  });
});

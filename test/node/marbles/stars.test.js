import assert from 'node:assert/strict';
import { test } from 'node:test';
import { courseOf } from '../../../src/marbles/dialogs/course.ts';
import { rateMarbles } from '../../../src/marbles/rules/rating.ts';
import { assertSkillsDiffer } from '../../support/skills.js';

test('marbles: weak, fair and strong play get different stars', () =>
  assertSkillsDiffer('marbles', 10));

test('par gives three stars, 30% more gives two, and help gives one', () => {
  const stars = (state) => rateMarbles(state, { limit: 10 }).stars;
  assert.deepEqual(
    [9, 10, 11, 13, 14].map((moves) => stars({ moves })),
    [3, 3, 2, 2, 1],
  );
  assert.equal(stars({ moves: 10, helped: true }), 1);
});

test('a timed level is rated by its seconds, also in Training', () => {
  const state = { timed: true, moves: 99, allowance: 60, seconds: 30 };
  assert.deepEqual(rateMarbles(state, { limit: 60 }), { stars: 3, yardstick: 30 });
  assert.equal(
    rateMarbles({ ...state, allowance: null, seconds: 0 }, { limit: 60 }, 50_000).stars,
    1,
  );
});

test('the course marks the pushes beyond par, and stays short', () => {
  assert.equal(courseOf({ moves: 4, outcome: 'won' }, 3), '🟢🟢🟢🟠🏁');
  assert.equal([...courseOf({ moves: 80, outcome: 'lost' }, 40)].length, 12);
});

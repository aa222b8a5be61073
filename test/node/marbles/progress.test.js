import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fingerprint } from '../../../src/core/hash.ts';
import { contentOf, levelsOf } from '../../../src/marbles/campaign/level-source.ts';
import { solvedBy } from '../../../src/marbles/campaign/progress.ts';
import { addressOf } from '../../../src/marbles/campaign/provenance.ts';
import { sourceOf } from '../../../src/marbles/campaign/set-source.ts';
import { standingOf, starsOf } from '../../../src/marbles/campaign/standings.ts';
import { chaptersOf, levelWith } from '../../support/marbles/sets.js';

const [A, B, C, D] = ['12', '34', '56', '78'].map((kinds) => levelWith(kinds));
const looser = { ...A, limit: 3 };

const setAt = (url, ...levels) =>
  sourceOf('url:/levels', chaptersOf(...levels), addressOf(new URL(url, 'https://one.example')));

function solving({ id, provenance }, puzzle, more) {
  const place = { profile: '', levelset: id, level: contentOf(puzzle), provenance };
  return { ...place, date: 1, score: 1000, spare: 0.5, fewestMoves: 2, ...more };
}

function starsIn(source, ...solvings) {
  const solved = solvedBy({ ...solvings }, '', source);
  return levelsOf(source).map((entry) => starsOf(entry, solved));
}

describe('Level A, solved in the set A, B, C at ?id=1', () => {
  const solved = solving(setAt('?id=1', A, B, C), A);
  for (const [change, source, stars] of [
    ['all other levels are replaced', setAt('?id=1', D, A), [0, 3]],
    ['that happens under a new version', setAt('?v=2&id=1', D, A), [0, 3]],
    ['its limit is corrected', setAt('?id=1', looser, B), [3, 0]],
    ['it gets a copy with another limit', setAt('?id=1', looser, A), [0, 3]],
    ['it gets a copy with a time limit', setAt('?id=1', A, { ...A, timed: true }), [3, 0]],
    ['an unknown query serves most of the set', setAt('?key=7', A, B, D), [3, 0, 0]],
    ['another set has it too', setAt('?id=2', A, D), [0, 0]],
    ["another site's set has it too", setAt('https://two.example?id=1', A, D), [0, 0]],
  ]) {
    it(`has the stars [${stars}] if ${change}`, () => {
      assert.deepEqual(starsIn(source, solved), stars);
    });
  }
});

describe('The best solution of a level', () => {
  const source = setAt('', A);

  it('is never one with help', () => {
    const helped = solving(source, A, { score: 0 });
    const long = solving(source, A, { fewestMoves: 4, date: 2 });
    assert.deepEqual(starsIn(source, helped), [1]);
    assert.deepEqual(starsIn(source, helped, long, { ...helped, date: 3 }), [1]);
    assert.deepEqual(starsIn(source, long, solving(source, A, { date: 3 })), [3]);
  });

  it('is the fastest, with a time limit', () => {
    const timed = { ...A, timed: true, limit: 60 };
    const set = setAt('', timed);
    const stars = (...spares) =>
      starsIn(set, ...spares.map((spare) => solving(set, timed, { spare })));
    assert.deepEqual([stars(0.2), stars(0.2, 0.25), stars(0.5, 0.2)], [[1], [2], [3]]);
  });

  it('stands for all levels with its tiles if format 1 stored it, and has paid once', () => {
    const twins = setAt('?id=1', A, looser, B);
    const former = {
      ...solving(twins, A),
      level: fingerprint([A.map, A.figure]),
      provenance: undefined,
    };
    const { solved, score } = standingOf(levelsOf(twins), solvedBy({ former }, '', twins));
    assert.deepEqual([solved, score], [2, 1000]);
  });
});

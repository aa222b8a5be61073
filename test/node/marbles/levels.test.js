import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fingerprint } from '../../../src/core/hash.ts';
import { builtInPuzzles } from '../../../src/marbles/levels/all-chapters.ts';
import { puzzleFaults } from '../../../src/marbles/rules/puzzle-faults.ts';
import { generateMarbles, solveMarbles } from '../../../src/marbles/solver/index.ts';
import { idleKinds, isSolvedBy } from '../../../src/marbles/solver/needed-tiles.ts';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';

describe('The built-in levels of Marbles', () => {
  it('are fifty, each with a map of its own, and their limits never fall', () => {
    const limits = builtInPuzzles.map(({ limit }) => limit);
    const maps = new Set(builtInPuzzles.map(({ map }) => map.join().replace(/\d/g, ' ')));
    assert.deepEqual([maps.size, SOLUTIONS.length], [50, 50]);
    assert.deepEqual(
      limits,
      limits.toSorted((low, high) => low - high),
    );
  });

  it('have special tiles from the second chapter on', () => {
    for (const { map } of builtInPuzzles.slice(10)) assert.match(map.join(''), /[^\d .abc]/);
  });

  builtInPuzzles.forEach((puzzle, index) => {
    it(`level ${index + 1} has its proven optimum as its limit, and needs its special tiles`, () => {
      const shorter = solveMarbles(puzzle, { maxMoves: puzzle.limit - 1, seconds: Infinity });
      assert.equal(shorter.impossible, true);
      assert.deepEqual(idleKinds(puzzle, pushes(SOLUTIONS[index])), []);
    });
  });
});

describe('generateMarbles', () => {
  for (const [difficulty, count, least, most] of [
    ['easy', 10, 3, 7],
    ['normal', 10, 7, 12],
    ['hard', 1, 12, 17],
  ]) {
    it(`makes different ${difficulty} levels, each solved in its limit`, () => {
      const levels = Array.from({ length: count }, (_, index) =>
        generateMarbles({ seed: `test ${index}`, difficulty }),
      );
      for (const level of levels) {
        assert.deepEqual([...puzzleFaults(level)], []);
        assert.ok(isSolvedBy(level, level.solution) && level.solution.length === level.limit);
        assert.ok(level.limit >= least && level.limit <= most, `limit ${level.limit}`);
      }
      assert.equal(new Set(levels.map(({ map }) => map.join())).size, count);
    });
  }

  // Tuning the solver can change what its steps suffice for, and with that the level of a day.
  it('keeps the daily levels as they are', () => {
    const days = [1, 2, 3, 4].map((day) => generateMarbles({ seed: `@2027-01-0${day}` }).map);
    assert.equal(fingerprint(days), '1ww17eg');
  });

  it('refuses an unknown difficulty', () => {
    assert.throws(() => generateMarbles({ seed: 'a', difficulty: 'kind' }), /no difficulty "kind"/);
  });
});

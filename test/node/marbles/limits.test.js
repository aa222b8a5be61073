import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finishJob } from '../../../src/core/job.ts';
import { addLevel, draftOf, puzzleOf, setTimed } from '../../../src/marbles/editor/draft.ts';
import { Notebook } from '../../../src/marbles/editor/notebook.ts';
import { obstacleTo } from '../../../src/marbles/rules/obstacle.ts';
import { boardOf } from '../../../src/marbles/rules/tiles.ts';
import { job } from '../../../src/marbles/solver/limit-job.ts';
import { solveMarbles } from '../../../src/marbles/solver/solve.ts';
import { movesInLMarbles, verdictOn } from '../../../src/marbles/solver/verdict.ts';
import { smallPuzzles } from '../../support/marbles/arbitrary.js';
import { pushes } from '../../support/marbles/pushes.js';
import { levelWith, TWO_PUSHES } from '../../support/marbles/sets.js';

describe('A limit', () => {
  it('is found winnable by the short search just if the shortest solution keeps to it', () => {
    const property = fc.property(smallPuzzles(), fc.integer({ min: 1, max: 6 }), (level, limit) => {
      const puzzle = { ...level, limit };
      const { moves } = solveMarbles(puzzle);
      const verdict = verdictOn(puzzle, finishJob(job({ puzzle, enoughSteps: 1 })));
      assert.notEqual(verdict, 'undecided');
      assert.equal(verdict === 'winnable', !!moves && moves <= limit);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('changes its figure with its unit', () => {
    const timed = setTimed(draftOf(), true);
    const drafts = [timed, setTimed(timed, true), addLevel(timed), setTimed(timed, false)];
    assert.deepEqual(
      drafts.map((draft) => puzzleOf(draft).limit),
      [30, 30, 30, 2],
    );
  });

  it("is open until a search or the author's trial settles it", () => {
    const [notebook, puzzle] = [new Notebook(), levelWith('12')];
    const verdicts = () => [1, 2, 3].map((limit) => notebook.verdictOn({ ...puzzle, limit }));
    notebook.add(puzzle, { moves: 4, lowerBound: 2, triedLimit: 2 });
    assert.deepEqual(verdicts(), ['over-limit', 'undecided', undefined]);
    notebook.add(puzzle, { moves: 2, solution: pushes(TWO_PUSHES) });
    notebook.add(puzzle, { moves: 3, lowerBound: 1 });
    assert.deepEqual(verdicts(), ['over-limit', 'winnable', 'winnable']);
  });
});

describe('LMarbles', () => {
  for (const [what, map, moves] of [
    ['an arrow that is passed straight', ['1r  ', '   2'], 1],
    ['two turns', ['1 d ', '  r ', '2   '], 3],
    ['a turn against a wall', ['1 d ', '2 a '], 2],
    ['a teleport and a gate', ['1wa2', 'wR  '], 1],
  ]) {
    it(`charges ${moves} for a push with ${what}`, () => {
      assert.equal(movesInLMarbles({ map, figure: ['21'], limit: 1 }, pushes('0,0r')), moves);
    });
  }
});

it('names what stops a push', () => {
  const obstacle = (map, marbles) =>
    obstacleTo({ ...boardOf(map), ...(marbles && { marbles }) }, { x: 0, y: 0 }, 'right');
  const onTile = [{ x: 0, y: 0, kind: '1' }];
  assert.deepEqual(obstacle(['12']), { tile: ' ', marble: '2' });
  assert.deepEqual(obstacle(['1l']), { tile: 'l', marble: undefined });
  assert.equal(obstacle(['U '], onTile), 'inGate');
  assert.equal(obstacle(['rd', 'ul'], onTile), 'circles');
});

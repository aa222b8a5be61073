import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { finishJob } from '../../../src/core/job.ts';
import { parseLevelset } from '../../../src/marbles/formats/index.ts';
import { builtInPuzzles } from '../../../src/marbles/levels/all-chapters.ts';
import { marbles } from '../../../src/marbles/rules/index.ts';
import { job as advise } from '../../../src/marbles/solver/hint.ts';
import { solveMarbles } from '../../../src/marbles/solver/index.ts';
import { Matching } from '../../../src/marbles/solver/matching.ts';
import { Maze } from '../../../src/marbles/solver/maze.ts';
import { Mover } from '../../../src/marbles/solver/mover.ts';
import { isSolvedBy } from '../../../src/marbles/solver/needed-tiles.ts';
import { smallPuzzles } from '../../support/marbles/arbitrary.js';
import { pushes } from '../../support/marbles/pushes.js';
import { needs, ORIGINAL_LEVELSET } from '../../support/references.js';

const UNTIMED = { seconds: Infinity };
const start = (puzzle) => marbles.start({ puzzle, difficulty: 'training' });

/** The states that the solver lists from a packed one, each as text. */
function neighbours(mover, state, backwards) {
  mover.state.set(state);
  return Array.from({ length: mover.list(backwards) }, (_, move) => {
    mover.apply(move);
    return mover.child.join();
  });
}

/** A state of the game, packed as `maze` would pack it. */
function packed(maze, { tiles, marbles: pieces }, first) {
  const state = maze.start.slice();
  for (const { first: byte, size } of maze.groups) {
    const own = [...maze.start.subarray(byte, byte + size)];
    const cells = pieces.filter((_, index) => own.includes(maze.cellAt(first.marbles[index])));
    state.set(Uint8Array.from(cells, (cell) => maze.cellAt(cell)).sort(), byte);
  }
  for (const wall of maze.walls) {
    const { x, y } = maze.cells[wall];
    state[maze.wallBytes[wall]] = ' ABC'.indexOf(tiles[y][x]);
  }
  return state;
}

/** The fewest pushes, by breadth-first search with the game's own rules. */
function shortestByRules(puzzle) {
  const keyOf = ({ tiles, marbles: pieces }) =>
    tiles.join() + pieces.map(({ x, y, kind }) => kind + x + y).sort();
  const states = new Map([['start', start(puzzle)]]);
  for (const state of states.values()) {
    for (const move of marbles.legalMoves(state)) {
      const next = marbles.play(state, move);
      if (next.outcome === 'won') return next.moves;
      if (!states.has(keyOf(next))) states.set(keyOf(next), next);
    }
  }
  return null;
}

describe('The Marbles solver: movement', () => {
  it('equals that of the game, for every kind of tile', () => {
    const walks = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
    const property = fc.property(smallPuzzles(), walks, (puzzle, picks) => {
      const first = start(puzzle);
      const maze = new Maze(first);
      let state = first;
      for (const pick of picks) {
        const children = marbles.legalMoves(state).map((move) => marbles.play(state, move));
        assert.deepEqual(
          neighbours(new Mover(maze), packed(maze, state, first), false).sort(),
          children.map((child) => packed(maze, child, first).join()).sort(),
        );
        state = { ...(children[pick % children.length] ?? state), outcome: 'playing' };
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('goes backwards exactly as it goes forwards', () => {
    const property = fc.property(smallPuzzles('a.udlrUDLR'), (puzzle) => {
      const maze = new Maze(start(puzzle));
      const mover = new Mover(maze);
      const states = new Set([maze.start.join()]);
      for (const state of states) {
        if (states.size > 60) break;
        for (const backwards of [false, true]) {
          for (const other of neighbours(mover, state.split(','), backwards)) {
            assert.ok(neighbours(mover, other.split(','), !backwards).includes(state));
            states.add(other);
          }
        }
      }
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

describe('solveMarbles', () => {
  it('matches like marbles at the least cost', () => {
    const cheapest = ([row, ...rest], used = []) =>
      row
        ? Math.min(
            ...row.map((cost, at) =>
              used.includes(at) ? Infinity : cost + cheapest(rest, [...used, at]),
            ),
          )
        : 0;
    const row = fc.array(fc.nat(9), { minLength: 5, maxLength: 5 });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (rows) => {
      const matching = new Matching(rows.length, 5);
      matching.costs.set(rows.flat());
      assert.equal(matching.leastCost(), cheapest(rows));
    });
    fc.assert(property, { seed: 3 });
  });

  for (const letters of ['a.udlrUDLRAB', 'aaudlrUR']) {
    it(`agrees with a plain search by the rules, with the tiles ${letters}`, () => {
      const verdicts = new Set();
      for (const puzzle of fc.sample(smallPuzzles(letters, 1), { seed: 4, numRuns: 150 })) {
        const { moves, optimal, impossible, solution } = solveMarbles(puzzle, UNTIMED);
        const shortest = shortestByRules(puzzle);
        const expected = [shortest, !!shortest, !shortest];
        assert.deepEqual([moves, optimal, impossible], expected, JSON.stringify(puzzle));
        assert.ok(!solution || isSolvedBy(puzzle, solution));
        verdicts.add(shortest);
      }
      assert.ok(verdicts.has(null) && verdicts.size > 6);
    });
  }

  it('proves known optima of Original', needs(ORIGINAL_LEVELSET, 'the package lmarbles'), () => {
    const { chapters } = parseLevelset(readFileSync(ORIGINAL_LEVELSET));
    const puzzles = chapters.flatMap(({ levels }) => levels);
    const known = { 1: 11, 2: 15, 3: 22, 9: 12, 16: 12, 21: 25, 24: 19, 27: 6, 30: 14 };
    for (const [level, shortest] of Object.entries(known)) {
      const { moves, optimal, solution } = solveMarbles(puzzles[level - 1], UNTIMED);
      assert.deepEqual([level, moves, optimal], [level, shortest, true]);
      assert.ok(isSolvedBy(puzzles[level - 1], solution));
    }
  });

  const hard = {
    figure: ['123', '456'],
    map: ['1   a   2', '  a    a ', '3    a  4', ' a       ', '    a  a ', '5 a     6'],
  };

  it('reports bounds that close in, and claims no proof when it is cancelled', () => {
    const signal = { aborted: false };
    const seen = [];
    const onProgress = (progress) => (signal.aborted = seen.push(progress) > 1 && !!progress.moves);
    const result = solveMarbles(hard, { ...UNTIMED, signal, onProgress });
    assert.deepEqual([result.optimal, result.impossible], [false, false]);
    assert.ok(isSolvedBy({ ...hard, limit: 1 }, result.solution));
    assert.ok(seen[0].lowerBound < result.lowerBound && result.lowerBound < result.moves);
  });

  it('keeps to its memory cap, and then ends without a proof', () => {
    const memory = 4_000_000;
    const before = process.memoryUsage().arrayBuffers;
    const { optimal, impossible } = solveMarbles(hard, { ...UNTIMED, memory });
    assert.deepEqual([optimal, impossible], [false, false]);
    assert.ok(process.memoryUsage().arrayBuffers - before <= memory);
  });

  it('names the fault of a bad level', () => {
    assert.throws(() => solveMarbles({ map: ['1w 2'], figure: ['12'] }), /has no twin/);
    assert.throws(() => solveMarbles(null), /has a map/);
  });
});

describe('Marbles hints', () => {
  function adviceAfter(text, difficulty, puzzle = builtInPuzzles[0]) {
    const states = [marbles.start({ puzzle, difficulty })];
    for (const push of pushes(text)) states.unshift(marbles.play(states[0], push));
    return finishJob(advise(states));
  }

  it('give a shortest way on from the present position', () => {
    const plan = pushes('1,4r');
    assert.deepEqual(adviceAfter('1,1d', 'normal'), { kind: 'plan', undo: 0, plan });
  });

  it('say how far to undo when the moves left do not suffice', () => {
    const puzzle = { ...builtInPuzzles[0], limit: 5 };
    const advice = adviceAfter('1,1r 5,1l 1,1r 5,1l', 'brainstorm', puzzle);
    assert.deepEqual([advice.undo, advice.plan.length], [2, 2]);
  });

  it('say when no undo helps', () => {
    const puzzle = { ...builtInPuzzles[0], limit: 1 };
    assert.deepEqual(adviceAfter('', 'brainstorm', puzzle), { kind: 'dead' });
  });
});

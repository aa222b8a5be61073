import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { marbles } from '../../../src/marbles/rules/index.ts';
import { pushes } from '../../support/marbles/pushes.js';
import { SOLUTIONS } from '../../support/marbles/solutions.js';

function start(map, { difficulty = 'training', figure = ['1  ', '  1'], ...puzzle } = {}) {
  // A last row with two marbles apart keeps the figure possible but unformed.
  const rows = [...map, '.'.repeat(map[0].length), '1.1'.padEnd(map[0].length, '.')];
  return marbles.start({ difficulty, puzzle: { map: rows, figure, limit: 11, ...puzzle } });
}

const play = (state, text) => pushes(text).reduce(marbles.play, state);

function restAfter(map, text) {
  const { x, y } = play(start(map), text).marbles.find(({ kind }) => kind === '2');
  return [x, y];
}

describe('Marbles: movement', () => {
  for (const [name, map, text, rest] of [
    ['stops at a wall', ['2  a '], '0,0r', [2, 0]],
    ['stops at the edge', ['2    '], '0,0r', [4, 0]],
    ['stops at the outside', ['2 .  '], '0,0r', [1, 0]],
    ['stops at a marble', ['2  3 '], '0,0r', [2, 0]],
    ['turns on an arrow', ['2 d ', '    ', '    '], '0,0r', [2, 2]],
    ['stops in front of an arrow met head-on', ['2  l '], '0,0r', [2, 0]],
    ['leaves an arrow any way', ['2 u  '], '0,0r 2,0r', [4, 0]],
    ['passes a gate its way', ['2 R  '], '0,0r', [4, 0]],
    ['stops at a gate from the side', ['2 U  '], '0,0r', [1, 0]],
    ['leaves a gate backwards', [' 2Ra '], '1,0r 2,0l', [0, 0]],
    ['slides on from the twin teleport', ['2wa  ', 'aw   '], '0,0r', [4, 1]],
  ]) {
    it(name, () => assert.deepEqual(restAfter(map, text), rest));
  }

  it('treats a teleport as floor while a marble rests on its twin', () => {
    assert.deepEqual(restAfter(['23w  ', 'aaawa'], '1,0r 0,0r'), [4, 0]);
  });

  for (const [name, map, text] of [
    ['that cannot leave its cell', ['2a  '], '0,0r'],
    ['sideways off a gate', ['2Ra ', '    '], '0,0r 1,0d'],
    ['that would circle between arrows', ['2rd ', ' ul '], '0,0r'],
    ['that would circle through teleports', ['w2 w'], '1,0r'],
    ['against a crumbling wall next to it', ['2A  '], '0,0r'],
  ]) {
    it(`refuses a push ${name}`, () => assert.throws(() => play(start(map), text), /cannot go/));
  }

  it('wears a crumbling wall down to floor', () => {
    const once = play(start(['2 B  ']), '0,0r');
    assert.equal(once.tiles[0], '  A  ');
    assert.deepEqual(restAfter(['2 B  '], '0,0r 1,0l 0,0r 1,0r'), [4, 0]);
  });

  it('finds the figure anywhere, with anything in its blanks, but not mirrored', () => {
    assert.equal(play(start(['2  a3'], { figure: [' 2 3'] }), '0,0r').outcome, 'won');
    assert.equal(play(start(['2  a3'], { figure: ['3 2'] }), '0,0r').outcome, 'playing');
  });
});

describe('Marbles: limits and score', () => {
  const level = (options) => start(['2  3'], { figure: ['23'], ...options });

  for (const [difficulty, allowance, score] of [
    ['easy', 22, 500 + 21 * 25],
    ['normal', 18, 1000 + 17 * 50],
    ['hard', 14, 2000 + 13 * 100],
    ['brainstorm', 11, 5000 + 10 * 250],
    ['training', null, 0],
  ]) {
    it(`${difficulty} allows ${allowance} moves for a limit of 11`, () => {
      const solved = play(level({ difficulty }), '0,0r');
      assert.deepEqual([solved.allowance, marbles.score(solved)], [allowance, score]);
    });
  }

  it('allows fewer extra moves in later chapters', () => {
    const allowances = [1, 4, 5, 9].map(
      (chapter) => level({ difficulty: 'easy', chapter }).allowance,
    );
    assert.deepEqual(allowances, [20, 14, 12, 12]);
  });

  it('counts a solution on the last move, and fails on running out', () => {
    const options = { difficulty: 'brainstorm', limit: 1 };
    assert.equal(play(level(options), '0,0r').outcome, 'won');
    assert.equal(play(level({ ...options, figure: ['32'] }), '0,0r').outcome, 'lost');
  });

  it('pays for seconds left in a timed set', () => {
    const timed = level({ difficulty: 'hard', timed: true, limit: 60 });
    assert.equal(
      marbles.score(play(marbles.play(timed, { type: 'tick', count: 15 }), '0,0r')),
      2000 + 45 * 20,
    );
    assert.equal(marbles.play(timed, { type: 'tick', count: 999 }).outcome, 'lost');
  });

  it('pays nothing after help', () => {
    const helped = marbles.play(level({ difficulty: 'normal' }), { type: 'help' });
    assert.equal(marbles.score(play(helped, '0,0r')), 0);
  });

  it('refuses a bad config with its cause', () => {
    assert.throws(() => marbles.start({ level: 99 }), /no level 99/);
    assert.throws(
      () => marbles.start({ difficulty: 'kind' }),
      /difficulty is .* or training, not "kind"/,
    );
    assert.throws(() => marbles.start({ puzzle: { map: 7 } }), /has a map/);
  });
});

describe('Marbles: the built-in levels', () => {
  SOLUTIONS.forEach((solution, index) => {
    it(`level ${index + 1} is solved in exactly its limit`, () => {
      const solved = play(marbles.start({ level: index + 1, difficulty: 'brainstorm' }), solution);
      assert.equal(marbles.score(solved), 5000);
    });
  });

  it('keep marbles apart and off walls, and leave each state unchanged', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: SOLUTIONS.length }),
      fc.array(fc.nat(), { minLength: 20 }),
      (level, picks) => {
        let state = marbles.start({ level, difficulty: 'training' });
        for (const pick of picks) {
          const moves = marbles.legalMoves(state);
          if (!moves.length) break;
          const [before, text] = [state, JSON.stringify(state)];
          state = marbles.play(state, moves[pick % moves.length]);
          assert.equal(JSON.stringify(before), text);
          assert.equal(
            new Set(state.marbles.map(({ x, y }) => `${x},${y}`)).size,
            before.marbles.length,
          );
          for (const { x, y } of state.marbles) assert.doesNotMatch(state.tiles[y][x], /[abcABC.]/);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../../src/core/random.ts';
import { lumineLeft as rules } from '../../../src/lumine/rules/index.ts';
import { fallAt, waitAt } from '../../../src/lumine/rules/left/pace.ts';
import { drawPattern } from '../../../src/lumine/rules/left/piece.ts';
import { findBlawks, MARKED, SWEPT } from '../../../src/lumine/rules/left/well.ts';
import { verify } from '../../../src/verify.ts';
import { botRecord } from '../../support/lumine/bot.js';
import { patternOf, rowsOf, wellOf } from '../../support/lumine/wells.js';

const COLUMN = 15;
const PASS = 240;
const tick = (count) => ({ type: 'tick', count });
const play = (state, ...moves) => moves.reduce(rules.play, state);
const counted = (state, bit) => state.well.flat().filter((block) => block & bit).length;
const drop = { type: 'drop' };

/** A game at 120 BPM whose piece waits for ever. */
function scene(rows, piece = 'xoxo', x = 7) {
  const start = rules.start({ bpm: 120 }, 'scene');
  return {
    ...start,
    well: wellOf(...rows),
    piece: { blocks: patternOf(piece), x, y: 10, delay: 1e6 },
  };
}

test('2×3 is two BLAWKs, worth 80', () => {
  const state = scene(['.ooo.x', '.ooo.o']);
  assert.equal(findBlawks(state.well).length, 2);
  const after = play(state, tick(PASS));
  assert.deepEqual([after.score, after.blawks, rowsOf(after.well)], [80, 2, ['.....x', '.....o']]);
});

test('3×3 scores 640', () => {
  assert.equal(play(scene(['.xxx', '.xxx.x', '.xxx.o']), tick(PASS)).score, 640);
});

test('four BLAWKs in separate groups of one pass all score 160, but not across passes', () => {
  const rows = ['.ooo.xxx.x', '.ooo.xxx.o'];
  assert.equal(play(scene(rows), tick(PASS)).score, 640);
  const first = play(scene(['.ooo.....x', '.ooo.....o']), tick(PASS));
  assert.equal(play({ ...first, well: wellOf('.ooo.....x', '.ooo.....o') }, tick(PASS)).score, 160);
});

test('swept blocks stay until a column with nothing marked, and then what lay on them falls', () => {
  const swept = play(scene(['.xo', '.ooxx', '.ooxxo']), tick(5 * COLUMN - 1));
  assert.deepEqual([counted(swept, SWEPT), swept.score], [8, 0]);
  const erased = play(swept, tick(1));
  assert.deepEqual([rowsOf(erased.well), erased.score], [['.xo..o'], 80]);
});

test('the right edge erases too', () => {
  const state = play(scene(['x.............oo', 'o.............oo']), tick(PASS - 1));
  assert.deepEqual([state.erased, play(state, tick(1)).erased], [0, 4]);
});

test('of a BLAWK formed under the bar only the part ahead goes, for no points', () => {
  const landed = play(scene(['x'], 'oooo'), tick(7 * COLUMN + 5), drop);
  const after = play(landed, tick(3 * COLUMN));
  assert.deepEqual(rowsOf(after.well), ['.......o', 'x......o']);
  assert.deepEqual([after.score - landed.score, after.blawks, counted(after, MARKED)], [0, 0, 0]);
});

test('a bomb in a BLAWK marks its chain, which scores nothing', () => {
  const rows = ['.oO..o', '.ooooox.x', '.xoxxxo.o'];
  assert.equal(counted(scene(rows), MARKED), 9);
  const after = play(scene(rows), tick(PASS));
  assert.deepEqual([after.score, after.erased], [40, 9]);
  assert.equal(counted(scene(['.xO', '.oo']), MARKED), 0);
});

test('one colour left pays 1,000, once a pass', () => {
  const after = play(scene(['.oo.oo', '.oo.oo.o']), tick(PASS));
  assert.deepEqual([after.score, after.oneColours], [1080, 1]);
  assert.equal(play({ ...after, well: wellOf('.oo', '.oo.x') }, tick(PASS)).score, 2120);
});

test('an empty well pays 10,000 instead', () => {
  assert.equal(play(scene(['.oo', '.oo']), tick(PASS)).score, 10_040);
});

test('a piece comes apart, and each dropped row scores 1', () => {
  const after = play(scene(['o', 'x', 'o'], 'xoxo', 0), drop);
  assert.deepEqual([rowsOf(after.well), after.score], [['x', 'o', 'o', 'xo', 'ox'], 7]);
});

test('a piece waits, then falls unpaid; down ends the wait', () => {
  const start = rules.start({}, 'wait');
  const heights = [119, 120, 159, 160].map((count) => play(start, tick(count)).piece.y);
  assert.deepEqual([heights, play(start, tick(160)).score], [[10, 9, 9, 8], 0]);
  const pushed = play(start, { type: 'down' }, tick(40));
  assert.deepEqual([pushed.piece.y, pushed.score], [8, 1]);
  assert.ok(waitAt(10) < waitAt(1) && fallAt(10) < fallAt(1) && fallAt(999) > 0);
});

test('it rotates both ways, and slams as far as a stack allows', () => {
  const state = scene(['..x', '..o'], 'oxxx');
  const turned = (direction) => play(state, { type: 'rotate', direction }).piece.blocks;
  assert.deepEqual([turned('right'), turned('left')], [patternOf('xoxx'), patternOf('xxxo')]);
  const slam = (from, direction) => play(from, { type: 'slam', direction });
  const low = play(state, ...Array(9).fill({ type: 'down' }));
  assert.deepEqual(
    [slam(state, 'left'), slam(low, 'left'), slam(low, 'right')].map(({ piece }) => piece.x),
    [0, 3, 14],
  );
  assert.throws(() => slam(slam(low, 'left'), 'left'), /cannot go left/);
});

test('the game ends when a block rests above the top row, and not in it', () => {
  const stack = (height) => Array.from({ length: height }, (_, y) => 'xo'[y % 2]);
  assert.equal(rules.outcome(play(scene(stack(8), 'xoxo', 0), drop)), 'playing');
  const over = play(scene(stack(9), 'xoxo', 0), drop);
  assert.deepEqual([rules.outcome(over), rules.legalMoves(over)], ['finished', []]);
  assert.throws(() => play(over, drop), /over/);
});

test('the previews come in order, all patterns are as likely, and one in 30 has a bomb', () => {
  const start = rules.start({}, 'next');
  const after = play(start, drop);
  assert.deepEqual([after.piece.blocks, ...after.next.slice(0, 2)], start.next);
  const random = Random.from('patterns');
  const patterns = Array.from({ length: 48_000 }, () => drawPattern(random));
  const tally = Array(16).fill(0);
  for (const blocks of patterns) tally[parseInt(blocks.map((block) => block & 1).join(''), 2)]++;
  assert.ok(
    tally.every((count) => Math.abs(count - 3000) < 200),
    String(tally),
  );
  assert.ok(Math.abs(patterns.flat().filter((block) => block & 2).length - 1600) < 150);
});

test('a new stage starts with a pass, at its own tempo', () => {
  const state = { ...scene([]), tempos: [120_000, 240_000], erased: 160 };
  assert.equal(play(state, tick(PASS - 1)).stage, 0);
  const later = play(state, tick(PASS + PASS / 2));
  assert.deepEqual([later.stage, later.pass, later.bar], [1, 1, 0]);
});

test('bad configs and moves are refused with the cause', () => {
  for (const bpm of [0, 301, '120', [], [120, null], [[120]], null]) {
    assert.throws(() => rules.start({ bpm }, ''), /bpm is a number from 30 to 300/);
  }
  for (const move of [tick(0), tick(1.5), tick('9'), { type: 'shift' }, { type: 'warp' }]) {
    assert.throws(() => play(rules.start(), move), { code: 'illegal-move' });
  }
});

test('no block floats, is lost or overlaps the piece, and ticks add up', () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 60 })), {
    minLength: 150,
    maxLength: 400,
  });
  const property = fc.property(fc.string(), steps, (seed, choices) => {
    let state = rules.start({}, seed);
    for (const [choice, count] of choices) {
      const [moves, frozen] = [rules.legalMoves(state), JSON.stringify(state)];
      if (state.over) break;
      const moved = play(state, moves[choice % moves.length]);
      const next = moved.over ? moved : play(moved, tick(count + 1));
      if (!moved.over && !play(moved, tick(count)).over)
        assert.deepEqual(play(moved, tick(count), tick(1)), next);
      assert.equal(JSON.stringify(state), frozen);
      const { well, piece, pieces, erased, over } = (state = next);
      assert.ok(well.every((column) => Array.from(column).every(Number.isInteger)));
      assert.equal(well.flat().length, 4 * pieces - erased);
      assert.ok(over || Math.max(well[piece.x].length, well[piece.x + 1].length) <= piece.y);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test('a long game verifies, and its record holds no frames', () => {
  const { state, record } = botRecord(rules, 'long', 7200);
  assert.ok(state.stage > 2);
  assert.deepEqual(verify(record), { score: state.score, outcome: 'playing' });
  assert.ok(record.moves.length < state.ticks / 2);
});

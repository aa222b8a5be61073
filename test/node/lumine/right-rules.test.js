import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fingerprint } from '../../../src/core/hash.ts';
import { lumineRight as rules } from '../../../src/lumine/rules/index.ts';
import { COVERED, FLAGGED, OPEN, PRESETS, SWEPT } from '../../../src/lumine/rules/right/grid.ts';
import { moveAt } from '../../../src/lumine/rules/right/rules.ts';
import { findHint } from '../../../src/lumine/solver/hint.ts';
import { cellsAround, finishesByLogic } from '../../support/lumine/deducer.js';

const ROW = 30;
const tick = (count) => ({ type: 'tick', count });
const at = (type, x, y) => ({ type, x, y });
const play = (state, ...moves) => moves.reduce(rules.play, state);
const dealt = (config, seed, cell) => {
  const start = rules.start(config, seed);
  return play(start, moveAt(start, 'uncover', cell));
};

/** An 8×8 board from its first rows: `*` is a mine and `#` a covered safe cell. The rest is uncovered. */
function board(rows, config) {
  const signs = [
    ...rows
      .map((row) => row.padEnd(8))
      .join('')
      .padEnd(64),
  ];
  const start = rules.start({ ...config, mines: signs.filter((sign) => sign === '*').length });
  const count = (cell) => cellsAround(start, cell).filter((other) => signs[other] === '*').length;
  return {
    ...start,
    field: signs.map((sign, cell) => (sign === '*' ? -1 : count(cell))),
    covers: signs.map((sign) => (sign === ' ' ? OPEN : COVERED)),
  };
}

test('the first click and its neighbours are safe, even with the most mines', () => {
  for (const layout of ['puzzle', 'logic', 'random']) {
    const { field } = dealt({ mines: 55, layout }, 'full', 27);
    assert.deepEqual([field[27], field.filter((count) => count < 0).length], [0, 55]);
  }
});

test('a 0 spreads, lifts flags in its way, and scores each cell', () => {
  const after = play(
    board(['*##*', '####', '####', '####']),
    at('flag', 1, 3),
    at('uncover', 0, 3),
  );
  assert.deepEqual([after.score, after.covers[25], after.covers[1]], [12, OPEN, COVERED]);
});

test('a flag protects a cell; a mine loses; the last safe cell wins', () => {
  const state = board(['*#']);
  assert.throws(() => play(state, at('flag', 0, 0), at('uncover', 0, 0)), /flagged/);
  assert.equal(
    play(state, at('flag', 0, 0), at('flag', 0, 0), at('uncover', 0, 0)).outcome,
    'lost',
  );
  assert.equal(play(state, at('uncover', 1, 0)).outcome, 'won');
});

test('a chord needs its flags, and a wrong one is fatal', () => {
  const state = board(['*##']);
  assert.throws(() => play(state, at('chord', 1, 1)), /that many flags/);
  const right = play(state, at('flag', 0, 0), at('chord', 1, 1));
  assert.deepEqual([right.outcome, right.score], ['won', 2]);
  const wrong = play(state, at('flag', 1, 0), at('chord', 1, 1));
  assert.deepEqual([wrong.outcome, wrong.exploded], ['lost', 0]);
});

test('the sweeper marks mines in one row and clears in the next, trusting no flag', () => {
  const start = play(board([' *', '', '#']), at('flag', 0, 2));
  assert.equal(play(start, tick(ROW - 1)).covers[1], COVERED);
  const marked = play(start, tick(ROW));
  assert.deepEqual([marked.covers[1], marked.covers[16]], [SWEPT, FLAGGED]);
  assert.throws(() => play(marked, at('uncover', 1, 0)), /swept/);
  assert.equal(play(marked, at('flag', 0, 2), at('chord', 0, 1)).outcome, 'won');
  const cleared = play(marked, tick(1000));
  assert.deepEqual([cleared.outcome, cleared.score, cleared.ticks], ['won', 0, 2 * ROW]);
});

test('the sweeper does not guess, and rests in classic play', () => {
  const even = board(['*#*', '***']);
  assert.deepEqual(play(even, tick(1e9)).covers.slice(0, 3), [COVERED, COVERED, SWEPT]);
  const classic = board([' *', '', '#'], { sweeper: false });
  assert.deepEqual(play(classic, tick(1000)).covers, classic.covers);
});

test('the sweeper never errs, whatever the flags, and ticks add up', () => {
  const steps = fc.array(fc.tuple(fc.nat(255), fc.integer({ min: 1, max: 400 })), {
    minLength: 20,
    maxLength: 60,
  });
  const property = fc.property(
    fc.string(),
    fc.integer({ min: 20, max: 80 }),
    steps,
    (seed, mines, choices) => {
      let state = dealt({ columns: 16, rows: 16, mines, layout: 'random' }, seed, 100);
      for (const [cell, count] of choices) {
        const type = state.field[cell] < 0 || count % 2 || state.covers[cell] ? 'flag' : 'uncover';
        if (state.outcome === 'playing' && state.covers[cell] < SWEPT)
          state = play(state, moveAt(state, type, cell));
        if (state.outcome !== 'playing') break;
        const [whole, part] = [play(state, tick(count + 7)), play(state, tick(count))];
        if (part.outcome === 'playing') assert.deepEqual(play(part, tick(7)), whole);
        assert.equal(whole.score, state.score);
        state = whole;
        assert.ok(
          state.covers.every(
            (cover, place) => cover < SWEPT || (cover === SWEPT) === state.field[place] < 0,
          ),
        );
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('1,000 logic boards are finished by a separate deducer, which fails on random ones', () => {
  const sizes = [...PRESETS, ...PRESETS, ...PRESETS, { ...PRESETS[2], mines: 170 }];
  for (let index = 0; index < 1000; index++) {
    const size = sizes[index % sizes.length];
    const first = (index * 37) % (size.columns * size.rows);
    const state = dealt(size, `board ${index}`, first);
    assert.equal(state.field.filter((count) => count < 0).length, size.mines);
    assert.ok(state.fair && finishesByLogic(state, first), `board ${index}`);
  }
  const random = [...'abcdefghij'].map((seed) =>
    dealt({ ...PRESETS[2], layout: 'random' }, seed, 200),
  );
  assert.ok(random.filter((state) => finishesByLogic(state, 200)).length < 5);
});

test('a seed gives one board, and an opening gives it to everybody', () => {
  assert.equal(fingerprint(dealt(PRESETS[2], 'pinned', 200).field), '41ef43');
  const opened = rules.start({ ...PRESETS[1], opening: 40 }, 'day');
  assert.deepEqual(opened, { ...dealt(PRESETS[1], 'day', 40), score: 0 });
  assert.ok(rules.start({ opening: true }, 'day').covers.includes(OPEN));
});

test('where no logic board is found, a random one is dealt and said to be so', () => {
  const config = { ...PRESETS[2], mines: 260, opening: true };
  const state = rules.start(config, 's960');
  assert.equal(state.fair, false);
  assert.deepEqual(state.field, rules.start({ ...config, layout: 'random' }, 's960').field);
});

test('impossible configs and moves name their cause', () => {
  assert.throws(
    () => rules.start({ columns: 31 }),
    /columns is a whole number from 8 to 30, not 31/,
  );
  assert.throws(() => rules.start({ rows: '9' }), /rows is a whole number from 8 to 16/);
  assert.throws(() => rules.start({ mines: 56 }), /On 8×8, mines is a whole number from 1 to 55/);
  for (const config of [{ layout: 'hard' }, { sweeper: 1 }, { opening: 64 }, { columns: null }]) {
    assert.throws(() => rules.start(config), { code: 'bad-config' });
  }
  for (const move of [at('uncover', 8, 0), at('flag', 0.5, 0), at('toString', 0, 0), tick(-1)]) {
    assert.throws(() => play(rules.start(), move), { code: 'illegal-move' });
  }
});

test('a hint gives a short proof, the counter if need be, or says that there is none', () => {
  assert.deepEqual(findHint(board(['*##*#*#*'])), { cell: 2, numbers: [8, 9], usesCounter: false });
  const { cell, usesCounter } = findHint(board(['#*', '**']));
  assert.deepEqual([cell, usesCounter], [0, true]);
  assert.equal(findHint(board(['*#*', '***'])), 'none');
});

test('hints alone finish logic boards', () => {
  for (const [index, size] of [PRESETS[0], PRESETS[1], { ...PRESETS[1], mines: 80 }].entries()) {
    let state = rules.start({ ...size, opening: true }, `hints ${index}`);
    while (state.outcome === 'playing')
      state = play(state, moveAt(state, 'uncover', findHint(state).cell));
    assert.equal(state.outcome, 'won');
  }
});

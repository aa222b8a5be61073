import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyGame } from '../../../src/daily.ts';
import { checkRules } from '../../../src/kit.ts';
import { sudoku, verify } from '../../../src/rules.ts';
import { digitsIn, maskOf, numbersOf } from '../../../src/sudoku/rules/geometry.ts';
import { hintsFor } from '../../../src/sudoku/rules/hints.ts';
import { Sheet } from '../../../src/sudoku/rules/sheet.ts';
import { FINDERS, firstStep, strikeOut } from '../../../src/sudoku/rules/techniques.ts';
import { sudoku as subject } from '../../subjects/sudoku.js';

const { solutionsOf, movesToWin } = subject;
const LEVELS = {
  easy: ['hiddenSingle'],
  medium: ['nakedSingle', 'lockedDigit'],
  hard: ['nakedPair', 'hiddenPair', 'nakedTriple'],
  expert: ['xWing', 'skyscraper', 'xyWing'],
};
const puzzles = (difficulty, count) =>
  Array.from({ length: count }, (_, seed) => sudoku.start({ difficulty }, `test ${seed}`));
const start = sudoku.start({}, 'example');
const cell = start.givens.indexOf('0');
const playAll = (...moves) => moves.reduce((state, move) => sudoku.play(state, move), start);

describe('the rules of Sudoku', () => {
  it('pass checkRules', () => {
    assert.deepEqual(checkRules(sudoku, { games: 2, moves: 8 }), []);
  });

  it('take a digit out of the marks that it sees, and out of no others', () => {
    const open = [...start.givens].flatMap((digit, index) => (digit === '0' ? index : []));
    const [beside, far] = [open[1], open.findLast((other) => other % 9 !== cell % 9)];
    const marks = [cell, beside, far].flatMap((one) =>
      [4, 7].map((digit) => ({ type: 'mark', cell: one, digit })),
    );
    const state = playAll(...marks, { type: 'place', cell, digit: 4 });
    assert.deepEqual(
      [cell, beside, far].map((one) => digitsIn(state.marks[one])),
      [[], [7], [4, 7]],
    );
  });

  it('are won by the solution alone, with the seconds as the score', () => {
    const [last, ...others] = movesToWin(start);
    const full = playAll(
      ...others,
      { type: 'tick', count: 75 },
      { ...last, digit: (last.digit % 9) + 1 },
    );
    assert.equal(sudoku.outcome(full), 'playing');
    const moves = [...others, { type: 'tick', count: 75 }, last];
    const record = {
      version: 1,
      game: 'sudoku',
      rulesVersion: 1,
      config: {},
      seed: 'example',
      moves,
    };
    assert.deepEqual(verify(record), { score: 75, outcome: 'won' });
  });

  for (const move of [
    { type: 'place', cell: start.givens.search(/[1-9]/), digit: 1 },
    { type: 'place', cell, digit: 0 },
    { type: 'place', cell, digit: '1' },
    { type: 'mark', cell: 81, digit: 1 },
    { type: 'erase', cell },
    { type: 'tick', count: -5 },
    { type: 'tick', count: 0.5 },
  ]) {
    it(`refuse ${JSON.stringify(move)}`, () =>
      assert.throws(() => sudoku.play(start, move), { code: 'illegal-move' }));
  }

  it('rise through the week', async () => {
    const week = await Promise.all(
      [4, 5, 6, 7, 8, 9, 10].map((day) =>
        dailyGame('sudoku', { day: `2027-01-${`${day}`.padStart(2, '0')}` }),
      ),
    );
    assert.equal(
      week.map(({ config }) => config.difficulty).join(),
      'easy,easy,medium,medium,hard,hard,expert',
    );
  });
});

describe('a generated Sudoku', () => {
  const seen = new Set();

  for (const [level, [difficulty, own]] of Object.entries(LEVELS).entries()) {
    it(`that is ${difficulty} has one solution, to which hints of just that level lead`, () => {
      const allowed = Object.values(LEVELS)
        .slice(0, level + 1)
        .flat();
      for (let state of puzzles(difficulty, 16)) {
        const [[solution, other], used] = [solutionsOf(state.givens), new Set()];
        assert.deepEqual([other, state.difficulty], [undefined, difficulty]);
        while (sudoku.outcome(state) === 'playing') {
          const hints = hintsFor(state);
          for (const { technique, targets, struck } of hints) {
            used.add(technique);
            assert.ok(
              targets.every((target) => !(struck & maskOf(+solution[target]))),
              technique,
            );
          }
          const { cells, digits } = hints.at(-1);
          state = sudoku.play(state, { type: 'place', cell: cells[0], digit: digitsIn(digits)[0] });
        }
        assert.equal(state.digits, solution);
        assert.deepEqual(
          [...used].filter((technique) => !allowed.includes(technique)),
          [],
        );
        assert.ok(
          own.some((technique) => used.has(technique)),
          state.givens,
        );
      }
    });
  }

  it('never loses its solution to any step of any technique', () => {
    for (const { givens } of puzzles('expert', 40)) {
      const [[solution], sheet] = [solutionsOf(givens), Sheet.of(numbersOf(givens))];
      for (sheet.fillSingles(); sheet.emptyCount; sheet.fillSingles()) {
        for (const { technique, targets, struck } of FINDERS.flatMap(([, find]) => [
          ...find(sheet.candidates),
        ])) {
          seen.add(technique);
          assert.ok(
            targets.every((target) => !(struck & maskOf(+solution[target]))),
            `${technique} in ${givens}`,
          );
        }
        strikeOut(sheet.candidates, firstStep(sheet.candidates)[1]);
      }
    }
    assert.equal(seen.size, 7);
  });

  it('has a wrong digit named before all else', () => {
    const [{ digit }] = movesToWin(start);
    const [hint] = hintsFor(playAll({ type: 'place', cell, digit: (digit % 9) + 1 }));
    assert.deepEqual([hint.technique, hint.cells], ['mistake', [cell]]);
  });
});

describe('an editor’s Sudoku', () => {
  const { givens } = sudoku.start({ difficulty: 'hard' }, 'editor');
  const [solution] = solutionsOf(givens);
  const rows = givens.replaceAll('0', '.').match(/.{9}/g);
  const drawn = rows.map(
    (row, index) => row.match(/.../g).join(' | ') + (index % 3 === 2 ? '\n----+----+----' : ''),
  );

  it('is read as people write it, and graded', () => {
    const wide = givens.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + +digit));
    for (const written of [
      givens,
      rows.join('\r\n'),
      drawn.join('\n'),
      givens.replaceAll('0', '-'),
      `'${givens}`,
      wide,
    ]) {
      const state = sudoku.start({ givens: written });
      assert.deepEqual([state.givens, state.difficulty], [givens, 'hard']);
    }
  });

  const wrong = sudoku.legalMoves(sudoku.start({ givens })).find(({ type, cell: at, digit }) => {
    return (
      type === 'place' &&
      `${digit}` !== solution[at] &&
      Sheet.of(numbersOf(givens)).candidates[at] & maskOf(digit)
    );
  });

  for (const [written, message] of [
    [givens.slice(1), /80 cells/],
    [`?${givens.slice(1)}`, /has "\?"/],
    ['5.30E+80', /spreadsheet has rounded/],
    [5.3e80, /is a text/],
    ['11'.padEnd(81, '0'), /no solution: the 1 in row 1, column 2/],
    [
      givens.slice(0, wrong.cell) + wrong.digit + givens.slice(wrong.cell + 1),
      /has no solution\.$/,
    ],
    ['0'.repeat(81), /several solutions/],
    [solution.replace(/[12]/g, '0'), /several solutions/],
    [solution, /no empty cell/],
  ]) {
    it(`is refused: ${message.source}, ${`${written}`.slice(0, 9)}`, () => {
      assert.throws(() => sudoku.start({ givens: written }), { code: 'bad-config', message });
    });
  }
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../../src/core/lists.ts';
import { Random } from '../../../src/core/random.ts';
import { quimbee } from '../../../src/quimbee/rules/index.ts';
import { jeopardyOffers } from '../../../src/quimbee/rules/quimbee.ts';
import { totalOf } from '../../../src/quimbee/rules/sheet.ts';
import { verify } from '../../../src/verify.ts';
import { column, playOut, position } from '../../support/quimbee/positions.js';

const { start, play, legalMoves } = quimbee;
const ROLL = { type: 'roll' };
const entry = (state, box, number = 1) => {
  const { sheet } = play(state, { type: 'score', box, column: number }).players[0];
  const before = state.players[0].sheet[number - 1];
  return sheet[number - 1].find((value, row) => value !== before[row]);
};

function chiSquare(counts) {
  const expected = counts.reduce((first, second) => first + second) / counts.length;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test('rolls fair dice, unrelated from one position and one roll to the next', () => {
  const faces = Array(7).fill(0);
  const neighbours = Array(49).fill(0);
  const successive = Array(49).fill(0);
  for (const number of range(20_000)) {
    const state = { ...start({}, `fair-${number % 500}`), round: Math.floor(number / 500) };
    const { dice } = play(state, ROLL);
    const next = play({ ...state, rolls: 1, dice: [1, 1, 1, 1, 1, 1] }, ROLL).dice;
    for (const die of dice) faces[die - 1]++;
    neighbours[7 * dice[2] + dice[3] - 8]++;
    successive[7 * dice[0] + next[0] - 8]++;
  }
  // The 99.9% points for 6 and 48 degrees of freedom.
  assert.ok(chiSquare(faces) < 22.5);
  assert.ok(chiSquare(neighbours) < 84);
  assert.ok(chiSquare(successive) < 84);
});

test('gives the same luck whatever was kept or entered before', () => {
  for (const seed of range(50).map(String)) {
    const first = play(start({}, seed), ROLL);
    const none = play(first, ROLL);
    const some = play(first, { type: 'roll', keep: [0, 3] });
    assert.deepEqual(some.dice, none.dice.with(0, first.dice[0]).with(3, first.dice[3]));
    const nextTurn = (state, box) => play(play(state, { type: 'score', box }), ROLL).dice;
    assert.deepEqual(nextTurn(first, 'ones'), nextTurn(some, 'reprieve'));
  }
});

test('keeps wilds, and lets a roll with all six locked use up a roll', () => {
  const state = position('1Q3Q56', { rolls: 1 });
  assert.deepEqual(play(state, ROLL).kept, [1, 3]);
  const locked = play(state, { type: 'roll', keep: range(6) });
  assert.deepEqual([locked.dice, locked.rolls], [state.dice, 2]);
});

test('offers Jeopardy for exactly four or five of a value that shows, after the third roll', () => {
  const offers = (dice, rolls) => jeopardyOffers(position(dice, { rolls }));
  assert.deepEqual(
    ['333Q12', '33333Q', '333122', '2255QQ', '123QQQ', '15QQQQ', '1QQQQQ', 'QQQQQQ'].map((dice) =>
      offers(dice, 3),
    ),
    [[3], [], [], [2, 5], [1, 2, 3], [1, 5], [], []],
  );
  assert.deepEqual([offers('333Q12', 2), offers('333Q12', 4)], [[], []]);
});

test('doubles any box after a Jeopardy success, and rolls all six after a failure', () => {
  const results = range(700).map((seed) =>
    play(position('333Q12', { seed: String(seed) }), { type: 'jeopardy', value: 3 }),
  );
  const won = results.filter(({ jeopardy }) => jeopardy === 'won');
  const lost = results.filter(({ jeopardy }) => jeopardy === 'lost');
  assert.ok(Math.abs(won.length / 700 - 24 / 49) < 0.06);
  for (const state of results) {
    const total = state.dice.reduce((first, second) => first + second);
    assert.equal(entry(state, 'reprieve'), won.includes(state) ? 2 * total : total);
    assert.ok(legalMoves(state).every(({ type }) => type === 'score'));
  }
  for (const { dice } of won) assert.match(dice.join(''), /^3337(.[37]|[37].)$/);
  assert.ok(lost.filter(({ dice }) => dice[3] !== 7).length > lost.length * 0.75);
});

test('pays 175 for a further Quimbee in any lower box of any column', () => {
  const state = position('44444Q', { sheet: [column({ quimbee: 75 }), column()] });
  assert.equal(entry(state, 'six-straight'), 175);
  assert.equal(entry(state, 'quimbee', 2), 175);
  assert.equal(entry({ ...state, jeopardy: 'won' }, 'full-house'), 350);
  assert.equal(entry(state, 'fours'), 24);
  assert.equal(entry(position('44444Q', { sheet: [column({ quimbee: 0 })] }), 'reprieve'), 27);
});

test('says why it refuses a move', () => {
  const rolled = position('123456', { sheet: [column({ ones: 1 })] });
  for (const [state, move, reason] of [
    [start(), { type: 'score', box: 'ones' }, /Roll the dice first/],
    [start(), { type: 'roll', keep: [0] }, /first roll/],
    [play(start(), ROLL), { type: 'roll', keep: [6] }, /positions/],
    [rolled, ROLL, /No roll is left/],
    [rolled, { type: 'jeopardy', value: 1 }, /four or five/],
    [rolled, { type: 'score', box: 'ones' }, /filled/],
    [rolled, { type: 'score', box: 'twos', column: 2 }, /no such box/],
    [play(rolled, { type: 'end' }), ROLL, /over/],
  ]) {
    assert.throws(() => play(state, move), { code: 'illegal-move', message: reason });
  }
});

test('takes names in any script, counted as a reader counts them', () => {
  const players = ['  李 小龍 ', 'مريم', '👩‍👩‍👧'.repeat(16), 'BOT', 'bot', 'Bot: Expert'];
  const seats = start({ players }).players;
  assert.equal(seats[0].name, '李 小龍');
  assert.deepEqual(
    seats.map(({ bot }) => bot),
    [null, null, null, 'normal', 'normal', 'expert'],
  );
});

test('says why it refuses a config', () => {
  for (const [config, reason] of [
    [{ players: [] }, /1 to 6/],
    [{ players: [...'abcdefg'] }, /1 to 6/],
    [{ players: ['Ada', ' \u200b'] }, /a name for every/],
    [{ players: ['Zoé', 'ZOE\u0301 '] }, /different name/],
    [{ players: ['x'.repeat(17)] }, /16 characters/],
    [{ players: ['bot:hard'] }, /bot:expert/],
    [{ level: 5 }, /level/],
  ]) {
    assert.throws(() => start(config), { code: 'bad-config', message: reason });
  }
});

test('refuses any JSON with an error of its own', () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const type = fc.constantFrom('roll', 'score', 'jeopardy', 'other');
  const move = fc.record({ type, keep: value, box: value, column: value, value });
  const config = fc.record({ players: value, level: value, coach: value }, { requiredKeys: [] });
  const survives = (work) => {
    try {
      return !!work();
    } catch (error) {
      return error.name === 'ParlourError';
    }
  };
  const state = play(start(), ROLL);
  fc.assert(
    fc.property(
      move,
      config,
      (anyMove, anyConfig) =>
        survives(() => play(state, anyMove)) && survives(() => start(anyConfig)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('ends random games after 14 turns a level, and verify agrees', () => {
  for (const number of range(12)) {
    const random = Random.from(String(number));
    const config = {
      players: ['bot', ...'abcde'].slice(0, 1 + (number % 6)),
      level: 1 + (number % 4),
    };
    const { state, record } = playOut(
      (now) => random.shuffled(legalMoves(now))[0],
      config,
      `game-${number}`,
    );
    const entries = record.moves.filter(({ type }) => type === 'score');
    assert.equal(entries.length, 14 * config.level * config.players.length);
    const counted = state.players.slice(config.players.length > 1 ? 1 : 0);
    const score = Math.max(...counted.map(totalOf));
    assert.deepEqual(verify(record), { score, outcome: 'finished' });
    assert.deepEqual(legalMoves(state), []);
  }
});

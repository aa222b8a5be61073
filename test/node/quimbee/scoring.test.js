import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOXES, boxScore } from '../../../src/quimbee/rules/boxes.ts';
import { columnTotals } from '../../../src/quimbee/rules/sheet.ts';
import { allHands } from '../../../src/quimbee/solver/hands.ts';
import { column, hand } from '../../support/quimbee/positions.js';

/** The eight lower boxes, then Threes. */
const EXAMPLES = {
  '33355Q': [26, 26, 0, 0, 45, 0, 0, 26, 12],
  '1246QQ': [27, 0, 0, 0, 30, 60, 60, 27, 6],
  234566: [0, 0, 0, 0, 0, 40, 0, 26, 3],
  223366: [0, 0, 0, 0, 25, 0, 0, 22, 6],
  333333: [18, 18, 18, 75, 0, 0, 0, 18, 18],
  QQQQQQ: [42, 42, 42, 75, 90, 60, 60, 42, 18],
};

for (const [dice, scores] of Object.entries(EXAMPLES)) {
  test(`scores ${dice} as in the table of examples`, () => {
    const scored = [6, 7, 8, 9, 10, 11, 12, 13, 2].map((box) => boxScore(hand(dice), box));
    assert.deepEqual(scored, scores);
  });
}

/** Every way to give the wilds a value, each as sorted text. */
function readings(text) {
  if (!text.includes('7')) return [[...text].sort().join('')];
  return [...'123456'].flatMap((value) => readings(text.replace('7', value)));
}

function plainFullHouse(naturals) {
  if (/(.)\1{4}/.test(naturals)) return 0;
  if (/(.)\1\1(?!\1)(.)\2\2/.test(naturals)) return 40;
  if (/(.)\1\1.*(?!\1)(.)\2|(.)\3.*(?!\3)(.)\4\4/.test(naturals)) return 30;
  return /(.)\1(?!\1)(.)\2(?!\2)(.)\3/.test(naturals) ? 25 : 0;
}

/** Shares no code and no method with the rules: it tries every reading against patterns. */
function plainScores(dice) {
  const text = dice.join('');
  const all = readings(text);
  const can = (pattern) => all.some((reading) => pattern.test(reading));
  const total = dice.reduce((first, second) => first + second);
  const naturals = text.replaceAll('7', '');
  return [
    ...[1, 2, 3, 4, 5, 6].map(
      (value) => value * text.replace(new RegExp(`[^${value}7]`, 'g'), '').length,
    ),
    can(/(.)\1{2}/) ? total : 0,
    can(/(.)\1{3}/) ? total : 0,
    can(/(.)\1{4}/) ? total : 0,
    can(/(.)\1{5}/) ? 75 : 0,
    plainFullHouse(naturals) + 15 * (6 - naturals.length),
    can(/123456/) ? 60 : can(/1+2+3+4+5|2+3+4+5+6/) ? 40 : 0,
    can(/123456/) ? 60 : 0,
    total,
  ];
}

test('agrees with a plain scorer on all 924 hands, before and after a Quimbee', () => {
  const { full } = allHands();
  assert.equal(new Set(full.map(String)).size, 924);
  for (const dice of full) {
    const first = plainScores(dice);
    const further = first.map((score, box) => (first[9] && box >= 6 ? 175 : score));
    const scored = (hasQuimbee) =>
      BOXES.map((_, box) => boxScore(dice.toReversed(), box, hasQuimbee));
    assert.deepEqual([scored(false), scored(true)], [first, further], dice.join(''));
  }
});

test('pays 5 for each upper point above 84', () => {
  const bonus = (sixes) => columnTotals(column({ fives: 50, sixes }), 0).bonus;
  assert.deepEqual([30, 34, 35, 72].map(bonus), [0, 0, 5, 190]);
});

test('multiplies lower entries at once, and the upper total when it is complete', () => {
  const entries = { twos: 0, threes: 0, fours: 0, fives: 50, sixes: 36, reprieve: 20 };
  assert.deepEqual(columnTotals(column(entries), 2), {
    subtotal: 86,
    bonus: 10,
    upper: 96,
    lower: 60,
  });
  assert.equal(columnTotals(column({ ...entries, ones: 0 }), 2).upper, 288);
});

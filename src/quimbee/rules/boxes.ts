import { sum } from '../../core/lists.js';
import { countOf, mostAlike, VALUES, WILD } from './dice.js';

export const BOXES = [
  'ones',
  'twos',
  'threes',
  'fours',
  'fives',
  'sixes',
  'three-of-a-kind',
  'four-of-a-kind',
  'five-of-a-kind',
  'quimbee',
  'full-house',
  'five-straight',
  'six-straight',
  'reprieve',
] as const;

export type Box = (typeof BOXES)[number];

export const UPPER_BOXES = 6;
export const QUIMBEE_BOX = 9;
const FURTHER_QUIMBEE = 175;

/** By the sizes of the groups of natural dice, smallest first. */
const FULL_HOUSES: Record<string, number> = { 222: 25, 23: 30, 24: 30, 33: 40 };

function fullHouse(dice: readonly number[]): number {
  const groups = VALUES.map((value) => countOf(dice, value)).filter((size) => size > 1);
  return (FULL_HOUSES[groups.sort().join('')] ?? 0) + 15 * countOf(dice, WILD);
}

function hasRun(dice: readonly number[], values: number[]): boolean {
  return values.filter((value) => !dice.includes(value)).length <= countOf(dice, WILD);
}

/** What six dice score in the box with this index, before doubling and multiplying. */
export function boxScore(dice: readonly number[], box: number, hasQuimbee = false): number {
  if (box < UPPER_BOXES) return (box + 1) * (countOf(dice, box + 1) + countOf(dice, WILD));
  const alike = mostAlike(dice);
  if (hasQuimbee && alike === 6) return FURTHER_QUIMBEE;
  switch (BOXES[box]) {
    case 'three-of-a-kind':
      return alike >= 3 ? sum(dice) : 0;
    case 'four-of-a-kind':
      return alike >= 4 ? sum(dice) : 0;
    case 'five-of-a-kind':
      return alike >= 5 ? sum(dice) : 0;
    case 'quimbee':
      return alike === 6 ? 75 : 0;
    case 'full-house':
      return fullHouse(dice);
    case 'five-straight':
      if (hasRun(dice, VALUES)) return 60;
      return hasRun(dice, VALUES.slice(1)) || hasRun(dice, VALUES.slice(0, 5)) ? 40 : 0;
    case 'six-straight':
      return hasRun(dice, VALUES) ? 60 : 0;
    default:
      return sum(dice);
  }
}

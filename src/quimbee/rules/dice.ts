import { Random } from '../../core/random.js';

export const WILD = 7;
export const VALUES = [1, 2, 3, 4, 5, 6];
export const POSITIONS = [0, 1, 2, 3, 4, 5];
export const ROLLS = 3;

export function countOf(dice: readonly number[], face: number): number {
  let count = 0;
  for (const die of dice) if (die === face) count++;
  return count;
}

/** The positions of the wilds and of the dice that show `value`. */
export function matching(dice: readonly number[], value = WILD): number[] {
  return POSITIONS.filter((position) => dice[position] === value || dice[position] === WILD);
}

export function mostAlike(dice: readonly number[]): number {
  return Math.max(...VALUES.map((value) => countOf(dice, value))) + countOf(dice, WILD);
}

/** The values on which these dice could go into Jeopardy. */
export function jeopardyValues(dice: readonly number[]): number[] {
  return VALUES.filter(
    (value) => dice.includes(value) && [4, 5].includes(matching(dice, value).length),
  );
}

interface Turn {
  seed: string;
  round: number;
  current: number;
  dice: number[];
}

/** All six dice are drawn for every roll, so what is kept has no bearing on later luck. */
export function rollDice(state: Turn, roll: number, kept: readonly number[]): number[] {
  const random = Random.from(state.seed, `${state.round}/${state.current}/${roll}`);
  return POSITIONS.map((position) => {
    const face = random.between(1, WILD);
    return kept.includes(position) ? state.dice[position] : face;
  });
}

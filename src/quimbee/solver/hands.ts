import { range } from '../../core/lists.js';
import { BOXES, boxScore } from '../rules/boxes.js';
import { jeopardyValues, matching, VALUES, WILD } from '../rules/dice.js';

export const FACES = [...VALUES, WILD];

function groupsOf(size: number, least = 1): number[][] {
  if (!size) return [[]];
  return FACES.filter((face) => face >= least).flatMap((face) =>
    groupsOf(size - 1, face).map((rest) => [face, ...rest]),
  );
}

function keyOf(dice: readonly number[]): number {
  return dice.reduce((key, die) => key + (1 << (3 * die)), 0);
}

/** A way into Jeopardy, with the hand that each successful roll leads to. */
export interface Gamble {
  successes: number[];
  outcomes: number;
  /** The hands from which it is on offer. */
  hands: number[];
}

/** Every group of up to six dice regardless of order, numbered from the largest to the empty one. */
export class Hands {
  readonly groups = [6, 5, 4, 3, 2, 1, 0].flatMap((size) => groupsOf(size));
  /** The groups of six dice, which come first. */
  readonly full = this.groups.filter((group) => group.length === 6);
  readonly #indexes = new Map(this.groups.map((group, index) => [keyOf(group), index]));

  /** At `7 * group + face - 1`: the group with one more die of that face. */
  readonly larger = Int16Array.from(
    this.groups.flatMap((group) => FACES.map((face) => this.indexOf([...group, face]))),
  );

  /** The groups with one natural die fewer, from `smallerFrom[group]` to `smallerFrom[group + 1]`. */
  readonly smaller: Int16Array;
  readonly smallerFrom = new Int16Array(this.groups.length + 1);

  /** By the group that stays. */
  readonly gambles = new Map<number, Gamble>();

  /** By "has a Quimbee", box and hand. */
  readonly scores = [false, true].map((hasQuimbee) =>
    range(BOXES.length).map((box) =>
      Uint8Array.from(this.full, (dice) => boxScore(dice, box, hasQuimbee)),
    ),
  );

  constructor() {
    const smaller: number[] = [];
    for (const [index, group] of this.groups.entries()) {
      for (const value of VALUES.filter((value) => group.includes(value))) {
        smaller.push(this.indexOf(group.toSpliced(group.indexOf(value), 1)));
      }
      this.smallerFrom[index + 1] = smaller.length;
    }
    this.smaller = Int16Array.from(smaller);
    for (const [hand, dice] of this.full.entries()) {
      for (const value of jeopardyValues(dice)) this.gamble(dice, value).hands.push(hand);
    }
  }

  indexOf(dice: readonly number[]): number {
    return this.#indexes.get(keyOf(dice)) ?? -1;
  }

  gamble(dice: readonly number[], value: number): Gamble {
    const kept = matching(dice, value).map((position) => dice[position]);
    const group = this.indexOf(kept);
    if (!this.gambles.has(group)) {
      const rolls = FACES.flatMap((first) =>
        kept.length === 5 ? [[first]] : FACES.map((second) => [first, second]),
      );
      const successes = rolls
        .filter((roll) => matching(roll, value).length)
        .map((roll) => this.indexOf([...kept, ...roll]));
      this.gambles.set(group, { successes, outcomes: rolls.length, hands: [] });
    }
    return this.gambles.get(group)!;
  }
}

let hands: Hands | undefined;

/** Built on first use, so that importing the solvers costs nothing. */
export function allHands(): Hands {
  return (hands ??= new Hands());
}

import { finishJob } from '../../core/job.js';
import { BOXES, boxScore, QUIMBEE_BOX } from '../rules/boxes.js';
import { jeopardyValues, matching, mostAlike, VALUES, WILD } from '../rules/dice.js';

const FACES = [...VALUES, WILD];

/** Each group grows by a die no lower than its last, so none occurs twice. */
function allGroups(): number[][] {
  const groups: number[][] = [[]];
  for (const group of groups) {
    if (group.length === 6) break;
    for (let face = group.at(-1) ?? 1; face <= WILD; face++) groups.push(group.concat(face));
  }
  return groups.reverse();
}

/** Three bits count the dice of each face, so adding a die adds its key. */
function keyOfDie(face: number): number {
  return 1 << (3 * face);
}

function keyOf(dice: readonly number[]): number {
  return dice.reduce((key, die) => key + keyOfDie(die), 0);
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
  readonly groups = allGroups();
  /** The groups of six dice, which come first. */
  readonly full = this.groups.filter((group) => group.length === 6);
  readonly #indexes = new Map(this.groups.map((group, index) => [keyOf(group), index]));

  /** At `7 * group + face - 1`: the group with one more die of that face. */
  readonly larger = new Int16Array(FACES.length * this.groups.length);

  /** The groups with one natural die fewer, from `smallerFrom[group]` to `smallerFrom[group + 1]`. */
  smaller = new Int16Array();
  readonly smallerFrom = new Int16Array(this.groups.length + 1);

  /** By the group that stays. */
  readonly gambles = new Map<number, Gamble>();

  /** By "has a Quimbee", box and hand. */
  readonly scores: Uint8Array[][] = [[], []];

  /** Fills the tables, in short steps. */
  *fill(): Generator<void, void, void> {
    const [first, further] = this.scores;
    yield;
    this.smaller = this.#linkGroups();
    for (const box of BOXES.keys()) {
      yield;
      first[box] = Uint8Array.from(this.full.map((dice) => boxScore(dice, box)));
    }
    for (const box of BOXES.keys()) {
      further[box] = first[box].map((score, hand) =>
        first[QUIMBEE_BOX][hand] ? boxScore(this.full[hand], box, true) : score,
      );
    }
    yield;
    this.full.forEach((dice, hand) => {
      if (mostAlike(dice) < 4) return;
      for (const value of jeopardyValues(dice)) this.gamble(dice, value).hands.push(hand);
    });
  }

  #linkGroups(): Int16Array<ArrayBuffer> {
    const smaller: number[] = [];
    this.groups.forEach((group, index) => {
      const key = keyOf(group);
      for (let face = 1; face <= WILD; face++) {
        if (!group.includes(face)) continue;
        const without = this.#indexes.get(key - keyOfDie(face))!;
        this.larger[FACES.length * without + face - 1] = index;
        if (face !== WILD) smaller.push(without);
      }
      this.smallerFrom[index + 1] = smaller.length;
    });
    return Int16Array.from(smaller);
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
let filling: Generator<void, void, void> | undefined;

/** Any number of callers may be under way: they share the steps. */
export function* prepareHands(): Generator<void, void, void> {
  filling ??= (hands = new Hands()).fill();
  while (!filling.next().done) yield;
}

/** Built on first use, so that importing the solvers costs nothing. */
export function allHands(): Hands {
  finishJob(prepareHands());
  return hands!;
}

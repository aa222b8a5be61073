import { allHands, type Gamble } from './hands.js';

/** The highest score of a box, before doubling. */
const MAX_SCORE = 175;

/**
 * The best play of one turn, worked back from what each entry is worth. Call `clear`, then `offer`
 * for each open box, then `solve`. Its arrays are reused, as the exact solution plans millions of turns.
 */
export class TurnPlan {
  readonly hands = allHands();
  /** By hand: the worth of its best entry, as it is and after a Jeopardy success. */
  readonly #plain = new Float64Array(this.hands.full.length);
  readonly #doubled = new Float64Array(this.hands.full.length);
  /** By the rolls made so far and the group kept: the expected worth of rolling the rest. */
  readonly keeping = [0, 1, 2].map(() => new Float64Array(this.hands.groups.length));
  readonly #scratch = new Float64Array(this.hands.groups.length);
  readonly #gambles = [...this.hands.gambles.values()];
  readonly #successes = Int16Array.from(new Set(this.#gambles.flatMap((way) => way.successes)));
  /** By "has a Quimbee" and box: the entries that can occur. */
  readonly #entries = this.hands.scores.map((boxes) =>
    boxes.map((scores) => [...new Set(scores)].flatMap((score) => [score, 2 * score])),
  );
  readonly #worths = new Float64Array(2 * MAX_SCORE + 1);
  #afterFailure = 0;

  clear(): void {
    this.#plain.fill(-Infinity);
    this.#doubled.fill(-Infinity);
  }

  /** Adds an open box, with the worth of writing an entry into it. */
  offer(box: number, hasQuimbee: boolean, worthOf: (entry: number) => number): void {
    const scores = this.hands.scores[Number(hasQuimbee)][box];
    const worths = this.#worths;
    for (const entry of this.#entries[Number(hasQuimbee)][box]) worths[entry] = worthOf(entry);
    const plain = this.#plain;
    const doubled = this.#doubled;
    const successes = this.#successes;
    for (let hand = 0; hand < plain.length; hand++) {
      const worth = worths[scores[hand]];
      if (worth > plain[hand]) plain[hand] = worth;
    }
    for (let index = 0; index < successes.length; index++) {
      const hand = successes[index];
      const worth = worths[2 * scores[hand]];
      if (worth > doubled[hand]) doubled[hand] = worth;
    }
  }

  /** Gives the expected worth of the whole turn. */
  solve(): number {
    const [first, second, third] = this.keeping;
    this.#scratch.set(this.#plain);
    this.#afterFailure = this.#average(this.#scratch);
    third.set(this.#plain);
    for (const gamble of this.#gambles) {
      const worth = this.worthOfGamble(gamble);
      for (const hand of gamble.hands) if (worth > third[hand]) third[hand] = worth;
    }
    this.#average(third);
    this.#chooseKeeps(third, second);
    this.#average(second);
    this.#chooseKeeps(second, first);
    return this.#average(first);
  }

  worthOfGamble({ successes, outcomes }: Gamble): number {
    let total = (outcomes - successes.length) * this.#afterFailure;
    for (const hand of successes) total += this.#doubled[hand];
    return total / outcomes;
  }

  /** From the worths of full hands, fills in those of smaller groups, one die at a time. */
  #average(worths: Float64Array): number {
    const { larger, full } = this.hands;
    for (let group = full.length; group < worths.length; group++) {
      let total = 0;
      for (let at = 7 * group; at < 7 * group + 7; at++) total += worths[larger[at]];
      worths[group] = total / 7;
    }
    return worths[worths.length - 1];
  }

  /** Gives each group the worth of the best part of it that holds all its wilds. */
  #chooseKeeps(worths: Float64Array, best: Float64Array): void {
    const { smaller, smallerFrom } = this.hands;
    for (let group = worths.length - 1; group >= 0; group--) {
      let most = worths[group];
      for (let at = smallerFrom[group], end = smallerFrom[group + 1]; at < end; at++) {
        if (best[smaller[at]] > most) most = best[smaller[at]];
      }
      best[group] = most;
    }
  }
}

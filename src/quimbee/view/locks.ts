import { matching, POSITIONS, ROLLS, WILD } from '../rules/dice.js';
import type { QuimbeeChange, QuimbeeView } from './model.js';

/** What the player has picked in this turn. It is no move, so it is kept in the match's notes. */
interface Picks {
  locked: number[];
  /** The values that were locked as a whole. */
  values: number[];
  preview: boolean;
  /** The number of moves that had been made. */
  moment?: number;
}

const NO_PICKS: Picks = { locked: [], values: [], preview: false };

export class Locks {
  /** Whether the next value unlocks a die. */
  unlocking = false;
  readonly #game: QuimbeeView;
  #picks = NO_PICKS;

  constructor(game: QuimbeeView) {
    this.#game = game;
  }

  /** The positions of the locked dice, wilds included. */
  get positions(): number[] {
    const { dice } = this.#game.state;
    return POSITIONS.filter((at) => this.#picks.locked.includes(at) || dice[at] === WILD);
  }

  get preview(): boolean {
    return this.#picks.preview;
  }

  get canChange(): boolean {
    const { isPersonsTurn, state } = this.#game;
    return isPersonsTurn && state.rolls > 0 && state.rolls < ROLLS;
  }

  get #moment(): number | undefined {
    const { match, isReplaying } = this.#game.context;
    return isReplaying ? undefined : match.moves.length;
  }

  reset(): void {
    const stored = this.#game.context.match.notes as Picks | undefined;
    this.unlocking = false;
    this.#picks =
      stored && stored.moment === this.#moment
        ? stored
        : { ...NO_PICKS, locked: this.#game.state.kept };
  }

  /** While only one value has been chosen, freshly rolled dice of that value lock themselves. */
  follow({ after }: QuimbeeChange): void {
    const { values, preview } = this.#picks;
    if (!after.rolls || !(values.length || preview)) return this.reset();
    const follows = values.length === 1 && after.rolls <= ROLLS;
    this.change({ locked: [...after.kept, ...(follows ? matching(after.dice, values[0]) : [])] });
  }

  toggle(position: number): void {
    const { positions } = this;
    const others = positions.filter((other) => other !== position);
    this.change({ locked: positions.includes(position) ? others : [...others, position] });
  }

  pickValue(value: number): void {
    const { dice } = this.#game.state;
    const { positions } = this;
    if (this.unlocking) {
      const last = positions.findLast((position) => dice[position] === value);
      return this.change({ locked: positions.filter((position) => position !== last) });
    }
    this.change({
      locked: [...positions, ...matching(dice, value)],
      values: [...new Set([...this.#picks.values, value])],
    });
  }

  change(changes: Partial<Picks>): void {
    const { context } = this.#game;
    const picks = { ...this.#picks, ...changes, moment: this.#moment };
    this.unlocking = false;
    this.#picks = picks;
    context.requestUpdate();
    if (this.#game.isPersonsTurn) context.match.note(picks);
  }
}

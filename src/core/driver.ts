import type { Change, Match, Subscriber } from './match.js';
import { isTick, type AnyMove } from './rules.js';

/** Steps without a delay hand the thread back this often: a table of bots has a whole game to skip. */
const SLICE_MS = 12;

/** What comes by itself after `delay` milliseconds: a move, or something to show before one. */
export interface AutomaticStep<Move extends AnyMove = AnyMove> {
  delay: number;
  move?: Move;
  show?(): void;
}

/** Plays the moves of a match that no person makes. `next` gives nothing while none is due. */
export class Driver implements Subscriber {
  readonly #match: Match;
  readonly #next: () => AutomaticStep | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What came by itself must not come straight back after an undo. */
  #isHeld = false;

  constructor(match: Match, next: () => AutomaticStep | undefined) {
    this.#match = match;
    this.#next = next;
  }

  moved({ move }: Change): void {
    if (isTick(move)) return;
    this.#isHeld = !move;
    this.stop();
  }

  /** Schedules the step that is due. One that is waiting keeps its time, unless it has become urgent. */
  wake(): void {
    const step = this.#due();
    if (!step?.delay) this.stop();
    if (step) this.#timer ??= setTimeout(() => this.#run(), step.delay);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #due(): AutomaticStep | undefined {
    const { paused, isOver } = this.#match;
    return this.#isHeld || paused || isOver ? undefined : this.#next();
  }

  #run(): void {
    const deadline = performance.now() + SLICE_MS;
    this.stop();
    for (let step = this.#due(); step;) {
      step.show?.();
      if (step.move) this.#match.play(step.move, { automatic: true });
      step = this.#due();
      if (step?.delay || performance.now() > deadline) break;
    }
    this.wake();
  }
}

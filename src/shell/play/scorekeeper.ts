import type { Match } from '../../core/match.js';
import { resultOf, type Result } from '../../core/result.js';
import type { Game } from '../contract/game.js';
import type { Daily } from '../occasions/daily.js';
import type { Store } from '../storage/store.js';
import type { Arrival, Follower } from './sitting.js';

let hasAskedToPersist = false;

/** A browser that is short of room may delete a site's data, unless it has agreed not to. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Writes the result of a match in the task of its last move, and so in the same transaction. */
export class Scorekeeper implements Follower {
  readonly #store: Store;
  readonly #game: Pick<Game, 'standing' | 'counted'>;
  readonly #daily: Daily | undefined;
  #match!: Match;

  constructor(store: Store, game: Pick<Game, 'standing' | 'counted'>, daily?: Daily) {
    this.#store = store;
    this.#game = game;
    this.#daily = daily;
  }

  /** Another tab may have made the day's first attempt since the match began. */
  get result(): Result {
    const result = resultOf(this.#match, (state) => this.#game.standing?.(state));
    return { ...result, practice: result.practice || !!this.#daily?.isPractice(this.#match) };
  }

  began(match: Match, arrival: Arrival): void {
    this.#match = match;
    if (arrival === 'placed') this.moved();
  }

  moved(): void {
    if (this.#match.isOver) this.#count();
  }

  abandoned(): void {
    if (this.#match.origin.day) this.#count();
  }

  #count(): void {
    const { result } = this;
    if (result.practice) return;
    const name = this.#daily?.name;
    const written = this.#store.write({ kind: 'result', result, date: Date.now(), name });
    this.#daily?.note(result);
    this.#game.counted?.(result);
    if (this.#store.isPersistent) void written.then(askToPersist);
  }
}

import { featOf } from '../../core/manifest.js';
import type { Match, Arrival, Subscriber } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import { resultOf, type Result } from '../../core/result.js';
import type { Game } from '../contract/game.js';
import type { Daily } from '../occasions/daily.js';
import { keptGameOf } from '../storage/days.js';
import { spreadNews } from '../storage/news.js';
import type { Store } from '../storage/store.js';

type Judge = Pick<
  Game,
  'context' | 'standing' | 'counted' | 'rules' | 'measure' | 'rate' | 'loadYardstick'
>;

let hasAskedToPersist = false;

/** A browser that is short of room may delete a site's data, unless it has agreed not to. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Writes the result of a match in the task of its last move, and so in the same transaction. */
export class Scorekeeper implements Subscriber {
  readonly #store: Store;
  readonly #game: Judge;
  readonly #daily: Daily | undefined;
  #match!: Match;
  #rating: Rating | undefined;
  #hasAskedForYardstick = false;

  constructor(store: Store, game: Judge, daily?: Daily) {
    this.#store = store;
    this.#game = game;
    this.#daily = daily;
  }

  /** Another tab may have made the day's first attempt since the match began. */
  get isPractice(): boolean {
    return this.#daily?.isPractice(this.#match) ?? !!this.#match.origin.practice;
  }

  get rating(): Rating | undefined {
    const { isOver, outcome } = this.#match;
    return isOver && outcome !== 'lost' ? (this.#rating ??= this.#game.rate?.()) : undefined;
  }

  get result(): Result {
    const [game, match] = [this.#game, this.#match];
    const standing = game.standing?.(match.state);
    const feat = featOf(game, match.state, match.elapsed);
    const result = resultOf(match, { standing, feat, rating: this.rating });
    const archive = this.#daily?.isLate(match) || undefined;
    const help = game.measure.isHelped(match.state) && {
      helped: true as const,
      stars: result.stars && 1,
    };
    return { ...result, ...help, archive, practice: this.isPractice };
  }

  began(match: Match, arrival: Arrival): void {
    this.#match = match;
    this.#rating = undefined;
    this.#hasAskedForYardstick = false;
    if (arrival === 'placed' && match.isOver) this.#count();
  }

  moved(): void {
    if (this.#match.isOver) this.#count();
  }

  abandoned(): void {
    if (this.#match.origin.day) this.#count();
  }

  /** The work on a yardstick stops when the element leaves the page. */
  connected(): void {
    this.#hasAskedForYardstick = false;
  }

  updated(): void {
    if (this.#game.loadYardstick && this.#match.moves.length && !this.#hasAskedForYardstick) {
      this.#hasAskedForYardstick = true;
      void this.#fetchYardstick();
    }
  }

  /** A daily game that has ended meanwhile gets its stars now. */
  async #fetchYardstick(): Promise<void> {
    const { context } = this.#game;
    await context.insist(() => this.#game.loadYardstick!());
    if (!this.#match.isOver) return;
    if (this.#daily?.days[this.#match.origin.day!]?.id === this.#match.id) this.#count();
    void context.requestUpdate();
  }

  #count(): void {
    const { result } = this;
    if (result.practice) return;
    const { isOver, snapshot, moves } = this.#match;
    const daily = this.#daily?.isAttempt(result) ? this.#daily : undefined;
    const game = daily && isOver ? keptGameOf(snapshot, moves) : undefined;
    const date = Date.now();
    const written = this.#store.write({ kind: 'result', result, date, name: daily?.name, game });
    daily?.note(result);
    this.#game.counted?.(result);
    if (this.#store.isPersistent) void written.then(askToPersist);
    if (daily) void written.then(spreadNews);
  }
}

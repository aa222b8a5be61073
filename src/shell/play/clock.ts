import type { Match, Subscriber } from '../../core/match.js';
import type { Tick } from '../../core/rules.js';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';
import { onPageChange } from '../page/page-changes.js';

/** Adds the time of play to a match, and gives a timed game its seconds. A real-time game has its ticks. */
export class Clock implements Subscriber {
  readonly #context: GameContext;
  readonly #game: Pick<Game, 'timed'>;
  /** The match for which time is running. */
  #running: Match | undefined;
  #since = 0;
  /** The whole seconds that have been played as ticks. */
  #seconds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: GameContext, game: Pick<Game, 'timed'>) {
    this.#context = context;
    this.#game = game;
  }

  get elapsed(): number {
    this.#settle();
    return this.#context.match.elapsed;
  }

  /** Brings the match's time up to now, and runs or stops as the game and the page now are. */
  readonly sync = (): void => {
    const { match, connection, interactive } = this.#context;
    const isWatched = connection && interactive && !document.hidden;
    const runs = isWatched && match.underway && !match.rules.realTime;
    this.#settle();
    if (runs && match !== this.#running) this.#seconds = Math.floor(match.elapsed / 1000);
    this.#running = runs ? match : undefined;
    clearTimeout(this.#timer);
    if (!runs || !this.#game.timed) return;
    this.#timer = setTimeout(() => this.#tick(match), (this.#seconds + 1) * 1000 - match.elapsed);
  };

  readonly began = this.sync;
  readonly moved = this.sync;
  readonly pauseChanged = this.sync;
  readonly replayChanged = this.sync;
  readonly flush = this.sync;

  connected(signal: AbortSignal): void {
    onPageChange(signal, this.sync);
    signal.addEventListener('abort', this.sync);
    this.sync();
  }

  #settle(): void {
    const now = Math.round(performance.now());
    this.#running?.addTime(now - this.#since);
    this.#since = now;
  }

  #tick(match: Match): void {
    this.#settle();
    const count = Math.floor(match.elapsed / 1000) - this.#seconds;
    this.#seconds += count;
    this.sync();
    if (count > 0) this.#context.play({ type: 'tick', count } as Tick);
  }
}

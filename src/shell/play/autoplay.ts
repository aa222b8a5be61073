import { Driver } from '../../core/driver.js';
import type { Change, Match, Subscriber } from '../../core/match.js';
import type { GameContext } from '../contract/context.js';
import type { Game } from '../contract/game.js';

/** Lets the driver play whenever the player is there to see it. */
export class Autoplay implements Subscriber {
  readonly #context: GameContext;
  readonly #game: Pick<Game, 'automatic'>;
  #driver: Driver | undefined;

  constructor(context: GameContext, game: Pick<Game, 'automatic'>) {
    this.#context = context;
    this.#game = game;
  }

  began(match: Match): void {
    const context = this.#context;
    const isWatched = (): unknown =>
      context.match === match && context.connection && context.interactive && !context.hasDialog;
    this.#driver?.stop();
    this.#driver = new Driver(match, () => (isWatched() ? this.#game.automatic?.() : undefined));
  }

  moved(change: Change): void {
    this.#driver?.moved(change);
  }

  updated(): void {
    this.#driver?.wake();
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#driver?.stop());
  }
}

import type { Change } from '../../shell/game.js';
import { TableEffects } from '../view/effects.js';
import { advise } from './advice.js';
import type { RuledGame } from './game.js';

/** Adds what waits on a position of a game with rules: advice, and moves that play themselves. */
export class RuledEffects extends TableEffects {
  readonly #game: RuledGame;
  /** Ends when the position is left. */
  #position = new AbortController();
  #isWaiting = false;

  constructor(game: RuledGame) {
    super(game);
    this.#game = game;
  }

  advise(adviser: string): Promise<void> {
    return advise(this.#game, adviser, this.#position.signal);
  }

  connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#leavePosition());
  }

  override reset(): void {
    super.reset();
    this.#leavePosition();
  }

  override changed(change: Change): void {
    super.changed(change);
    this.#leavePosition();
    // What the element played by itself must not come straight back after an undo.
    this.#isWaiting = !change.move;
  }

  override updated(): void {
    super.updated();
    const game = this.#game;
    const { shell } = game;
    if (this.#isWaiting || !shell.interactive || !shell.connected || shell.dialogs.length) return;
    const next = game.definition.automatic?.(game.table, game.moves);
    if (!next) return;
    this.#isWaiting = true;
    const timer = setTimeout(() => {
      this.#isWaiting = false;
      if (!shell.dialogs.length) game.play(next.move);
    }, next.delay);
    this.#position.signal.addEventListener('abort', () => clearTimeout(timer));
  }

  #leavePosition(): void {
    this.#position.abort();
    this.#position = new AbortController();
    this.#isWaiting = false;
  }
}

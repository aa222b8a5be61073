import { CATALOGUE } from '../../catalogue.js';
import { fetchServedGames } from '../../online/late.js';
import type { BoardGame } from './board-name.js';

/** The games of one server's boards. It is asked for the site's own only when they are wanted. */
export class KnownGames {
  all: BoardGame[] = CATALOGUE;
  isComplete = false;
  /** Why the last asking has failed. */
  failure: unknown;
  asking: Promise<void> | undefined;
  readonly #server: string;
  readonly #changed: () => void;

  constructor(server: string, changed: () => void) {
    [this.#server, this.#changed] = [server, changed];
  }

  ask(): void {
    this.asking ??= this.#fetch();
  }

  retry(): void {
    if (this.failure) this.asking = this.#fetch();
  }

  async #fetch(): Promise<void> {
    try {
      this.all = [...CATALOGUE, ...(await fetchServedGames(this.#server))];
      [this.isComplete, this.failure] = [true, undefined];
    } catch (error) {
      this.failure = error;
    }
    this.#changed();
  }
}

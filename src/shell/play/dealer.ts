import { Match, type Origin } from '../../core/match.js';
import { uniqueId } from '../../core/unique-id.js';
import type { Game } from '../contract/game.js';
import type { Occasion } from '../occasions/occasion.js';

/** Makes the next match: with the seed of the occasion, of the host or of chance, and the game's config. */
export class Dealer {
  readonly #game: Pick<Game, 'rules' | 'config'>;
  readonly #occasion: Occasion | undefined;
  readonly #hostsSeed: string | undefined;

  constructor(game: Pick<Game, 'rules' | 'config'>, occasion?: Occasion, hostsSeed?: string) {
    this.#game = game;
    this.#occasion = occasion;
    this.#hostsSeed = hostsSeed;
  }

  /** It is a promise only if the game's `config` gives one. */
  deal(previous?: Origin, config?: unknown, seed?: string): Match | Promise<Match> {
    const { shared, ...request } = this.#occasion?.request() ?? {
      seed: seed ?? this.#hostsSeed ?? uniqueId(),
    };
    const start = (chosen: unknown): Match =>
      Match.start(this.#game.rules, { ...request, config: chosen });
    const chosen = config ?? this.#game.config({ ...request, shared, previous });
    return chosen instanceof Promise ? chosen.then(start) : start(chosen);
  }
}

import { Match } from '../../core/match.js';
import { uniqueId } from '../../core/unique-id.js';
import type { Game } from '../contract/game.js';
import type { Occasion } from '../occasions/occasion.js';

type Dealt = Pick<Game, 'rules' | 'config' | 'allowsRetries'>;

/** Makes the next match: with the seed of the occasion, of the host or of chance, and the game's config. */
export class Dealer {
  readonly #game: Dealt;
  readonly #occasion: Occasion | undefined;
  readonly #hostsSeed: string | undefined;

  constructor(game: Dealt, occasion?: Occasion, hostsSeed?: string) {
    this.#game = game;
    this.#occasion = occasion;
    this.#hostsSeed = hostsSeed;
  }

  /** It is a promise only if the game's `config` gives one. */
  deal(last?: Match, config?: unknown, seed?: string): Match | Promise<Match> {
    const { shared, ...request } = this.#occasion?.request(last && this.#isSpent(last)) ?? {
      seed: seed ?? this.#hostsSeed ?? uniqueId(),
    };
    const wasTried = last?.origin.day === request.day && (last?.isBegun || last?.origin.retry);
    const retry =
      (this.#game.allowsRetries && request.day && !request.practice && wasTried) || undefined;
    const start = (chosen: unknown): Match =>
      Match.start(this.#game.rules, {
        ...request,
        ...(retry && { retry, archive: last!.origin.archive }),
        config: chosen,
      });
    const chosen = config ?? this.#game.config({ ...request, shared, previous: last?.origin });
    return chosen instanceof Promise ? chosen.then(start) : start(chosen);
  }

  #isSpent({ origin, outcome, moves }: Match): boolean {
    return !!origin.practice || (this.#game.allowsRetries ? outcome === 'won' : moves.length > 0);
  }
}

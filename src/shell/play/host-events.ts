import { jsonCopy } from '../../core/checks.js';
import type { Change, Match } from '../../core/match.js';
import { isTick } from '../../core/rules.js';
import type { Game } from '../contract/game.js';
import type { GameDetails } from '../element/events.js';
import type { Arrival, Follower } from './sitting.js';

type Emit = <Type extends keyof GameDetails>(
  type: Type,
  extra?: Partial<GameDetails[Type]>,
) => void;

/** Tells the host. It must be the last follower: a listener may well start another game. */
export class HostEvents implements Follower {
  readonly #emit: Emit;
  readonly #game: Pick<Game, 'scoreReason'>;
  #match!: Match;
  #isPaused = false;

  constructor(emit: Emit, game: Pick<Game, 'scoreReason'>) {
    this.#emit = emit;
    this.#game = game;
  }

  began(match: Match, arrival: Arrival): void {
    this.#match = match;
    this.pauseChanged();
    if (arrival === 'started') this.#emit('game-start');
  }

  pauseChanged(): void {
    const { paused, score } = this.#match;
    if (paused === this.#isPaused) return;
    this.#isPaused = paused;
    this.#emit(paused ? 'game-pause' : 'game-resume', { score });
  }

  moved(change: Change): void {
    const match = this.#match;
    const { score, outcome } = match;
    const { before, move = { type: 'undo' } } = change;
    const delta = score - match.rules.score(before);
    const reason = delta && (this.#game.scoreReason?.(change) ?? move.type);
    const ending = outcome !== 'playing' && { score, outcome, record: match.record };
    if (!isTick(move)) this.#emit('game-move', { score, move: jsonCopy(move) });
    if (reason) this.#emit('game-score', { score, delta, reason });
    if (ending) this.#emit('game-end', ending);
  }
}

import { jsonCopy } from '../../core/checks.js';
import type { Change, Match, Arrival, Subscriber } from '../../core/match.js';
import type { Streaks } from '../../core/calendar.js';
import type { Result } from '../../core/result.js';
import { isTick } from '../../core/rules.js';
import type { Game } from '../contract/game.js';
import type { Emit, GameDetail, GameDetails } from '../contract/events.js';

/** What is known of the match beyond its state. */
interface Reporter {
  readonly detail: GameDetail;
  readonly result: Result;
  readonly daily: { streaks: Streaks } | undefined;
}

/** Tells the host. It must be the last subscriber: a listener may well start another game. */
export class HostEvents implements Subscriber {
  readonly #emit: Emit;
  readonly #game: Pick<Game, 'scoreReason'>;
  readonly #reporter: Reporter;
  #match!: Match;
  #isBegun = false;
  #isPaused = false;

  constructor(emit: Emit, game: Pick<Game, 'scoreReason'>, reporter: Reporter) {
    this.#reporter = reporter;
    this.#emit = emit;
    this.#game = game;
  }

  began(match: Match, arrival: Arrival): void {
    this.#match = match;
    this.#isBegun = match.isBegun;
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
    const { detail } = this.#reporter;
    const { before, move = { type: 'undo' } } = change;
    const delta = detail.score - match.scoreIn(before);
    const reason = delta && (this.#game.scoreReason?.(change) ?? move.type);
    const ending = match.isOver && this.#ending();
    const isFirst = match.isBegun && !this.#isBegun;
    this.#isBegun = match.isBegun;
    if (isFirst) this.#emit('game-first-move', detail);
    if (!isTick(move)) this.#emit('game-move', { ...detail, move: jsonCopy(move) });
    if (reason) this.#emit('game-score', { ...detail, delta, reason });
    if (ending) this.#emit('game-end', { ...detail, ...ending });
  }

  #ending(): Omit<GameDetails['game-end'], keyof GameDetail> {
    const { result, daily } = this.#reporter;
    const { record, elapsed } = this.#match;
    const { outcome, stars, helped } = result;
    return {
      outcome,
      record,
      stars,
      ...(helped && { helped }),
      streak: daily?.streaks.current,
      elapsed: Math.round(elapsed),
    };
  }
}

import type { TemplateResult } from 'lit';
import { codeOfError } from '../../core/errors.js';
import type { Match, Subscriber } from '../../core/match.js';
import type { AnyMove } from '../../core/rules.js';
import type { Game } from '../contract/game.js';
import { onPageChange } from '../input/page-changes.js';

/**
 * How a match came to be the current one. `found`: it is as the storage has it, or is the untouched
 * first one. `started`: it is new. `placed`: it comes from elsewhere.
 */
export type Arrival = 'found' | 'started' | 'placed';

/** A subscriber to whichever match is the current one. */
export interface Follower extends Subscriber {
  began?(match: Match, arrival: Arrival): void;
  /** The match is left under way, and no move has ended it. */
  abandoned?(): void;
  /** A replay has begun or ended. */
  replayChanged?(): void;
  connected?(signal: AbortSignal): void;
  updated?(): void;
}

/** Shows the match from its start, without changing it. */
export interface Replay {
  readonly state: unknown;
  render(): TemplateResult;
}

type SittingRules = Pick<Game, 'timed' | 'resignMove'>;

/** One match after another at one board. */
export class Sitting {
  #match!: Match;
  #replay: Replay | undefined;
  #followers: Follower[] = [];
  #subscriptions: (() => void)[] = [];
  readonly #game: () => SittingRules;

  constructor(game: () => SittingRules) {
    this.#game = game;
  }

  get match(): Match {
    return this.#match;
  }

  get replay(): Replay | undefined {
    return this.#replay;
  }

  get interactive(): boolean {
    return !this.#match.paused && !this.#replay;
  }

  /** They are told in this order. */
  addFollowers(...followers: Follower[]): void {
    this.#followers.push(...followers);
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => isLeft && this.interrupt());
    signal.addEventListener('abort', () => this.setReplay());
    for (const follower of this.#followers) follower.connected?.(signal);
  }

  updated(): void {
    for (const follower of this.#followers) follower.updated?.();
  }

  /** A timed game that is under way waits for the player. */
  show(match: Match, arrival: Arrival): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#match = match;
    this.#replay = undefined;
    this.interrupt();
    this.#subscriptions = this.#followers.map((follower) => match.subscribe(follower));
    for (const follower of this.#followers) follower.began?.(match, arrival);
  }

  /** Plays a move for the player. Gives false if that is not possible now. */
  tryPlay(move: AnyMove): boolean {
    if (!this.interactive) return false;
    try {
      this.#match.play(move);
      return true;
    } catch (error) {
      if (codeOfError(error, 'load-failed') === 'illegal-move') return false;
      throw error;
    }
  }

  /** Pauses if time is running against the player. */
  interrupt(): void {
    if (this.#game().timed && this.#match.underway) this.#match.setPaused(true);
  }

  /** Ends a game under way as its rules want that. */
  giveUp(): void {
    const { resignMove } = this.#game();
    if (!resignMove || !this.#match.underway) return this.abandon();
    this.setReplay();
    this.#match.setPaused(false);
    this.#match.play(resignMove);
  }

  abandon(): void {
    if (this.#match.underway) for (const follower of this.#followers) follower.abandoned?.();
  }

  setReplay(replay?: Replay): void {
    if (replay === this.#replay) return;
    this.#replay = replay;
    if (replay) this.#match.setPaused(false);
    else this.interrupt();
    for (const follower of this.#followers) follower.replayChanged?.();
  }
}

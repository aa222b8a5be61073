import type { CSSResult } from 'lit';
import type { AutomaticStep } from '../../core/driver.js';
import { pickOptions, type Options } from '../../core/identity.js';
import type { Measure } from '../../core/manifest.js';
import type { Change, Origin } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { Result, Standing } from '../../core/result.js';
import type { AnyMove, Rules } from '../../core/rules.js';
import type { SoundTable } from './notes.js';
import type { GameContext, GameView } from './context.js';
import type { Seated } from './room.js';
import { ElementScreen } from './screen.js';
import type { Seating } from '../../core/seating.js';

/**
 * What follows a move but is not needed to make one: sound, animation and announcements. It loads
 * after the board is drawn. The latest move made before it has arrived is handed over then.
 */
export interface Effects<State = unknown, Move extends AnyMove = AnyMove> {
  readonly sounds: SoundTable;
  readonly styles?: CSSResult[];
  /** Called before the render. */
  changed(change: Change<State, Move>): void;
  /** Like the game's own `connected`, once these have loaded. */
  connected?(signal: AbortSignal): void;
  /** Called after each render. */
  updated?(): void;
  /** Called with the game's own `reset`. */
  reset?(): void;
}

/** What is known about a game that is about to start. */
export interface ConfigRequest<Config = unknown> {
  seed: string;
  /** Set for a daily game, whose config must not depend on the player's settings. */
  day?: string;
  /** The config from a friend's link. It is unchecked, and attributes outrank it. */
  shared?: Record<string, unknown>;
  /** How the game before it came about. */
  previous?: Origin<Config>;
}

/** A screen with rules. It answers the shell's questions, and the shell does the rest. */
export abstract class Game<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  Settings extends object = object,
>
  extends ElementScreen<Settings>
  implements GameView<Config, State, Move, Settings>
{
  abstract readonly rules: Rules<Config, State, Move>;
  declare readonly context: GameContext<Config, State, Move, Settings>;
  /** What the daily game has for each option that the host leaves open. */
  abstract readonly usual: Options;
  readonly measure: Measure<State> = { isHelped: () => false };
  /** Whether `daily` and a friend's link apply. */
  readonly hasOccasions: boolean = true;
  /** Whether starting again is part of solving. Only a win is then the day's attempt. */
  readonly allowsRetries: boolean = false;

  abstract config(request: ConfigRequest<Config>): Config | Promise<Config>;
  abstract loadEffects(): Promise<Effects<State, Move>>;

  /** The options that change the game, as far as the host has fixed them. Looks are none. */
  get fixed(): Options {
    return pickOptions(this.context.host, Object.keys(this.usual));
  }

  /** Names whatever else makes it another game, with its own saves and streak. */
  get variant(): string | undefined {
    return undefined;
  }

  get state(): State {
    return this.context.state;
  }

  /**
   * Whether time matters in the current game. It then pauses when the page is hidden or a dialog
   * opens and, unless its rules are `realTime`, gets a tick each second from its first move on.
   */
  get timed(): boolean {
    return false;
  }

  /** Whether it is a daily game even without the attribute. */
  get isAlwaysDaily(): boolean {
    return false;
  }

  /** Whether several people can play it in a room. It then has `loadSeats`. */
  get hasSeats(): boolean {
    return false;
  }

  /** The move that is played when a game under way is given up, if that counts as a loss. */
  get resignMove(): Move | undefined {
    return undefined;
  }

  loadSeats?(): Promise<Seated>;
  /** For a game that can be a contest. */
  loadContest?(): Promise<{ seating: Seating }>;

  /** Whether a stored game no longer fits what the element is to show. One under way then waits for a page that it fits. */
  outdates?(stored: Origin<Config>): boolean;

  /** How a game that has ended is counted. Without this, none is. */
  standing?(state: State): Standing | undefined;

  /** Rates the match, which has ended and is not lost. Undefined while its yardstick is loading. */
  rate?(): Rating | undefined;

  /** For a yardstick too large for the first load. It is called for each match, once that has a move. */
  loadYardstick?(): Promise<unknown>;

  /** A game that counts has ended. What this patches is written with its last move. */
  counted?(result: Result): void;

  /** What comes by itself now, such as a computer player's move. */
  automatic?(): AutomaticStep<Move> | undefined;

  /** The state did not come from the last one: a new, restored or loaded game, or a jump in a replay. */
  reset?(): void;

  /** Called before the render, for what must follow a move at once, such as the cursor. */
  changed?(change: Change<State, Move>): void;

  /** Whether a move changes nothing that `render` or `actions` give, as one that a canvas shows. */
  leavesPageAlone?(change: Change<State, Move>): boolean;

  /** The `reason` of `game-score`. Default: the type of the move. */
  scoreReason?(change: Change<State, Move>): string;
}

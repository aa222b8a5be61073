import type { AnyMove } from '../../core/rules.js';
import type { GameView } from '../../shell/index.js';
import type { LumineAttributes } from '../options.js';

/** What the views and dialogs of both games know of theirs. */
export interface TickingView<
  Config,
  State,
  Move extends AnyMove,
  Settings extends object,
> extends GameView<Config, State, Move, Settings> {
  readonly attributes: Readonly<LumineAttributes>;
  /** Goes back to the choice of the two games, if the player has one. */
  readonly goBack: (() => void) | undefined;
  /** Whether time is passing. */
  readonly running: boolean;
  /** Plays the ticks that are due, so that an input acts at its own time. */
  catchUp(time: number): void;
}

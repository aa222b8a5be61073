import type { Options } from '../../core/identity.js';
import type { AnyMove, Rules } from '../../core/rules.js';
import type { GameView } from '../../shell/index.js';
import type { AnyDefinition, BoardView, GameResult, Text } from '../definition.js';
import type { Config } from '../options.js';

export interface KitSettings {
  options: Config;
}

/** What the board and the dialogs know of an author's game. */
export interface KitView extends GameView<Config, unknown, AnyMove, KitSettings> {
  readonly definition: AnyDefinition;
  readonly rules: Rules<Config, unknown, AnyMove>;
  readonly text: Text;
  readonly view: BoardView<unknown, AnyMove>;
  readonly fixed: Options;
  /** What the board draws and listens to for `typed` and `swiped`. */
  readonly input: EventListenerObject & { render(): unknown };
  /** The author's judgement of the game, which has ended. */
  readonly result: GameResult;
  /** Runs the author's code. If that throws, player and host are told, and it gives undefined. */
  safely<Result>(member: string, work: () => Result): Result | undefined;
}

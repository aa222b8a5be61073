import type { GameRecord } from '../core/record.js';
import { ParlourElement } from '../shell/element.js';
import type { Game } from '../shell/game.js';
import { anyText, choice, option, toggle, wholeNumber } from '../shell/options.js';
import type { Shell } from '../shell/shell.js';
import { bpmOption, modeOption, type Mode } from './options.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from './rules/left/types.js';
import { COLUMNS, ROWS } from './rules/limits.js';
import type {
  Layout,
  LumineRightConfig,
  LumineRightMove,
  LumineRightState,
} from './rules/right/types.js';

type Config = LumineLeftConfig | LumineRightConfig;
type Move = LumineLeftMove | LumineRightMove;

/**
 * Two games with a sweeping bar: falling squares, and minesweeper with a helper.
 *
 * @tag lumine-sweeper
 * @csspart board - The well of game left, or the grid of game right.
 * @csspart cell - Each cell of game right.
 * @csspart pad - The on-screen buttons of game left.
 * @csspart readout - Each figure above the board.
 * @cssprop --lumine-table - The background of game right and of the choice between the games.
 * @cssprop --lumine-tile - The colour of covered cells.
 * @cssprop --lumine-sweeper - The colour of the bar in game right.
 */
export class LumineSweeper extends ParlourElement<
  Config,
  LumineLeftState | LumineRightState,
  Move
> {
  /**
   * `left` (or `blocks`) for falling squares, `right` (or `mines`) for minesweeper. Without it the player chooses.
   * @attr
   */
  @option(modeOption) mode: Mode | undefined;

  /**
   * Game left: the URL of a `.Lspec` or `.lskin`, or several between spaces to play in turn.
   * @attr
   */
  @option(anyText, { definesGame: false }) skin: string | undefined;

  /**
   * Game left: fixes the tempo, from 30 to 300. Without it each skin has its own.
   * @attr
   */
  @option(bpmOption) bpm: number | undefined;

  /**
   * Game right: fixes the width, from 8 to 30.
   * @attr
   */
  @option(wholeNumber(...COLUMNS, undefined)) columns: number | undefined;

  /**
   * Game right: fixes the height, from 8 to 16.
   * @attr
   */
  @option(wholeNumber(...ROWS, undefined)) rows: number | undefined;

  /**
   * Game right: fixes the number of mines, at most nine fewer than the cells.
   * @attr
   */
  @option(wholeNumber(1, COLUMNS[1] * ROWS[1] - 9, undefined)) mines: number | undefined;

  /**
   * Game right: `off` gives classic play. Without it the player chooses, starting with the sweeper on.
   * @attr
   */
  @option(toggle(undefined)) sweeper: boolean | undefined;

  /**
   * Game right: `logic` boards need no guess, `random` ones may. Without it the player chooses, starting at `logic`.
   * @attr
   */
  @option(choice(['logic', 'random'], undefined)) layout: Layout | undefined;

  protected readonly tag = 'lumine-sweeper';

  /**
   * The game that the player chose for lack of a `mode`, or `none` after going back to the choice.
   * @internal
   */
  picked: Mode | 'none' | undefined;

  /** Shows the game of a record in place of the current one. Without a `mode`, that may be either game. */
  override async load(record: GameRecord<Config, Move>): Promise<void> {
    if (!this.mode) await (await import('./chooser/pick.js')).pickFor(this, record);
    await super.load(record);
  }

  protected async createGame(shell: Shell): Promise<Game> {
    const mode = this.mode ?? (await (await import('./chooser/pick.js')).findPick(shell, this));
    if (mode === 'left') return new (await import('./left/game.js')).LeftGame(shell);
    if (mode === 'right') return new (await import('./right/game.js')).RightGame(shell);
    return new (await import('./chooser/game.js')).Chooser(shell);
  }

  protected override loadLanguages(): Promise<typeof import('./languages/index.js')> {
    return import('./languages/index.js');
  }
}

import type { GameRecord } from '../core/record.js';
import { ParlourElement } from '../online/index.js';
import { anyText, choice, option, toggle, wholeNumber, type ElementKind } from '../shell/index.js';
import { chooseShowing, modeOfRules } from './choose.js';
import { pickForVisit } from './chooser/pick.js';
import { translations } from './translations.js';
import { bpmOption, modeOption, type LumineAttributes, type Mode } from './options.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from './rules/left/types.js';
import { COLUMNS, LAYOUTS, ROWS } from './rules/limits.js';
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
   * Game right: `logic` boards need no guess, and `random` ones may. `puzzle` boards need none, but several steps that the sweeper cannot make. Without it the player chooses, starting at `puzzle`, or with a `seed` at `logic`.
   * @attr
   */
  @option(choice(LAYOUTS, undefined)) layout: Layout | undefined;

  /** @internal */
  static override readonly kind: ElementKind<LumineAttributes> = {
    tag: 'lumine-sweeper',
    translations,
    choose: chooseShowing,
  };

  /** Shows the game of a record in place of the current one. Without a `mode`, that may be either game. */
  override load(record: GameRecord): Promise<void> {
    const mode = modeOfRules(record?.game);
    if (!this.mode && mode && record.game !== this.record?.game) pickForVisit(this, mode);
    return super.load(record);
  }
}

import type { TemplateResult } from 'lit';
import {
  anyText,
  choice,
  dailyOption,
  FramedElement,
  option,
  THEMES,
  tokenText,
  type Theme,
} from '../../shell/index.js';
import { Leaderboard } from './leaderboard.js';
import { styles } from './styles.js';
import { PERIODS } from '../../core/protocol/boards.js';

const LOOKS = { definesGame: false };

/**
 * A daily game's ranking: the top, the player's own place, and how the results are spread.
 *
 * @tag parlour-leaderboard
 * @attr {string} lang - The language of the texts. Default: the page's.
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @csspart frame - The whole leaderboard.
 * @csspart header - The game's name and the date.
 * @csspart winner - The line that names the last period's winner.
 * @csspart spread - The bars that show how the results are spread.
 * @csspart ranking - The table.
 * @cssprop [--parlour-height=640px] - The element's height.
 * @cssprop [--parlour-font=system-ui] - The font family.
 * @cssprop [--parlour-radius=14px] - The roundness of corners.
 * @cssprop --parlour-surface - The background.
 * @cssprop --parlour-text - The colour of text on it.
 * @cssprop --parlour-accent - The colour of the main button, and of the player's own row and bar.
 * @cssprop --parlour-on-accent - The colour of text on the main button.
 * @cssprop --parlour-focus - The colour of the focus ring.
 */
export class LeaderboardElement extends FramedElement {
  /** @internal */
  protected readonly frameStyles = styles;

  /**
   * The address of the site's Parlour server.
   * @attr
   */
  @option(anyText) server: string | undefined;

  /**
   * The game, by a name that `<parlour-today>` takes.
   * @attr
   * @default 'qombi'
   */
  @option(anyText, LOOKS) game: string | undefined;

  /**
   * The time zone whose midnight brings a new board. Without one, it is the visitor's.
   * @attr
   * @default false
   */
  @option(dailyOption) daily!: boolean | string;

  /**
   * That past day's board, as `2027-01-05`.
   * @attr
   */
  @option(anyText, LOOKS) day: string | undefined;

  /**
   * With `week` or `month`, it ranks by points for each day's place, and names the last period's winner.
   * @attr
   * @default 'day'
   */
  @option(choice(PERIODS), LOOKS) period!: 'day' | 'week' | 'month';

  /**
   * The id of a contest, whose standings it then shows.
   * @attr
   */
  @option(anyText, LOOKS) contest: string | undefined;

  /**
   * The series of daily games, as on the game.
   * @attr
   */
  @option(anyText, LOOKS) seed: string | undefined;

  /**
   * The game's attributes that change its rules, if it has any, as `draw=3&scoring=vegas`.
   * @attr
   */
  @option(anyText, LOOKS) options: string | undefined;

  /**
   * As on the game, so that both know the same player.
   * @attr storage-key
   */
  @option(anyText) storageKey: string | undefined;

  /**
   * As on the game: the name that others see.
   * @attr player-name
   */
  @option(anyText, LOOKS) playerName: string | undefined;

  /**
   * As on the game: the site's proof of who is signed in.
   * @attr
   */
  @option(tokenText, LOOKS) token: string | undefined;

  /**
   * The colours.
   * @attr
   * @default 'auto'
   */
  @option(choice(THEMES), LOOKS) theme!: Theme;

  readonly #board: Leaderboard = new Leaderboard(this);

  constructor() {
    super();
    this.addController(this.#board);
  }

  /** Settles when the board is drawn, or the reason why it cannot be. */
  get ready(): Promise<void> {
    return this.#board.ready();
  }

  /** @internal */
  reopen(): void {
    this.#board.reopen();
  }

  /** @internal */
  complain(message: string): void {
    this.#board.complain(message);
  }

  protected override render(): TemplateResult {
    return this.#board.render();
  }
}

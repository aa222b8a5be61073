import type { TemplateResult } from 'lit';
import {
  anyText,
  choice,
  CONTROLS,
  dailyOption,
  FramedElement,
  option,
  SOUND_MODES,
  THEMES,
  toggle,
  tokenText,
  type Controls,
  type SoundMode,
  type Theme,
} from '../shell/index.js';
import { archiveOption } from './archive-option.js';
import { GamesPage } from './games-page.js';
import { hrefOption } from './links.js';
import { styles } from './view/styles.js';

const LOOKS = { definesGame: false };

/**
 * A games page: today's games with their results and streaks, and an archive of past days.
 *
 * @tag parlour-today
 * @attr {string} lang - The language of the texts. Default: the page's.
 * @fires {CustomEvent<GameDetails['game-end']>} game-end - The open game is over. All its other events pass through too.
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @fires {CustomEvent<OpenDetail>} game-open - A game or a day of the archive is about to open. Cancel it to route by yourself, or to ask for a subscription.
 * @slot heading - Replaces the words "Today's games".
 * @slot sponsor - Shown with the cards.
 * @slot start - Shown below an open game until its first move.
 * @slot lock-archive - A mark on the button of the archive. `lock-` and a game's name puts one on that game's card.
 * @slot end - Shown in the panel at the end of each game.
 * @csspart frame - The whole page.
 * @csspart header - The heading and the date.
 * @csspart week - The last seven days.
 * @csspart card - Each game's card.
 * @csspart picture - The picture on each card.
 * @csspart calendar - The archive's calendar.
 * @csspart game - The open game.
 * @cssprop [--parlour-height=640px] - The height of an open game.
 * @cssprop [--parlour-font=system-ui] - The font family.
 * @cssprop [--parlour-radius=14px] - The roundness of corners.
 * @cssprop --parlour-surface - The background of the page, and of the games' toolbars and dialogs.
 * @cssprop --parlour-text - The colour of text on that surface.
 * @cssprop --parlour-accent - The colour of main buttons.
 * @cssprop --parlour-on-accent - The colour of text on main buttons.
 * @cssprop --parlour-focus - The colour of the focus ring.
 */
export class TodayElement extends FramedElement {
  /** @internal */
  protected readonly frameStyles = styles;

  /**
   * The games, in order, with commas between: `qombi`, `quimbee`, `blocks`, `mines`, `marbles`, `klondike`, `freecell`, `spider`, `hearts`, `pyramid`, `tripeaks`, `memory`, `sudoku`.
   * @attr
   * @default 'qombi, marbles, quimbee, mines, klondike, freecell'
   */
  @option(anyText) games: string | undefined;

  /**
   * Makes each card a link, such as `/games/{game}/`. A past day is added as `?day=2027-01-05`.
   * @attr
   */
  @option(hrefOption, LOOKS) href: string | undefined;

  /**
   * Limits the archive: `off`, a number of days, or the first day as `2027-01-05`.
   * @attr
   * @default 'on'
   */
  @option(archiveOption, LOOKS) archive!: string | number;

  /**
   * Fetches the games ahead when the network is idle, unless the reader saves data.
   * @attr
   * @default false
   */
  @option(toggle(false)) offline!: boolean;

  /**
   * The time zone whose midnight brings new games. Without one, it is the visitor's.
   * @attr
   * @default false
   */
  @option(dailyOption) daily!: boolean | string;

  /**
   * Any text: it gives the site a series of daily games of its own.
   * @attr
   */
  @option(anyText) seed: string | undefined;

  /**
   * Keeps data apart, for instance by signed-in user.
   * @attr storage-key
   */
  @option(anyText) storageKey: string | undefined;

  /**
   * With `off`, nothing is stored.
   * @attr
   * @default true
   */
  @option(toggle(true)) persist!: boolean;

  /**
   * The colours of the page and its games.
   * @attr
   * @default 'auto'
   */
  @option(choice(THEMES), LOOKS) theme!: Theme;

  /**
   * The games' sound, unless the player chooses another.
   * @attr
   * @default 'off'
   */
  @option(choice(SOUND_MODES), LOOKS) sound!: SoundMode;

  /**
   * How much of each game's toolbar is shown: `minimal` keeps only the game's own buttons.
   * @attr
   * @default 'full'
   */
  @option(choice(CONTROLS), LOOKS) controls!: Controls;

  /**
   * The address of the site's Parlour server, for leaderboards, progress on every device and rooms.
   * @attr
   */
  @option(anyText) server: string | undefined;

  /**
   * With `server`: the name that others see. Results are then sent without asking.
   * @attr player-name
   */
  @option(anyText, LOOKS) playerName: string | undefined;

  /**
   * With `server`: the site's proof of who is signed in, a JSON Web Token.
   * @attr
   */
  @option(tokenText, LOOKS) token: string | undefined;

  /**
   * With `server`: sends it counts of starts and finishes, which name nobody.
   * @attr count-plays
   * @default false
   */
  @option(toggle(false)) countPlays!: boolean;

  readonly #page: GamesPage = new GamesPage(this);

  constructor() {
    super();
    this.addController(this.#page);
  }

  /** Settles when the player's results are read and drawn. */
  get ready(): Promise<void> {
    return this.#page.ready();
  }

  /** Pauses the open game, if there is one. */
  pause(): void {
    this.#page.game?.pause();
  }

  /** Lets the open game go on. */
  resume(): void {
    this.#page.game?.resume();
  }

  /** @internal */
  reopen(): void {
    this.#page.reopen();
  }

  /** @internal */
  complain(message: string): void {
    this.#page.complain(message);
  }

  protected override render(): TemplateResult {
    return this.#page.render();
  }
}

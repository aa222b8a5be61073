import { jsonCopy } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import { RECORD_VERSION, type GameRecord } from '../../core/record.js';
import { checkRecord } from '../../core/replay.js';
import type { AnyMove } from '../../core/rules.js';
import { NO_SEAT } from '../../core/seating.js';
import type { Game } from '../contract/game.js';
import type { OpenedRoom } from '../contract/room.js';
import {
  CONTROLS,
  SOUND_MODES,
  THEMES,
  type Controls,
  type SoundMode,
  type Theme,
} from '../contract/settings.js';
import type { Play } from '../play/play.js';
import type { ImportOptions, ImportSource, PlayerData } from '../storage/player-data.js';
import { registerMessages } from '../text/translation.js';
import { FocusKeeper } from '../view/focus.js';
import { frameStyles } from '../view/styles.js';
import type { ElementKind } from '../visit/host.js';
import type { Visit } from '../visit/visit.js';
import { dailyOption } from './daily-option.js';
import type { GameEventMap, Listening } from './events.js';
import { FramedElement } from './framed-element.js';
import { anyText, choice, option, toggle, tokenText } from './options.js';
import { Visits } from './visits.js';

/**
 * What all Parlour elements share.
 *
 * @attr {string} lang - The language of the texts. Default: the page's.
 * @fires {CustomEvent<GameDetail>} game-ready - The game is restored and drawn.
 * @fires {CustomEvent<GameDetail>} game-start - A new game has begun. Not sent for a resumed one.
 * @fires {CustomEvent<GameDetail>} game-first-move - The player has really begun. Sent once for a game.
 * @fires {CustomEvent<GameDetails['game-move']>} game-move - A move was made or taken back.
 * @fires {CustomEvent<GameDetails['game-score']>} game-score - The score changed by `delta`, for a `reason`.
 * @fires {CustomEvent<GameDetails['game-end']>} game-end - The game is over. Sent once, with its `outcome` and `record`.
 * @fires {CustomEvent<GameDetail>} game-pause - The game was paused.
 * @fires {CustomEvent<GameDetail>} game-resume - The game goes on after a pause.
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @slot start - Shown below the board until the first move, in place of the goal.
 * @slot end - Shown in the panel at the end of a game.
 * @slot won - Shown there if the game is won or finished.
 * @slot lost - Shown there if it is lost.
 * @csspart frame - The whole game.
 * @csspart toolbar - The bar at the top.
 * @csspart title - The game's name.
 * @csspart button - Each button of the toolbar.
 * @csspart banner - The line that names a daily game or a friend's, or says whose turn it is in a room.
 * @csspart stage - The area of play.
 * @csspart status - The line below the board.
 * @csspart dialog - Each dialog.
 * @csspart lobby - What a room shows before its game.
 * @csspart ending - The panel at the end of a game.
 * @cssprop [--parlour-height=640px] - The element's height. By default it is never more than the window's.
 * @cssprop [--parlour-font=system-ui] - The font family.
 * @cssprop [--parlour-radius=14px] - The roundness of corners.
 * @cssprop --parlour-surface - The background of toolbar, status line and dialogs.
 * @cssprop --parlour-text - The colour of text on that surface.
 * @cssprop --parlour-accent - The colour of main buttons.
 * @cssprop --parlour-on-accent - The colour of text on main buttons.
 * @cssprop --parlour-focus - The colour of the focus ring.
 */
export abstract class ParlourElement<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends FramedElement {
  /** @internal */
  protected readonly frameStyles = [frameStyles];

  /** @internal */
  declare static readonly kind: ElementKind;

  /** Adds a language or changes messages, for all games. For pages that import no module. */
  static registerMessages = registerMessages;

  /**
   * Any text: the same seed gives the same game everywhere.
   * @attr
   */
  @option(anyText) seed: string | undefined;

  /**
   * One game a day for all visitors: by local date, or by that of the time zone it names.
   * @attr
   * @default false
   */
  @option(dailyOption) daily!: boolean | string;

  /**
   * With `daily`: the game of that past day, as `2027-01-05`.
   * @attr
   */
  @option(anyText) day: string | undefined;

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
   * The colours, unless the player chooses others.
   * @attr
   * @default 'auto'
   */
  @option(choice(THEMES), { definesGame: false }) theme!: Theme;

  /**
   * The sound, unless the player chooses another.
   * @attr
   * @default 'off'
   */
  @option(choice(SOUND_MODES), { definesGame: false }) sound!: SoundMode;

  /**
   * How much of the toolbar is shown: `minimal` keeps only the game's own buttons.
   * @attr
   * @default 'full'
   */
  @option(choice(CONTROLS), { definesGame: false }) controls!: Controls;

  /**
   * The address of the site's Parlour server, for leaderboards, progress on every device and rooms.
   * @attr
   */
  @option(anyText) server: string | undefined;

  /**
   * With `server`: the name that others see. Results are then sent without asking.
   * @attr player-name
   */
  @option(anyText, { definesGame: false }) playerName: string | undefined;

  /**
   * With `server`: the site's proof of who is signed in, a JSON Web Token.
   * @attr
   */
  @option(tokenText, { definesGame: false }) token: string | undefined;

  /**
   * With `server`: the id of the room to join.
   * @attr
   */
  @option(anyText) room: string | undefined;

  declare addEventListener: Listening<this, GameEventMap<Config, Move>, AddEventListenerOptions>;
  declare removeEventListener: Listening<this, GameEventMap<Config, Move>, EventListenerOptions>;

  readonly #visits: Visits = new Visits(this, (this.constructor as typeof ParlourElement).kind);

  constructor() {
    super();
    this.addController(this.#visits);
    this.addController(new FocusKeeper(this));
  }

  /** Settles when the game is restored and drawn, also after an attribute has changed it. */
  get ready(): Promise<void> {
    return this.#visits.ready();
  }

  /** Settles when everything so far has been written: with true if it is on disk. */
  get saved(): Promise<boolean> {
    return this.#visits.saved();
  }

  /** A copy of the game's state. Undefined until `ready`. */
  get state(): State | undefined {
    return (this.#visits.current && structuredClone(this.#match?.state ?? {})) as State | undefined;
  }

  /** The score of the current game. */
  get score(): number {
    return this.#match?.score ?? 0;
  }

  /** The game so far, as JSON that `verify` and `load` take. Undefined until `ready`. */
  get record(): GameRecord<Config, Move> | undefined {
    const visit = this.#visits.current;
    return (visit && (this.#match?.record ?? emptyRecord(visit.name))) as GameRecord<Config, Move>;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return !!this.#match?.paused;
  }

  /** The player's seat in a room, from 0. Undefined for a watcher, and outside a room. */
  get seat(): number | undefined {
    const seat = this.#visits.current?.play?.context.room?.seat;
    return seat === NO_SEAT ? undefined : seat;
  }

  /** The moves that the rules allow now. In a room, those of the player's seat. */
  legalMoves(): Move[] {
    const { match, room } = this.#visits.current?.play?.context ?? {};
    if (room) return jsonCopy(room.moves) as Move[];
    return (match?.rules.legalMoves(match.state) ?? []) as Move[];
  }

  /** Plays a move and gives the new state. Throws an error that says why if it is refused. */
  play(move: Move): State {
    playOf(this.#visits.require()).playMove(move);
    return this.state!;
  }

  /** Like `play`, but it works in a room too, and settles when the move is stored. */
  async send(move: Move): Promise<State> {
    await this.#settled.act((visit) => playOf(visit).send(move));
    return this.state!;
  }

  /** With `server`: opens a room for this game, and enters it. Friends join by the `url`. */
  async openRoom(): Promise<OpenedRoom> {
    let opened!: OpenedRoom;
    await this.#settled.act(async (visit) => (opened = await playOf(visit).openRoom()));
    await this.ready;
    return opened;
  }

  /** For whoever opened the room: gives the seats that must be filled to the computer, and starts. */
  startRoom(): Promise<void> {
    return this.#settled.act((visit) => playOf(visit).startRoom());
  }

  /** Takes the last move back, where the game allows that. Gives whether it did. */
  undo(): boolean {
    return !!this.#visits.require().play?.context.undo();
  }

  /** Plays again the move that was last taken back. Gives whether there was one. */
  redo(): boolean {
    return !!this.#visits.require().play?.context.redo();
  }

  /** Gives up the current game, without asking, and starts another. */
  newGame(): Promise<void> {
    return this.#settled.act((visit) => visit.play?.start());
  }

  /** Shows the game of a record in place of the current one. It stays out of the statistics. */
  async load(record: GameRecord): Promise<void> {
    checkRecord(record);
    const copy = jsonCopy(record);
    await this.#settled.act((visit) => playOf(visit).load(copy));
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    this.#match?.setPaused(true);
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#match?.setPaused(false);
  }

  /** All that this player has stored on this site, for every game, as JSON. */
  exportData(): Promise<PlayerData> {
    return this.#settled.transfer((transfer, player) => transfer.exportData(player));
  }

  /** Replaces the stored data of each game in an export, or with `merge` adds to it. A bad one is refused and changes nothing. */
  importData(data: ImportSource, options?: ImportOptions): Promise<void> {
    return this.#settled.replaceData((transfer, player) =>
      transfer.importData(player, data, options),
    );
  }

  /** Deletes this player's saves, statistics and settings for this element's games. */
  clearData(): Promise<void> {
    const { tag } = (this.constructor as typeof ParlourElement).kind;
    return this.#settled.replaceData((transfer, player) => transfer.clearData(player, tag));
  }

  /** @internal */
  reopen(): void {
    this.#visits.reopen();
  }

  /** @internal */
  complain(message: string): void {
    this.#visits.complain(message);
  }

  /** @internal */
  say(text: string): void {
    this.#visits.current?.say(text);
  }

  protected override render(): unknown {
    return this.#visits.render();
  }

  /** @internal */
  protected get currentGame(): Game | undefined {
    return this.#visits.current?.play?.game;
  }

  get #match(): Match | undefined {
    return this.#visits.current?.play?.match;
  }

  /** Lit applies a `storageKey` that was set before the element was defined only in its first update. */
  get #settled(): Visits {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    return this.#visits;
  }
}

// A view that has measured itself draws again at once.
ParlourElement.disableWarning?.('change-in-update');

function playOf({ play }: Visit): Play {
  return play ?? refuseMove('No game is showing.');
}

/** What a screen that is no game has for a record. */
function emptyRecord(game: string): GameRecord {
  return { version: RECORD_VERSION, game, rulesVersion: 1, config: {}, seed: '', moves: [] };
}

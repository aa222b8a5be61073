import { render } from 'lit';
import { messageOf, ParlourError } from '../core/errors.js';
import type { GameRecord } from '../core/record.js';
import type { AnyMove } from '../core/rules.js';
import { adoptStyles } from './css.js';
import { dailyOption } from './daily-option.js';
import './events.js';
import type { Game } from './game.js';
import { anyText, choice, option, toggle, type OptionHost } from './options.js';
import type { Session } from './session.js';
import { CONTROLS, SOUND_MODES, THEMES } from './settings.js';
import type { Controls, SoundMode, Theme } from './settings.js';
import { Shell } from './shell.js';
import { memoryBackend } from './storage/table.js';
import type { ImportSource, PlayerData } from './storage/transfer.js';
import { languageOf, registerMessages } from './translation.js';
import { UpdatingElement } from './updating-element.js';
import { keepFocus } from './view/focus.js';
import { renderFrame } from './view/frame.js';
import { frameStyles } from './view/styles.js';

/**
 * What all Parlour elements share.
 *
 * @attr {string} lang - The language of the texts. Default: the page's.
 * @fires {CustomEvent<GameDetail>} game-ready - The game is restored and drawn.
 * @fires {CustomEvent<GameDetail>} game-start - A new game has begun. Not sent for a resumed one.
 * @fires {CustomEvent<GameDetails['game-move']>} game-move - A move was made or taken back.
 * @fires {CustomEvent<GameDetails['game-score']>} game-score - The score changed by `delta`, for a `reason`.
 * @fires {CustomEvent<GameDetails['game-end']>} game-end - The game is over. Sent once, with its `outcome` and `record`.
 * @fires {CustomEvent<GameDetail>} game-pause - The game was paused.
 * @fires {CustomEvent<GameDetail>} game-resume - The game goes on after a pause.
 * @fires {CustomEvent<GameDetails['game-error']>} game-error - Something went wrong: see `code` and `message`.
 * @slot start - Shown below the board until the first move, in place of the goal.
 * @slot end - Shown in the panel at the end of a game.
 * @csspart frame - The whole game.
 * @csspart toolbar - The bar at the top.
 * @csspart title - The game's name.
 * @csspart button - Each button of the toolbar.
 * @csspart banner - The line that names a daily game or a friend's.
 * @csspart stage - The area of play.
 * @csspart status - The line below the board.
 * @csspart dialog - Each dialog.
 * @csspart ending - The panel at the end of a game.
 * @cssprop [--parlour-height=640px] - The element's height.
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
>
  extends UpdatingElement
  implements OptionHost
{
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

  /** The element's tag in this package. Stored data goes by it. */
  protected abstract readonly tag: string;

  #shown: Shell | undefined;
  #latest: Shell | undefined;
  #opening: Promise<void> | undefined;
  #mustOpen = true;
  #carried: Session | undefined;
  #adopted: string[] | undefined;
  readonly #complaints: string[] = [];
  readonly #memory = memoryBackend();

  protected abstract createGame(shell: Shell): Game | Promise<Game>;

  protected loadLanguages?(): Promise<{ loadLanguage(tag: string): Promise<void> }>;

  /** Settles when the game is restored and drawn, also after an attribute has changed it. */
  get ready(): Promise<void> {
    return (async () => {
      let awaited;
      do {
        await this.updateComplete;
        await (awaited = this.#opening);
      } while (awaited !== this.#opening || this.#mustOpen);
    })();
  }

  /** Settles when everything so far has been written: with true if it is on disk. */
  get saved(): Promise<boolean> {
    return this.ready.then(async () => {
      await this.#shown?.keeping;
      this.#shown?.keeper?.flush();
      await this.#shown?.counting;
      const store = this.#shown?.store;
      let awaited;
      while (awaited !== store?.settled) await (awaited = store?.settled);
      return !!(await awaited) && !!this.#shown?.keeper;
    });
  }

  /** A copy of the game's state. Undefined until `ready`. */
  get state(): State | undefined {
    return structuredClone(this.#playing?.session.state) as State | undefined;
  }

  /** The score of the current game. */
  get score(): number {
    return this.#playing?.session.score ?? 0;
  }

  /** The game so far, as JSON that `verify` and `load` take. Undefined until `ready`. */
  get record(): GameRecord<Config, Move> | undefined {
    return this.#playing?.session.record as GameRecord<Config, Move> | undefined;
  }

  /** Whether the game is paused. */
  get paused(): boolean {
    return !!this.#playing?.paused;
  }

  /** The moves that the rules allow now. */
  legalMoves(): Move[] {
    const shell = this.#playing;
    return (shell?.game.rules.legalMoves(shell.session.state) ?? []) as Move[];
  }

  /** Plays a move and gives the new state. Throws an error that says why if it is refused. */
  play(move: Move): State {
    this.#require().flow.play(move);
    return this.state!;
  }

  /** Takes the last move back, where the game allows that. Gives whether it did. */
  undo(): boolean {
    return this.#require().game.undo();
  }

  /** Gives up the current game, without asking, and starts another. */
  async newGame(): Promise<void> {
    if (!this.#playing) await this.ready;
    await this.#require().flow.start();
  }

  /** Shows the game of a record in place of the current one. It stays out of the statistics. */
  async load(record: GameRecord<Config, Move>): Promise<void> {
    const [{ loadRecord }] = await Promise.all([import('./load-record.js'), this.ready]);
    await loadRecord(this.#require(), record);
    await this.updateComplete;
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    this.#playing?.flow.setPaused(true);
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#playing?.flow.setPaused(false);
  }

  /** All that this player has stored on this site, for every game, as JSON. */
  async exportData(): Promise<PlayerData> {
    return (await this.#transfer()).exportData(this.#shown!);
  }

  /** Replaces the stored data of each game in an export. A bad one is refused and changes nothing. */
  async importData(data: ImportSource): Promise<void> {
    await (await this.#transfer()).importData(this.#shown!, data);
    await this.#afterTransfer();
  }

  /** Deletes this player's saves, statistics and settings for this element's games. */
  async clearData(): Promise<void> {
    await (await this.#transfer()).clearData(this.#shown!);
    await this.#afterTransfer();
  }

  /**
   * Opens the game anew, going on with `carried` unless another game is stored.
   * @internal
   */
  reopen(carried?: Session): void {
    this.#mustOpen = true;
    this.#carried = carried;
    this.requestUpdate();
  }

  /** @internal */
  optionChanged(definesGame: boolean, complaint?: string): void {
    if (complaint) this.#complaints.push(complaint);
    if (definesGame) this.reopen();
    else this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adopt(this.#adopted ?? []);
    this.#shown?.connect();
  }

  disconnectedCallback(): void {
    this.#shown?.disconnect();
  }

  protected update(): void {
    if (this.#mustOpen) this.#opening = this.#open();
    const shell = this.#shown;
    if (!shell || shell.disposed) return;
    void this.#speak(shell);
    this.#adopt(shell.styles);
    const restoreFocus = keepFocus(shell.root);
    render(renderFrame(shell), shell.root);
    if (!shell.failure) {
      shell.game.updated();
      shell.effects?.updated?.();
    }
    restoreFocus();
    for (const message of this.#complaints.splice(0)) {
      console.warn(`<${this.localName}>: ${message}`);
      shell.emit('game-error', { code: 'bad-attribute', message });
    }
  }

  /** Follows the nearest `lang`. If its texts fail to load, the game goes on in English. */
  async #speak(shell: Shell): Promise<void> {
    const language = languageOf(this);
    if (language === shell.language) return;
    shell.language = language;
    if (/^en\b/.test(language)) return;
    await shell.attempt(async () => (await this.loadLanguages?.())?.loadLanguage(language));
  }

  #adopt(styles: string[]): void {
    if (styles !== this.#adopted) adoptStyles(this.shadowRoot!, [frameStyles, ...styles]);
    this.#adopted = styles;
  }

  get #playing(): Shell | undefined {
    const shell = this.#shown;
    return shell && !shell.disposed && !shell.failure && !this.#mustOpen ? shell : undefined;
  }

  #require(): Shell {
    if (this.#playing) return this.#playing;
    throw new ParlourError('not-ready', this.#shown?.failure || 'Await `ready` first.');
  }

  async #transfer(): Promise<typeof import('./storage/transfer.js')> {
    return (await Promise.all([import('./storage/transfer.js'), this.saved]))[0];
  }

  async #afterTransfer(): Promise<void> {
    this.reopen();
    await this.ready;
  }

  async #open(): Promise<void> {
    this.#mustOpen = false;
    this.#latest?.dispose();
    const shell = (this.#latest = new Shell(this, this.tag));
    let isNew = false;
    let failure: unknown;
    try {
      const [game] = await Promise.all([this.createGame(shell), this.#speak(shell)]);
      isNew = await shell.open(game, this.persist ? undefined : this.#memory, this.#carried);
    } catch (error) {
      failure = error;
      shell.failure = messageOf(error);
    }
    if (shell.disposed) return;
    this.#shown = shell;
    if (this.isConnected) shell.connect();
    this.requestUpdate();
    await this.updateComplete;
    if (failure) {
      const code = failure instanceof ParlourError ? failure.code : 'load-failed';
      return shell.emit('game-error', { code, message: shell.failure });
    }
    shell.emit('game-ready');
    if (isNew) shell.emit('game-start');
    shell.withKeeper((keeper) => keeper.flush());
  }
}

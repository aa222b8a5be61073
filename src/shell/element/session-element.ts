import type { PropertyValues } from 'lit';
import { ParlourError } from '../../core/errors.js';
import {
  CONTROLS,
  SOUND_MODES,
  THEMES,
  type Controls,
  type SoundMode,
  type Theme,
} from '../contract/settings.js';
import { LocalSource } from '../play/local-source.js';
import type { MatchSource, Play } from '../play/play.js';
import type { ElementKind, SessionHost } from '../session/host.js';
import { Session } from '../session/session.js';
import { pathOf, type Player } from '../storage/keys.js';
import { playerOf } from '../storage/player.js';
import type { ImportOptions, ImportSource, PlayerData } from '../storage/player-data.js';
import { memoryBackend } from '../storage/table.js';
import { registerMessages } from '../text/translation.js';
import { FocusKeeper } from '../view/focus.js';
import { frameStyles } from '../view/styles.js';
import { dailyOption } from './daily-option.js';
import { FramedElement } from './framed-element.js';
import { anyText, choice, option, toggle } from './options.js';

type Transfer<Result> = (
  transfer: typeof import('../storage/transfer.js'),
  player: Player,
) => Promise<Result>;

function isSamePlayer(one: Player, other: Player): boolean {
  return pathOf(one) === pathOf(other) && one.memory === other.memory;
}

/** Opens a new session whenever something that defines the game has changed. */
export abstract class SessionElement extends FramedElement {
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

  readonly #memory = memoryBackend();
  readonly #complaints: string[] = [];
  #session: Session | undefined;
  #opening: Promise<void> | undefined;
  #mustOpen = true;
  #renewals = Promise.resolve();
  #transfers: Promise<unknown> = Promise.resolve();

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  /** Settles when the game is restored and drawn, also after an attribute has changed it. */
  get ready(): Promise<void> {
    return this.#whenReady();
  }

  /** Settles when everything so far has been written: with true if it is on disk. */
  get saved(): Promise<boolean> {
    return this.#whenSaved();
  }

  /** All that this player has stored on this site, for every game, as JSON. */
  exportData(): Promise<PlayerData> {
    return this.#transfer((transfer, player) => transfer.exportData(player));
  }

  /** Replaces the stored data of each game in an export, or with `merge` adds to it. A bad one is refused and changes nothing. */
  importData(data: ImportSource, options?: ImportOptions): Promise<void> {
    return this.#replaceData((transfer, player) => transfer.importData(player, data, options));
  }

  /** Deletes this player's saves, statistics and settings for this element's games. */
  clearData(): Promise<void> {
    return this.#replaceData((transfer, player) => transfer.clearData(player, this.#kind.tag));
  }

  /** @internal */
  reopen(): void {
    this.#mustOpen = true;
    this.requestUpdate();
  }

  /** @internal */
  renew(): Promise<void> {
    return (this.#renewals = this.#renewals.then(() => this.#renew()));
  }

  /** @internal The host hears of it once the game is drawn. */
  complain(message: string): void {
    this.#complaints.push(message);
    this.requestUpdate();
  }

  /** @internal */
  say(text: string): void {
    this.currentSession?.voice.say(text);
  }

  /** @internal */
  findSource(play: Play): MatchSource | Promise<MatchSource> {
    return new LocalSource(play, this);
  }

  /** @internal */
  requestBoard(): void {
    super.requestUpdate();
  }

  /** @internal Lit calls it before this class has its fields. */
  override requestUpdate(...change: Parameters<FramedElement['requestUpdate']>): void {
    if (#session in this) this.#session?.hostChanged();
    super.requestUpdate(...change);
  }

  /** @internal The session that is showing, unless it is about to give way. */
  protected get currentSession(): Session | undefined {
    return !this.#mustOpen && this.#session?.isOpen ? this.#session : undefined;
  }

  /** @internal */
  protected requireSession(): Session {
    if (this.currentSession) return this.currentSession;
    throw new ParlourError('not-ready', this.#session?.failure || 'Await `ready` first.');
  }

  /** @internal Acts for the present player. If another has come before the game is ready, it does so out of sight. */
  protected async inSession(work: (session: Session) => unknown): Promise<void> {
    const player = this.#settledPlayer();
    if (!this.currentSession) await this.ready;
    if (isSamePlayer(player, this.#player)) {
      await work(this.requireSession());
    } else {
      const unseen = this.#newSession(player);
      unseen.dispose();
      await unseen.open();
      await work(unseen);
      await unseen.saved;
    }
    await this.updateComplete;
  }

  /** @internal */
  protected override willUpdate(): void {
    if (!this.#mustOpen) return;
    this.#mustOpen = false;
    this.#opening = this.#changeTo(this.#newSession(this.#player)).open();
  }

  /** @internal */
  protected override render(): unknown {
    return this.#session!.render();
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    this.#session!.drawing.commitBoard();
  }

  /** @internal */
  protected override updated(): void {
    const { isOpen, failure, emit } = this.#session!;
    for (const message of isOpen || failure ? this.#complaints.splice(0) : []) {
      console.warn(`<${this.localName}>: ${message}`);
      emit('game-error', { code: 'bad-attribute', message });
    }
  }

  get #kind(): ElementKind {
    return (this.constructor as typeof SessionElement).kind;
  }

  get #player(): Player {
    return { ...playerOf(this), memory: this.persist ? undefined : this.#memory };
  }

  /** Lit applies a `storageKey` that was set before the element was defined only in its first update. */
  #settledPlayer(): Player {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    return this.#player;
  }

  #newSession(player: Player): Session {
    return new Session(this satisfies SessionHost, this.#kind, player);
  }

  #changeTo(session: Session): Session {
    if (this.#session) this.removeController(this.#session);
    this.#session?.dispose();
    this.addController((this.#session = session));
    return session;
  }

  /** A move in the meantime keeps the present session. */
  async #renew(): Promise<void> {
    const present = this.currentSession;
    if (!present) return;
    const [state, next] = [present.playing?.match.state, this.#newSession(present.player)];
    void present.saved;
    await next.load();
    if (present !== this.currentSession || state !== present.playing?.match.state) next.dispose();
    else await (this.#opening = this.#changeTo(next).show());
  }

  async #whenReady(): Promise<void> {
    let awaited;
    do {
      while (!(await this.updateComplete));
      await (awaited = this.#opening);
    } while (awaited !== this.#opening || this.#mustOpen);
  }

  async #whenSaved(): Promise<boolean> {
    const session = this.currentSession;
    await this.#transfers.catch(() => undefined);
    if (session && !session.isDisposed) return session.saved;
    const earlier = session && !isSamePlayer(session.player, this.#player) && session;
    await this.ready;
    return (earlier || this.#session!).saved;
  }

  /** Works on the data of the present player, after what has been asked for before. */
  #transfer<Result>(work: Transfer<Result>): Promise<Result> {
    const player = this.#settledPlayer();
    void this.currentSession?.saved;
    const run = async (): Promise<Result> => work(await import('../storage/transfer.js'), player);
    return (this.#transfers = this.#transfers.then(run, run));
  }

  /** For work that changes the data: the game is then read anew. */
  async #replaceData(work: Transfer<void>): Promise<void> {
    await this.#transfer(async (transfer, player) => {
      await work(transfer, player);
      if (isSamePlayer(player, this.#player)) this.reopen();
    });
    await this.ready;
  }
}

// A view that has measured itself draws again at once.
SessionElement.disableWarning?.('change-in-update');

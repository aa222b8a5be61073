import type { CSSResult, ReactiveController } from 'lit';
import { codeOfError, messageOf, type ErrorCode } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../contract/action.js';
import type { CommonDialog, GameContext, ScreenContext, Sound } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { Emit } from '../contract/events.js';
import type { ElementScreen } from '../contract/screen.js';
import type { CommonSettings } from '../contract/settings.js';
import type { DialogStack } from '../dialogs/dialog-stack.js';
import { isOutdated } from '../page/outdated.js';
import { Play, type PlayContext } from '../play/play.js';
import { lateSound } from '../sound/late-sound.js';
import { carryOverDocuments } from '../storage/earlier-formats.js';
import type { Player } from '../storage/keys.js';
import { Store, type StorageProblem } from '../storage/store.js';
import { patched } from '../storage/writes.js';
import { messages } from '../text/messages.js';
import {
  formatNumber,
  languageOf,
  translate,
  type MessageTable,
  type Translate,
} from '../text/translation.js';
import { loadLanguage } from '../text/translations.js';
import { actionsOf } from './actions.js';
import { Drawing, type Drawn } from './drawing.js';
import type { ElementKind, SessionHost } from './host.js';
import { LateParts } from './late-parts.js';
import { StatusLine } from './voice.js';

/** A quicker opening shows no sign of loading, which would only flicker. */
const LOADING_SIGN_MS = 500;

const toldOfNoStorage = new WeakSet<Element>();

/** One opening of an element, for one player. It is the `context` of the screen that it shows. */
export class Session implements PlayContext, Drawn, ReactiveController {
  readonly root = this.host.shadowRoot!;
  readonly voice: StatusLine = new StatusLine({
    root: () => (this.isDisposed ? null : this.root),
    changed: () => void this.requestUpdate(),
    reported: (code, message) => this.emit('game-error', { code, message }),
  });
  readonly sound: Sound = lateSound(this, () => this.#play?.presenter.sounds);
  readonly drawing: Drawing = new Drawing(this);
  readonly #lateParts = new LateParts(this.voice, () => this.#noticeOfMissingPart());
  /** The `game` of its events. */
  name = this.kind.tag;
  language = 'en';
  store!: Store;
  screen!: ElementScreen;
  dialogs: DialogStack | undefined;
  isLoading = false;
  isOpen = false;
  /** Why it could not be opened. */
  failure = '';
  /** Whether the element has gone on to another session. */
  isDisposed = false;
  #failureCode: ErrorCode | undefined;
  #isNew: boolean | undefined;
  #play: Play | undefined;
  #connection: AbortController | undefined;
  #chosen: object = {};
  #settings: CommonSettings | undefined;
  /** Those of the last drawing, for as long as nothing has asked for another. */
  #drawnActions: Action[] | undefined;

  constructor(
    readonly host: SessionHost,
    readonly kind: ElementKind,
    readonly player: Player,
  ) {}

  /** Undefined until it is open, and for a screen that is no game. */
  get playing(): Play | undefined {
    return this.isOpen ? this.#play : undefined;
  }

  get saved(): Promise<boolean> {
    this.playing?.tell('flush');
    return this.store?.saved ?? Promise.resolve(false);
  }

  /** Settles when the screen or the failure is drawn, and the host has been told. */
  async open(): Promise<void> {
    const timer = setTimeout(() => {
      this.isLoading = true;
      void this.requestUpdate();
    }, LOADING_SIGN_MS);
    await this.load();
    clearTimeout(timer);
    this.#connectScreen();
    await this.show();
  }

  /** The first half of opening, which leaves the element as it is. */
  async load(): Promise<void> {
    try {
      [this.#isNew] = await Promise.all([this.#openScreen(), this.#followLanguage()]);
      this.isOpen = true;
    } catch (error) {
      [this.#failureCode, this.failure] = [codeOfError(error, 'load-failed'), messageOf(error)];
    }
  }

  async show(): Promise<void> {
    await this.requestUpdate();
    if (this.#failureCode)
      this.emit('game-error', { code: this.#failureCode, message: this.failure });
    else this.#welcome();
  }

  dispose(): void {
    this.isDisposed = true;
    this.hostDisconnected();
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    this.#lateParts.connected(signal);
    addEventListener('online', () => this.failure && this.reopen(), { signal });
    this.#connectScreen();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.abort();
  }

  /** The element's attributes, its language or its place on the page may be others. */
  hostChanged(): void {
    this.#settings = this.#drawnActions = undefined;
    this.drawing.outdate();
  }

  render(): unknown {
    if (this.drawing.isOutdated) void this.#followLanguage();
    if (this.isOpen) this.#drawnActions = actionsOf(this, this.screen, this.#play, this.host.sound);
    return this.drawing.render();
  }

  hostUpdated(): void {
    if (!this.isOpen) return;
    this.screen.updated?.();
    this.#play?.tell('updated');
  }

  /** The host hears of a lack of storage once for an element, and of a failure once until it is dismissed. */
  warn(problem: StorageProblem): void {
    const notice = this.text(problem);
    const isKnown = problem === 'storage-unavailable' && toldOfNoStorage.has(this.host);
    if (problem === 'storage-unavailable') toldOfNoStorage.add(this.host);
    if (isKnown) this.voice.warn(notice);
    else if (this.voice.notice !== notice) this.voice.report(problem, notice, notice);
  }

  readonly emit: Emit = (type, extra) => {
    if (this.isDisposed) return;
    const usual = this.playing?.detail ?? { game: this.name, score: 0, practice: false };
    const detail = { ...usual, ...extra };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  // What every screen may ask. These are bound, since screens take the context apart.

  get connection(): AbortSignal | undefined {
    return this.#connection?.signal;
  }

  get settings(): CommonSettings {
    const { theme, sound } = this.host;
    return (this.#settings ??= {
      ...{ theme, sound, volume: 70, animation: true, keys: {} },
      ...this.screen.defaults,
      ...this.#chosen,
    });
  }

  get actions(): Action[] {
    return this.#drawnActions ?? actionsOf(this, this.screen, this.#play, this.host.sound);
  }

  get hasDialog(): boolean {
    return !!this.dialogs?.isOpen;
  }

  readonly translator =
    <Key extends string>(table: MessageTable<Key>): Translate<Key> =>
    (key, values) =>
      translate(this.language, table, key, values);
  readonly text = this.translator(messages);
  readonly number = (value: number): string => formatNumber(this.language, value);
  readonly addStyles = (...styles: CSSResult[]): void => this.drawing.addStyles(styles);
  readonly attempt: ScreenContext['attempt'] = (work) => this.#lateParts.attempt(work);
  readonly insist: ScreenContext['insist'] = (load) => this.#lateParts.insist(load);
  readonly complain = (message: string): void => this.host.complain(message);
  readonly reopen = (): void => void (this.isDisposed || this.host.reopen());
  readonly renew = async (): Promise<void> => (this.isDisposed ? undefined : this.host.renew());

  readonly requestUpdate = (): Promise<unknown> => {
    this.#drawnActions = undefined;
    this.host.requestBoard();
    return this.host.updateComplete;
  };

  readonly changeSettings = (changes: object): void => {
    this.#choose(patched(this.#chosen, changes));
    const marked = Object.entries(changes).map(([name, value]) => [name, value ?? null]);
    this.store.patch('settings', Object.fromEntries(marked));
    this.host.requestUpdate();
  };

  readonly showDialog = async (wanted: CommonDialog | (() => Promise<Dialog>)): Promise<void> => {
    const [{ screen, host: data }, play] = [this, this.#play];
    play?.interrupt();
    await this.attempt(async () => {
      const late = await import('../dialogs/common.js');
      const dialog = await (typeof wanted === 'string'
        ? late.commonDialogs[wanted]({
            context: this,
            play,
            data,
            panels: await screen.loadPanels(),
          })
        : wanted());
      await (this.dialogs ??= new late.DialogStack(this)).open(dialog, screen.title);
    });
  };

  // What a game may ask as well.

  get match(): Match {
    return this.#play!.match;
  }

  get state(): unknown {
    return this.#play!.state;
  }

  get isReplaying(): boolean {
    return !!this.#play!.replay;
  }

  get interactive(): boolean {
    return !this.#play || (this.#play.isLive && !this.#play.source.isCovered);
  }

  get occasion(): GameContext['occasion'] {
    return this.room ? 'room' : this.#play?.occasion?.kind;
  }

  get room(): GameContext['room'] {
    return this.#play?.room;
  }

  get stake(): number | undefined {
    return this.#play!.resignation === 'finished' ? undefined : this.#play!.daily?.stake;
  }

  get elapsed(): number {
    return this.#play!.clock.elapsed;
  }

  get saveName(): string {
    return this.#play!.saveName;
  }

  readonly play = (move: AnyMove): boolean => !!this.connection && this.#play!.tryMove(move);
  readonly undo = (): boolean => !!this.#play?.isLive && this.match.undo();
  readonly redo = (): boolean => !!this.#play?.isLive && this.match.redo();
  readonly interrupt = (): void => this.#play!.interrupt();
  readonly mayLeave = (): Promise<boolean> => this.#play!.mayLeave();
  readonly start: GameContext['start'] = (config, seed) =>
    this.attempt(async () => this.#play!.source.start?.(config, seed));

  readonly replace = (match: Match): void => this.#play!.show(match, 'placed');

  /** Gives whether it shows a new game. */
  async #openScreen(): Promise<boolean | undefined> {
    const { host, kind, reopen, complain } = this;
    const openStore = (name: string): Promise<Store> => this.#openStore(name);
    const showing = await kind.choose(host as never, { host, reopen, complain, openStore });
    this.name = showing.name;
    this.store = await openStore(showing.name);
    const game = showing.game?.(this as never);
    const play = (this.#play = game && new Play(this, game, kind.tag));
    this.screen = game ?? showing.screen!(this as never);
    if (play) play.source = await host.findSource(play);
    this.#choose((await this.store.read('settings')) ?? {});
    await this.screen.prepare?.();
    const isNew = await play?.source.open();
    this.addStyles(...this.screen.styles);
    return isNew;
  }

  async #openStore(name: string): Promise<Store> {
    const store = new Store(this.player, `${this.kind.tag}/${name}/`, this);
    await store.open();
    await carryOverDocuments(store, this.host);
    return store;
  }

  #choose(settings: object): void {
    this.#chosen = settings;
    this.#settings = undefined;
  }

  #connectScreen(): void {
    const signal = this.connection;
    if (!signal || !this.isOpen) return;
    this.drawing.connected(signal);
    this.store.connected(signal);
    this.screen.connected?.(signal);
    this.#play?.connected(signal);
  }

  /** Comes after the first drawing, and loads what was not needed for it. */
  #welcome(): void {
    const play = this.#play;
    const first = play?.match;
    void play?.presenter.loadEffects();
    void play?.ending.load();
    if (play) this.host.playShown?.(play);
    this.emit('game-ready');
    if (this.#isNew && play?.match === first) this.emit('game-start');
  }

  /** Follows the nearest `lang`. Until its texts have come, the game is in English. */
  #followLanguage(): Promise<unknown> | undefined {
    const language = languageOf(this.host);
    if (language === this.language) return undefined;
    this.language = language;
    return new Promise((settle) => {
      void this.insist(() =>
        loadLanguage(this.kind.translations, language).finally(() => settle(undefined)),
      );
    });
  }

  #noticeOfMissingPart(): string {
    if (!isOutdated()) return this.text('load-failed');
    return this.text((this.store?.isPersistent ?? true) ? 'outdated' : 'outdatedUnsaved');
  }
}

import type { TemplateResult } from 'lit';
import type { Styles } from './css.js';
import { messageOf, ParlourError } from '../core/errors.js';
import { fingerprint } from '../core/hash.js';
import type { Action } from './actions.js';
import { commonActions } from './common-actions.js';
import type { Dialog } from './dialogs/dialog.js';
import type { ParlourElement } from './element.js';
import type { GameDetails } from './events.js';
import { Flow } from './flow.js';
import type { Change, Effects, Game } from './game.js';
import type { Keeper } from './keeper.js';
import { Keyboard } from './keyboard.js';
import { messages } from './messages.js';
import type { Occasion } from './occasions/occasion.js';
import { Session } from './session.js';
import type { CommonSettings } from './settings.js';
import type { Sound } from './sound/sound.js';
import { readHead, readMoves } from './storage/saves.js';
import { playerPrefix, Store, type StorageProblem } from './storage/store.js';
import type { Backend } from './storage/table.js';
import { formatNumber, translate, type MessageTable, type Translate } from './translation.js';

/** A part of the frame that code loaded later draws. */
export interface Layer {
  render(): TemplateResult;
}

export interface Replay extends Layer {
  readonly state: unknown;
  close(): void;
}

let keeperModule: Promise<typeof import('./keeper.js') | undefined> | undefined;
const toldOfNoStorage = new WeakSet<Element>();

/** Everything that a game needs around it, for one opening of an element. */
export class Shell {
  game!: Game;
  store!: Store;
  flow!: Flow;
  /** The start of this game's keys in the storage. */
  prefix = '';
  /** The document that holds the game in progress, and its revision when it was read. */
  saveName = '';
  revision: string | undefined;
  keeper: Keeper | undefined;
  /** Settles when the keeper has arrived, or has failed to. */
  keeping: Promise<unknown> | undefined;
  /** Set for a daily game, and for one from a friend's link. */
  occasion: Occasion | undefined;
  replay: Replay | undefined;
  effects: Effects | undefined;
  /** Settles when the latest ending has been counted. */
  counting: Promise<unknown> | undefined;
  ending: Layer | undefined;
  dialogs: Layer[] = [];
  /** Why the game could not be opened. */
  failure = '';
  /** The line below the board, and a warning that stands in its place. */
  status = '';
  notice = '';
  /** What a screen reader hears. As a node, it changes without a render. */
  readonly announcement = new Text();
  language = 'en';
  disposed = false;
  styles: Styles[] = [];
  sound: Pick<Sound, 'play'> & Partial<Pick<Sound, 'output'>> = {
    play: (effect) => this.withKeeper(() => this.sound.play(effect)),
  };
  readonly keyboard = new Keyboard(this);
  readonly text = this.translator(messages);
  #chosen: Partial<CommonSettings> = {};
  #connection: AbortController | undefined;
  #unspoken: string[] = [];
  #effectsLoad: Promise<Effects | undefined> | undefined;

  constructor(
    readonly element: ParlourElement,
    /** The element's tag in this package, whatever name a host has given it. */
    readonly tag: string,
  ) {}

  get root(): ShadowRoot {
    return this.element.shadowRoot!;
  }

  get session(): Session {
    return this.flow?.session;
  }

  get state(): unknown {
    return this.replay?.state ?? this.session.state;
  }

  get paused(): boolean {
    return this.flow.paused;
  }

  get connected(): boolean {
    return !!this.#connection;
  }

  /** Whether the player can move now. */
  get interactive(): boolean {
    return !this.paused && !this.replay && !this.disposed;
  }

  get settings(): CommonSettings {
    const { theme, sound } = this.element;
    const common = { theme, sound, volume: 70, animation: true, keys: {} };
    return { ...common, ...this.game?.defaults, ...this.#chosen };
  }

  get actions(): Action[] {
    return [...this.game.actions, ...commonActions(this)].map((action) =>
      this.interactive || action.anytime ? action : { ...action, disabled: true },
    );
  }

  /** Loads the game with its settings and save. Gives true if it had to start a new one. */
  async open(game: Game, backend?: Backend, carried?: Session): Promise<boolean> {
    const { element } = this;
    this.game = game;
    this.prefix = `${playerPrefix(element.storageKey)}${this.tag}/${game.rules.game}/`;
    this.store = new Store(this.prefix, (problem) => this.#warn(problem), backend);
    this.#chosen = (await this.store.read('settings')) ?? {};
    await game.prepare();
    if (!game.isMenu && (element.daily || location.search.includes(`parlour-${this.tag}`))) {
      this.occasion = await (await import('./occasions/occasion.js')).findOccasion(this);
    }
    this.saveName = `save-${fingerprint([game.slot, element.seed?.toLowerCase(), this.occasion?.slot])}`;
    this.flow = new Flow(this);
    const stored = (await this.#readSave()) ?? carried;
    const isNew = !stored || !!this.occasion?.isOutdated(stored);
    const session = isNew ? await this.flow.create() : stored;
    this.addStyles(...game.styles);
    if (session === carried) this.flow.replace(session);
    else this.flow.show(session);
    return isNew && !game.isMenu;
  }

  connect(): void {
    if (this.connected || this.failure || this.disposed) return;
    this.#connection = new AbortController();
    for (const sign of ['pointerover', 'focusin', 'dragenter']) {
      this.element.addEventListener(sign, () => void this.loadEffects(), this.#connection);
    }
    this.keeper?.connected(this.#connection.signal);
    this.game.connected(this.#connection.signal);
    this.effects?.connected?.(this.#connection.signal);
    this.requestUpdate();
  }

  disconnect(): void {
    const connection = this.#connection;
    if (!connection) return;
    this.#connection = undefined;
    this.replay?.close();
    this.dialogs = [];
    this.keyboard.releaseAll();
    connection.abort();
  }

  dispose(): void {
    this.disconnect();
    this.disposed = true;
  }

  requestUpdate(): void {
    this.element.requestUpdate();
  }

  addStyles(...styles: Styles[]): void {
    this.styles = [...new Set([...this.styles, ...styles])];
  }

  emit<Type extends keyof GameDetails>(type: Type, extra?: Partial<GameDetails[Type]>): void {
    if (this.disposed) return;
    const game = this.game?.rules.game ?? this.tag;
    const detail = { game, score: this.flow?.session?.score ?? 0, ...extra };
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  translator<Key extends string>(table: MessageTable<Key>): Translate<Key> {
    return (key, values) => translate(this.language, table, key, values);
  }

  number(value: number): string {
    return formatNumber(this.language, value);
  }

  /** Shows a line below the board, and announces it. */
  say(text: string): void {
    this.status = text;
    this.announce(text);
    this.requestUpdate();
  }

  /** Tells a screen reader. What is announced within one task is read together. */
  announce(text: string): void {
    if (this.#unspoken.push(text) > 1) return;
    queueMicrotask(() => {
      const spoken = this.#unspoken.splice(0).join(' ');
      // A live region says nothing if its text stays the same.
      this.announcement.data = spoken === this.announcement.data ? `${spoken}\u00a0` : spoken;
    });
  }

  /** Tells the player and the host page of a problem that does not end the game. */
  report(code: string, message: string, notice = message): void {
    this.notice = notice;
    this.announce(notice);
    this.requestUpdate();
    this.emit('game-error', { code, message });
  }

  /** Runs work that may fail, such as loading a late part, and reports it if it does. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof ParlourError) this.report(error.code, error.message);
      else this.report('load-failed', messageOf(error), this.text('load-failed'));
      return undefined;
    }
  }

  /** Stores the player's choices. A value of undefined goes back to the default. */
  changeSettings(changes: object): void {
    const merge = (chosen?: object): object =>
      JSON.parse(JSON.stringify({ ...chosen, ...changes }));
    this.#chosen = merge(this.#chosen);
    void this.store.update('settings', merge);
    this.requestUpdate();
  }

  /** Loads and opens a dialog. Settles when it has closed. */
  async showDialog(load: () => Promise<Dialog>): Promise<void> {
    this.flow.interrupt();
    await this.attempt(async () => {
      const [{ openDialog }, dialog] = await Promise.all([import('./dialogs/dialog.js'), load()]);
      await openDialog(this, dialog);
    });
  }

  /** Counts and shows the result. For a game that has `justEnded`, that waits for the board's last animation. */
  showEnding(justEnded = false): void {
    const { session } = this;
    this.counting = this.attempt(async () => {
      const [{ conclude }, panels] = await Promise.all([
        import('./dialogs/conclude.js'),
        this.game.loadPanels(),
      ]);
      await conclude(this, panels, session, justEnded);
    });
  }

  loadEffects(): Promise<Effects | undefined> {
    return (this.#effectsLoad ??= this.attempt(async () => {
      this.effects = await this.game.loadEffects();
      this.addStyles(...(this.effects.styles ?? []));
      if (this.#connection) this.effects.connected?.(this.#connection.signal);
      this.requestUpdate();
      return this.effects;
    }));
  }

  showChange(change: Change): void {
    this.game.changed(change);
    if (this.effects) return this.effects.changed(change);
    void this.loadEffects().then((effects) => {
      if (change.after !== this.state || this.disposed) return;
      effects?.changed(change);
      this.requestUpdate();
    });
  }

  resetView(): void {
    this.keeper?.stopAnimations();
    this.game.reset();
    this.effects?.reset?.();
  }

  /** Runs work with the keeper: now, or in order once it has arrived. */
  withKeeper(work: (keeper: Keeper) => void): void {
    if (this.keeper) return work(this.keeper);
    keeperModule ??= this.attempt(() => import('./keeper.js'));
    this.keeping = keeperModule.then((module) => {
      if (!module) return (keeperModule = undefined);
      if (!this.keeper) {
        this.keeper = new module.Keeper(this);
        if (this.#connection) this.keeper.connected(this.#connection.signal);
      }
      work(this.keeper);
    });
  }

  async #readSave(): Promise<Session | undefined> {
    // An element that this one replaces may be waiting for its keeper, to save its last move.
    await keeperModule;
    const { rules } = this.game;
    const save = await this.store.transact(async (documents) => {
      const head = await readHead(documents, this.saveName, rules);
      return head && readMoves(documents, this.saveName, head);
    });
    this.revision = save?.revision;
    return save && new Session(rules, save.snapshot, save.moves);
  }

  #warn(problem: StorageProblem): void {
    const text = this.text(problem);
    const isKnown = problem === 'storage-unavailable' && toldOfNoStorage.has(this.element);
    if (problem === 'storage-unavailable') toldOfNoStorage.add(this.element);
    if (isKnown || this.notice === text) this.notice = text;
    else this.report(problem, text);
  }
}

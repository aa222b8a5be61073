import { noChange, type CSSResult, type ReactiveController, type TemplateResult } from 'lit';
import { codeOfError, messageOf, type ErrorCode } from '../../core/errors.js';
import type { ScreenContext } from '../contract/context.js';
import { findRoom } from '../occasions/find-room.js';
import { OwnPlay } from '../play/own-play.js';
import type { Play } from '../play/play.js';
import { carryOverDocuments } from '../storage/format-1/find.js';
import type { Player } from '../storage/keys.js';
import { Store } from '../storage/store.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { renderFrame, renderInterlude } from '../view/frame.js';
import type { ElementKind, Showing, VisitHost } from './host.js';
import { Stage } from './stage.js';
import { Surroundings } from './surroundings.js';

/** A quicker opening shows no sign of loading, which would only flicker. */
const LOADING_SIGN_MS = 500;

/** One opening of an element, for one player: from reading the storage until the element opens anew. */
export class Visit implements ReactiveController {
  readonly #around: Surroundings;
  #name: string;
  #store: Store | undefined;
  #stage: Stage | undefined;
  #failure = '';
  #isLoading = false;
  #adopted: CSSResult[] | undefined;

  constructor(
    host: VisitHost,
    kind: ElementKind,
    readonly player: Player,
  ) {
    this.#name = kind.tag;
    this.#around = new Surroundings(
      host,
      kind,
      () => this.play?.detail ?? { game: this.#name, score: 0, practice: false },
      () => this.#store?.isPersistent ?? true,
    );
  }

  get play(): Play | undefined {
    return this.#stage?.play;
  }

  get isOpen(): boolean {
    return !!this.#stage;
  }

  get isDisposed(): boolean {
    return this.#around.isDisposed;
  }

  get name(): string {
    return this.#name;
  }

  /** Why it could not be opened. */
  get failure(): string {
    return this.#failure;
  }

  get saved(): Promise<boolean> {
    this.play?.flush();
    return this.#store?.saved ?? Promise.resolve(false);
  }

  /** Settles when the screen or the failure is drawn, and the host has been told. */
  async open(): Promise<void> {
    const around = this.#around;
    const timer = setTimeout(() => this.#showLoading(), LOADING_SIGN_MS);
    let code: ErrorCode | undefined;
    try {
      [this.#stage] = await Promise.all([this.#openStage(), around.followLanguage()]);
    } catch (error) {
      code = codeOfError(error, 'load-failed');
      this.#failure = messageOf(error);
    }
    clearTimeout(timer);
    if (around.connection) this.#stage?.connected(around.connection);
    await around.requestUpdate();
    if (code) return around.emit('game-error', { code, message: this.#failure });
    const { play } = this;
    const first = play?.match;
    const isNew = play?.welcome();
    around.emit('game-ready');
    if (isNew && play?.match === first) around.emit('game-start');
  }

  dispose(): void {
    this.#around.dispose();
  }

  say(text: string): void {
    this.#around.voice.say(text);
  }

  complain(message: string): void {
    console.warn(`<${this.#around.host.localName}>: ${message}`);
    this.#around.emit('game-error', { code: 'bad-attribute', message });
  }

  hostConnected(): void {
    const around = this.#around;
    const signal = around.connect();
    // A move to another document has dropped them.
    this.#adopted = undefined;
    addEventListener('online', () => this.#failure && around.reopen(), { signal });
    this.#stage?.connected(signal);
    void around.requestUpdate();
  }

  hostDisconnected(): void {
    this.#around.disconnect();
  }

  hostUpdated(): void {
    this.#stage?.updated();
  }

  /** Until there is something to show, the drawing of the visit before stays. */
  render(): TemplateResult | typeof noChange {
    const around = this.#around;
    const stage = this.#stage;
    if (!stage && !this.#failure && !this.#isLoading) return noChange;
    void around.followLanguage();
    const content = stage?.render() ?? this.#renderInterlude();
    if (around.styles !== this.#adopted)
      adoptStyles(around.host.shadowRoot!, (this.#adopted = around.styles));
    return renderFrame(content, {
      title: stage?.screen.title,
      language: around.language,
      settings: stage?.settings ?? { theme: around.host.theme },
      keyboard: stage?.keyboard,
      guard: stage?.secondPresses,
    });
  }

  #renderInterlude(): TemplateResult {
    const around = this.#around;
    return renderInterlude(around.text, this.#failure, () => around.reopen());
  }

  #showLoading(): void {
    this.#isLoading = true;
    void this.#around.requestUpdate();
  }

  async #openStage(): Promise<Stage> {
    const around = this.#around;
    const { host, kind } = around;
    const showing = await kind.choose(host as never, {
      host,
      reopen: () => around.reopen(),
      complain: (message) => host.complain(message),
      openStore: (name) => this.#openStore(name),
    });
    this.#name = showing.name;
    this.#store = await this.#openStore(showing.name);
    const stage = new Stage(
      around,
      this.#store,
      showing,
      await this.#playFor(showing, this.#store),
    );
    await stage.open();
    return stage;
  }

  async #playFor(
    { name, game: createGame }: Showing,
    store: Store,
  ): Promise<((context: ScreenContext) => Play) | undefined> {
    if (!createGame) return undefined;
    const around = this.#around;
    const setting = { around, player: this.player, store, createGame };
    const room = findRoom(around.host, around.kind.tag, name);
    if (!room) return (context) => new OwnPlay({ ...setting, context });
    const { RoomPlay } = await import('../rooms/room-play.js');
    return (context) => new RoomPlay({ ...setting, context }, room);
  }

  async #openStore(name: string): Promise<Store> {
    const around = this.#around;
    const store = new Store(this.player, `${around.kind.tag}/${name}/`, around);
    await store.open();
    await carryOverDocuments(store, around.host);
    return store;
  }
}

import type { CSSResult } from 'lit';
import type { GameDetail, GameDetails } from '../element/events.js';
import { isOutdated } from '../outdated.js';
import type { StorageProblem } from '../storage/store.js';
import { messages } from '../text/messages.js';
import { languageOf, translate, type MessageTable, type Translate } from '../text/translation.js';
import { loadLanguage } from '../text/translations.js';
import { frameStyles } from '../view/styles.js';
import type { ElementKind, VisitHost } from './host.js';
import { LateParts } from './late-parts.js';
import { StatusLine } from './voice.js';

const toldOfNoStorage = new WeakSet<Element>();

/** What a visit has before it has a screen: its place on the page, a language and a voice. */
export class Surroundings {
  readonly voice = new StatusLine({
    root: () => (this.#isDisposed ? null : this.host.shadowRoot),
    changed: () => void this.requestUpdate(),
    reported: (code, message) => this.emit('game-error', { code, message }),
  });
  readonly lateParts = new LateParts(this.voice, () => this.#noticeOfMissingPart());
  readonly text = this.translator(messages);
  #language = 'en';
  #styles: CSSResult[] = [frameStyles];
  #connection: AbortController | undefined;
  #isDisposed = false;
  readonly #describe: () => GameDetail;
  readonly #isKept: () => boolean;

  constructor(
    readonly host: VisitHost,
    readonly kind: ElementKind,
    describe: () => GameDetail,
    isKept: () => boolean,
  ) {
    this.#describe = describe;
    this.#isKept = isKept;
  }

  get language(): string {
    return this.#language;
  }

  get styles(): CSSResult[] {
    return this.#styles;
  }

  get connection(): AbortSignal | undefined {
    return this.#connection?.signal;
  }

  /** Whether the element has gone on to another visit. */
  get isDisposed(): boolean {
    return this.#isDisposed;
  }

  connect(): AbortSignal {
    const { signal } = (this.#connection = new AbortController());
    this.lateParts.connected(signal);
    return signal;
  }

  disconnect(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.abort();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.disconnect();
  }

  /** Follows the nearest `lang`. Until its texts have come, the game is in English. */
  followLanguage(): Promise<unknown> | undefined {
    const language = languageOf(this.host);
    if (language === this.#language) return undefined;
    this.#language = language;
    return new Promise((settle) => {
      const load = (): Promise<void> =>
        loadLanguage(this.kind.translations, language).finally(() => settle(undefined));
      void this.lateParts.insist(load);
    });
  }

  translator<Key extends string>(table: MessageTable<Key>): Translate<Key> {
    return (key, values) => translate(this.#language, table, key, values);
  }

  requestUpdate(): Promise<unknown> {
    this.host.requestUpdate();
    return this.host.updateComplete;
  }

  addStyles(...styles: CSSResult[]): void {
    const added = styles.filter((style) => !this.#styles.includes(style));
    if (added.length) this.#styles = [...this.#styles, ...added];
  }

  emit<Type extends keyof GameDetails>(type: Type, extra?: Partial<GameDetails[Type]>): void {
    if (this.#isDisposed) return;
    const detail = { ...this.#describe(), ...extra };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  reopen(): void {
    if (!this.#isDisposed) this.host.reopen();
  }

  /** The host hears of a lack of storage once for an element, and of a failure once until it is dismissed. */
  warn(problem: StorageProblem): void {
    const notice = this.text(problem);
    const isKnown = problem === 'storage-unavailable' && toldOfNoStorage.has(this.host);
    if (problem === 'storage-unavailable') toldOfNoStorage.add(this.host);
    if (isKnown) this.voice.warn(notice);
    else if (this.voice.notice !== notice) this.voice.report(problem, notice, notice);
  }

  #noticeOfMissingPart(): string {
    if (!isOutdated()) return this.text('load-failed');
    return this.text(this.#isKept() ? 'outdated' : 'outdatedUnsaved');
  }
}

import {
  html,
  render,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { CATALOGUE, type CatalogueEntry } from '../catalogue.js';
import { codeOfError, messageOf, type ErrorCode } from '../core/errors.js';
import {
  languageFor,
  languageOf,
  loadLanguage,
  ownGames,
  savesData,
  SecondPresses,
  watchOwnGames,
} from '../shell/index.js';
import { readGameList } from './game-list.js';
import { translations } from './translations.js';
import type { Place } from './address.js';
import { firstDayOf, type Archive } from './archive-option.js';
import { Navigation } from './navigation.js';
import type { OnlineOptions, OnlinePage } from './online.js';
import { OpenGame } from './open-game.js';
import { Progress, type ProgressOptions } from './progress.js';
import { mayOpen, reportTo } from './reports.js';
import { shareDay, type Shared } from './share-day.js';
import { renderAfterGame } from './view/after-game.js';
import { renderArchive } from './view/archive.js';
import { Calendar } from './view/calendar.js';
import { focusAfterMove, focusGame } from './view/focus.js';
import type { TodayModel } from './view/model.js';
import { renderToday } from './view/overview.js';
import { renderPlaying } from './view/playing.js';
import { wordingIn } from './wording.js';
import type { ParlourElement } from '../online/index.js';

interface PageHost extends ReactiveElement, Pick<ProgressOptions, 'daily'>, OnlineOptions {
  games: string | undefined;
  href: string | undefined;
  archive: Archive;
  offline: boolean;
  theme: string;
  sound: string;
  controls: string;
}

/** Joins the element's attributes, the player's progress and the reader's place to the views. */
export class GamesPage implements ReactiveController {
  readonly #host: PageHost;
  readonly #changed = (): void => this.#host.requestUpdate();
  readonly #navigation: Navigation;
  /** The second tap of a double one would be a move in the game that the first has opened. */
  readonly #guard = new SecondPresses(() => undefined);
  readonly #complaints: string[] = [];
  #watching: AbortController | undefined;
  #progress!: Progress;
  #games: CatalogueEntry[] = [];
  #gamesText: string | undefined | null = null;
  #language = '';
  #translated: Promise<void> | undefined;
  #open: OpenGame | undefined;
  #online: OnlinePage | undefined;
  #calendar: Calendar | undefined;
  #shared: Shared | undefined;
  #cameFrom: Place | undefined;

  constructor(host: PageHost) {
    this.#host = host;
    this.#navigation = new Navigation(host, {
      games: () => this.#games,
      has: (place) => this.#has(place),
      mayOpen: (place, href) =>
        mayOpen(host, { game: place.game, day: place.day ?? this.#progress.today, href }),
      moved: (from) => this.#moved(from),
    });
  }

  get game(): ParlourElement | undefined {
    return this.#open?.game;
  }

  async ready(): Promise<void> {
    await this.#host.updateComplete;
    await Promise.all([this.#progress.ready, this.#translated]);
    await this.#host.updateComplete;
  }

  /** Reads all again, for another player, series or list of games. */
  reopen(): void {
    this.hostDisconnected();
    this.#changed();
  }

  complain(message: string): void {
    this.#complaints.push(message);
    this.#changed();
  }

  hostConnected(): void {
    this.#changed();
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#watching = this.#online = undefined;
  }

  hostUpdate(): void {
    this.#readGames();
    if (!this.#watching && (this.#host.isConnected || !this.#host.hasUpdated)) this.#watch();
    this.#followLanguage();
    this.#followPlace();
    this.#online?.follow(this.#language);
  }

  hostUpdated(): void {
    const from = this.#cameFrom;
    this.#cameFrom = undefined;
    const open = this.#open;
    if (open) render(renderAfterGame(this.#model, open), open.element);
    if (from) focusAfterMove(this.#host.shadowRoot!, from, this.#navigation.place);
    for (const message of this.#complaints.splice(0)) this.#report('bad-attribute', message);
  }

  render(): TemplateResult {
    const guard = this.#guard;
    return html`<div
      class="frame"
      part="frame"
      lang=${languageFor(this.#language, 'today.title')}
      data-theme=${this.#host.theme}
      data-meaning=${JSON.stringify(this.#navigation.place.game ?? !this.#navigation.place.day)}
      @pointerdown=${guard}
      @pointerup=${guard}
      @click=${guard}
      @keydown=${guard}
      @keyup=${guard}
    >
      ${this.#open ? undefined : this.#online?.render()} ${this.#renderPlace(this.#model)}
    </div>`;
  }

  get #model(): TodayModel {
    return {
      games: this.#games,
      href: this.#host.href,
      firstDay: this.#firstDay,
      mayFollow: (game, day, href) => mayOpen(this.#host, { game, day, href }),
      navigation: this.#navigation,
      progress: this.#progress,
      standingIn: (game) => this.#online?.standingIn(game, this.#progress.today) ?? '',
      shared: this.#shared,
      share: () => void this.#share(),
      wording: wordingIn(this.#language),
    };
  }

  get #firstDay(): string {
    return firstDayOf(this.#host.archive, this.#progress.today);
  }

  #has({ game, day }: Place): boolean {
    const { today } = this.#progress;
    if (game && !this.#games.some(({ name }) => name === game)) return false;
    if (!day || (game && day >= today)) return true;
    return this.#firstDay < today && day >= this.#firstDay && day <= today;
  }

  #renderPlace(model: TodayModel): TemplateResult {
    const { day } = this.#navigation.place;
    if (this.#open) return renderPlaying(model, this.#open);
    if (!day) return renderToday(model);
    return renderArchive(model, (this.#calendar ??= new Calendar(this.#host)), day);
  }

  async #share(): Promise<void> {
    this.#shared = await shareDay(this.#model, this.#navigation.addressOf({}));
    this.#changed();
  }

  #readGames(): void {
    if (this.#gamesText === this.#host.games) return;
    const { games, unknown } = readGameList(
      (this.#gamesText = this.#host.games),
      (name) => CATALOGUE.find((game) => game.name === name) ?? ownGames().get(name),
    );
    const expected = [...CATALOGUE.map(({ name }) => name), 'or a tag from defineGame'].join(', ');
    this.#games = games;
    // Until the page has loaded, a script may yet define it.
    if (unknown.length && document.readyState === 'complete') {
      this.#complaints.push(
        `"${unknown.join(', ').slice(0, 60)}" in games is ignored. Expected ${expected}.`,
      );
    }
  }

  readonly #readAgain = (): void => {
    this.#gamesText = null;
    this.reopen();
  };

  #watch(): void {
    const { daily, seed, storageKey, persist, server, token, playerName, isConnected } = this.#host;
    const player = { storageKey, ...(server && { token, playerName }) };
    const { signal } = (this.#watching = new AbortController());
    this.#progress = new Progress({ daily, seed, persist, ...player }, signal, () => {
      this.#shared = undefined;
      this.#changed();
    });
    watchOwnGames(signal, this.#readAgain);
    addEventListener('load', this.#readAgain, { signal });
    this.#navigation.start(signal);
    if (this.#host.offline && !savesData()) this.#fetchAhead(signal);
    if (server && persist) void this.#goOnline(signal);
    // An element that is removed at once is still drawn, and must leave nothing running.
    if (!isConnected) this.hostDisconnected();
  }

  /** What cannot be fetched now is asked for when its game is opened. */
  #fetchAhead(signal: AbortSignal): void {
    import('./ahead.js')
      .then(({ fetchAhead }) => fetchAhead(this.#games, this.#language, signal))
      .catch(() => undefined);
  }

  async #goOnline(signal: AbortSignal): Promise<void> {
    const report = (code: ErrorCode, message: string): void => this.#report(code, message);
    try {
      const { OnlinePage } = await import('./online.js');
      if (!signal.aborted)
        this.#online = new OnlinePage(this.#host, signal, {
          root: this.#host.shadowRoot!,
          changed: this.#changed,
          report,
        });
      this.#changed();
    } catch (error) {
      report(codeOfError(error, 'load-failed'), messageOf(error));
    }
  }

  #followLanguage(): void {
    const language = languageOf(this.#host);
    if (language === this.#language) return;
    this.#language = language;
    this.#translated = loadLanguage(translations, language).catch((error: unknown) =>
      this.#report('load-failed', messageOf(error)),
    );
  }

  #followPlace(): void {
    const { game, day } = this.#navigation.place;
    const entry = this.#games.find(({ name }) => name === game);
    if (entry !== this.#open?.entry || (entry && day !== this.#open?.day)) {
      // Only a result is announced by the store, so a game left under way is asked for.
      void this.game?.saved.then(() => this.#progress.refresh());
      this.#open = entry && this.#openGame(entry, day);
    }
    this.#open?.setAttributes(this.#handedOn);
  }

  get #handedOn(): Record<string, string | undefined> {
    const { daily, seed, storageKey, persist, theme, sound, controls } = this.#host;
    const { server, token, playerName, countPlays } = this.#host;
    return {
      'count-plays': countPlays ? '' : undefined,
      daily: typeof daily === 'string' ? daily : '',
      'storage-key': storageKey,
      persist: persist ? undefined : 'off',
      lang: this.#language,
      'player-name': playerName,
      ...{ seed, theme, sound, controls, server, token },
    };
  }

  #openGame(entry: CatalogueEntry, day: string | undefined): OpenGame {
    const open = new OpenGame(entry, day, {
      changed: this.#changed,
      failed: (error) => this.#report('load-failed', messageOf(error), entry.rules),
    });
    const { element } = open;
    element.addEventListener('game-ready', () => focusGame(this.#host.shadowRoot!, element));
    element.addEventListener('game-end', ({ detail }) => this.#progress.note(entry, detail));
    void open.load();
    return open;
  }

  #moved(from: Place): void {
    this.#cameFrom = from;
    this.#calendar = undefined;
    this.#shared = undefined;
    this.#changed();
  }

  #report(code: ErrorCode, message: string, game = 'today'): void {
    reportTo(this.#host, game, code, message);
  }
}

import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { codeOfError, messageOf, ParlourError, type ErrorCode } from '../../core/errors.js';
import type { BoardName, Period } from '../../core/protocol/boards.js';
import {
  onPageChange,
  playerOf,
  dayAt,
  languageFor,
  languageOf,
  loadLanguage,
  watchMidnight,
  ownGames,
  titles,
  translate,
} from '../../shell/index.js';
import {
  AccountUse,
  addressOf,
  BoardPanel,
  loadOnlineTexts,
  problemOf,
  textIn,
} from '../../online/late.js';
import { translations } from '../translations.js';
import { reportTo } from '../reports.js';
import { boardOf, gameNamed, type BoardAttributes, type BoardGame } from './board-name.js';
import { KnownGames } from './known-games.js';

const REFRESH_MS = 60_000;

interface BoardHost extends ReactiveElement, BoardAttributes {
  server: string | undefined;
  period: Period;
  contest: string | undefined;
  daily: boolean | string;
  storageKey: string | undefined;
  playerName: string | undefined;
  token: string | undefined;
  theme: string;
}

function titleOf({ name, title }: BoardGame, language: string): string {
  if (Object.hasOwn(titles.texts, name)) return translate(language, titles, name);
  return translate(language, ownGames().get(name)?.texts ?? { name, texts: { title } }, 'title');
}

/** Joins the element's attributes and the player's account to a board. */
export class Leaderboard implements ReactiveController {
  readonly #host: BoardHost;
  readonly #complaints: string[] = [];
  #watching: AbortController | undefined;
  #use: AccountUse | undefined;
  #panel: BoardPanel | undefined;
  #shown: [BoardGame, BoardName] | undefined;
  #games!: KnownGames;
  #problem = '';
  #language = '';
  #translated: Promise<unknown> | undefined;

  constructor(host: BoardHost) {
    this.#host = host;
  }

  get #timeZone(): string | undefined {
    const { daily } = this.#host;
    return typeof daily === 'string' ? daily : undefined;
  }

  get #today(): string {
    return dayAt(Date.now(), this.#timeZone);
  }

  async ready(): Promise<void> {
    await this.#host.updateComplete;
    await this.#games?.asking;
    await this.#host.updateComplete;
    await Promise.all([this.#panel?.loaded, this.#translated]);
    await this.#host.updateComplete;
  }

  reopen(): void {
    this.hostDisconnected();
    this.#host.requestUpdate();
  }

  complain(message: string): void {
    this.#complaints.push(message);
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  hostUpdate(): void {
    this.#followLanguage();
    if (!this.#host.isConnected) return;
    try {
      this.#follow();
      this.#problem = '';
    } catch (error) {
      if (messageOf(error) !== this.#problem) this.#complaints.push(messageOf(error));
      this.#problem = messageOf(error);
    }
  }

  hostUpdated(): void {
    for (const message of this.#complaints.splice(0)) this.#report('bad-attribute', message);
  }

  render(): TemplateResult {
    const language = this.#language;
    const [game, name] = this.#problem ? [] : (this.#shown ?? []);
    const heading = textIn(language)('title');
    const isDay = !this.#host.contest && this.#host.period === 'day';
    const [title, subtitle] = name ? this.#headingOf(game!, name) : [heading, ''];
    return html`<div
      class="frame"
      part="frame"
      lang=${languageFor(language, 'online.title')}
      data-theme=${this.#host.theme}
    >
      <header part="header" role="none">
        <h2><bdi>${title}</bdi></h2>
        <p>${subtitle}</p>
      </header>
      <div class="body" role="group" aria-label=${heading} tabindex="0">
        ${name ? this.#panel?.render(isDay && name.day === this.#today) : html`<p class="empty">${this.#absence}</p>`}
      </div>
    </div>`;
  }

  /** A game that is not built in, and a contest's unit, may be the site's own. */
  #follow(): void {
    const { signal } = (this.#watching ??= this.#watch());
    const [{ contest, period, game }, games] = [this.#host, this.#games];
    const isKnown = gameNamed(games.all, game);
    if (!isKnown || contest) games.ask();
    this.#shown =
      isKnown || games.isComplete ? boardOf(this.#host, games.all, this.#today) : undefined;
    if (!this.#shown) return;
    this.#use!.follow(this.#host, signal);
    this.#panel!.show(contest ? { contest } : { ...this.#shown[1], period });
  }

  get #absence(): string {
    const [text, failure] = [textIn(this.#language), this.#games?.failure];
    return this.#problem || (failure ? problemOf(text, failure) : text('loading'));
  }

  #headingOf(game: BoardGame, { day }: BoardName): [title: string, subtitle: string] {
    const [language, board] = [this.#language, this.#panel?.board];
    const [heading, period, contest] = [textIn(language)('title'), board?.period, board?.contest];
    if (this.#host.contest) return [contest?.title ?? heading, contest ? heading : ''];
    const format = new Intl.DateTimeFormat(language, {
      dateStyle: period ? 'medium' : 'long',
      timeZone: 'UTC',
    });
    const days = period
      ? format.formatRange(new Date(period.from), new Date(period.to))
      : this.#host.period === 'day' && format.format(new Date(day));
    return [titleOf(game, language), days ? `${heading} · ${days}` : heading];
  }

  #watch(): AbortController {
    const host = this.#host;
    if (!host.server)
      throw new ParlourError('bad-attribute', 'A leaderboard needs the attribute server.');
    const use = new AccountUse(addressOf(host.server), playerOf(host), {
      changed: () => host.requestUpdate(),
      report: (code, message) => this.#report(code, message),
    });
    const watching = new AbortController();
    [this.#use, this.#panel] = [use, this.#panelFor(use)];
    const games = (this.#games = new KnownGames(addressOf(host.server), () => {
      const { failure } = games;
      if (failure && !this.#shown)
        this.#report(codeOfError(failure, 'server-unavailable'), messageOf(failure));
      host.requestUpdate();
    }));
    this.#keepFresh(this.#panel, watching.signal);
    return watching;
  }

  #panelFor(use: AccountUse): BoardPanel {
    const host = this.#host;
    return new BoardPanel({
      get account() {
        return use.account;
      },
      get language() {
        return languageOf(host);
      },
      root: host.shadowRoot!,
      changed: () => (host.requestUpdate(), host.updateComplete),
      failed: (error) => this.#report(codeOfError(error, 'server-unavailable'), messageOf(error)),
    });
  }

  #keepFresh(panel: BoardPanel, signal: AbortSignal): void {
    const refresh = (): unknown => document.hidden || (this.#games.retry(), panel.reload());
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    addEventListener('online', refresh, { signal });
    onPageChange(signal, (isLeft) => isLeft || refresh());
    watchMidnight(signal, this.#timeZone, () => this.#host.requestUpdate());
  }

  #followLanguage(): void {
    const language = languageOf(this.#host);
    if (language === this.#language) return;
    this.#language = language;
    this.#translated = Promise.all([
      loadLanguage(translations, language),
      loadOnlineTexts(language),
    ]).catch((error: unknown) => this.#report('load-failed', messageOf(error)));
  }

  #report(code: ErrorCode, message: string): void {
    reportTo(this.#host, 'leaderboard', code, message);
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { SecondPresses } from '../shell/index.js';
import { BoardsTab } from './boards.js';
import { ContestsTab } from './contests.js';
import { button } from './controls.js';
import type { Desk } from './desk.js';
import { FiguresTab } from './figures.js';
import { LogTab } from './log.js';
import { WordsTab } from './words.js';

/** The desk's frame: its tabs, the one that is open, and the line that says what has happened. */
export class Tabs {
  readonly #desk: Desk;
  readonly #tabs: Record<string, { render(): TemplateResult }>;
  /** Undo takes the place of Remove, so the second tap of a double one must do nothing. */
  readonly #secondPresses = new SecondPresses(() => undefined);
  #open = 'Figures';

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#tabs = {
      Figures: new FiguresTab(desk),
      Boards: new BoardsTab(desk),
      Contests: new ContestsTab(desk),
      Words: new WordsTab(desk),
      Log: new LogTab(desk),
    };
  }

  render(theme: string): TemplateResult {
    const [{ closure }, guard] = [this.#desk, this.#secondPresses];
    const isOpen = !closure && !!this.#desk.games;
    return html`<div class="frame" part="frame" lang="en" data-theme=${theme}>
      <header part="header" role="none">
        <h1>Desk</h1>
        ${isOpen ? html`<nav aria-label="Desk">${Object.keys(this.#tabs).map((name) => this.#renderTab(name))}</nav>` : nothing}
      </header>
      <div class="body" @pointerdown=${guard} @pointerup=${guard} @click=${guard}>
        ${closure ? html`<p class="empty" role="alert">${closure}</p>` : nothing}
        ${isOpen ? keyed(this.#open, this.#tabs[this.#open].render()) : nothing}
      </div>
      <div class="notices" role="status" tabindex="-1">
        ${closure ? nothing : this.#renderNotice()}
      </div>
    </div>`;
  }

  #renderTab(name: string): TemplateResult {
    const open = (): void => {
      [this.#open, this.#desk.notice] = [name, undefined];
      this.#desk.refresh();
    };
    return html`<button
      data-tab=${name}
      aria-current=${name === this.#open ? 'page' : nothing}
      @click=${open}
    >
      ${name}
    </button>`;
  }

  #renderNotice(): TemplateResult | typeof nothing {
    const desk = this.#desk;
    if (!desk.notice) return nothing;
    const { text, isProblem, undo } = desk.notice;
    const takeBack = async (): Promise<void> => {
      desk.root.querySelector<HTMLElement>('.notices')!.focus({ preventScroll: true });
      await desk.act(
        async () => (await desk.call('desk/deeds', 'POST', undo), { text: 'Undone.' }),
      );
    };
    return html`<div class="toast" ?data-problem=${isProblem}>
      <p>${text}</p>
      ${undo ? button('Undo', 'undo-last', takeBack) : nothing}
      ${isProblem ? button('Reload', 'reload', desk.refresh) : nothing}
    </div>`;
  }
}

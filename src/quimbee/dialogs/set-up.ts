import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../core/lists.js';
import {
  icons,
  renderIcon,
  type KeyOf,
  type Statistics,
  type Translate,
} from '../../shell/index.js';
import { choiceField, formatDate, onEnter, switchField, type Dialog } from '../../shell/late.js';
import { BOXES } from '../rules/boxes.js';
import {
  botSkill,
  MAX_LEVEL,
  MAX_PLAYERS,
  playerFault,
  tidyName,
  type PlayerFault,
} from '../rules/players.js';
import type { BotSkill } from '../rules/types.js';
import type { QuimbeeView } from '../view/model.js';
import { messages } from './messages.js';
import { quimbeeDialogStyles } from './styles.js';

const KINDS = [null, 'easy', 'normal', 'expert'] as const;

interface Seat {
  name: string;
  bot: BotSkill | null;
}

/** Names, bots, level and coach for the next game, as far as the host has not fixed them. */
class SetUp implements Dialog {
  readonly title: string;
  readonly styles = [quimbeeDialogStyles];
  readonly #game: QuimbeeView;
  readonly #text: Translate<KeyOf<typeof messages>>;
  readonly #statistics: Statistics | undefined;
  readonly #seats: Seat[];
  #level: number;
  #coach: boolean;
  #fault: PlayerFault | undefined;

  constructor(game: QuimbeeView, statistics?: Statistics) {
    const { players, level, coach } = game.state;
    this.#game = game;
    this.#text = game.context.translator(messages);
    this.title = this.#text('setUp');
    this.#statistics = statistics;
    this.#seats = players.map(({ name, bot }) => ({ name: bot ? '' : name, bot }));
    this.#level = game.attributes.level ?? level;
    this.#coach = game.attributes.coach ?? coach;
  }

  get #players(): string[] {
    return (
      this.#game.attributes.players ??
      this.#seats.map(({ name, bot }) => (bot ? `bot:${bot}` : tidyName(name)))
    );
  }

  render(close: () => void): TemplateResult {
    const text = this.#text;
    const { players, level, coach } = this.#game.attributes;
    const levels = range(MAX_LEVEL).map((index): [number, string] => [
      index + 1,
      text('levelChoice', { level: index + 1, turns: (index + 1) * BOXES.length }),
    ]);
    const setLevel = (chosen: number): void => this.#edit(() => (this.#level = chosen));
    const setCoach = (chosen: boolean): void => this.#edit(() => (this.#coach = chosen));
    return html`${players ? nothing : this.#renderSeats(close)}
      <p class="problem" id="fault" role="alert">${this.#complaint()}</p>
      ${level ? nothing : choiceField(text('level'), this.#level, levels, setLevel)}
      <p class="hint">${this.#recordLine()}</p>
      ${coach === undefined ? switchField(text('withCoach'), this.#coach, setCoach) : nothing}
      <div class="button-row end">
        <button class="button primary" @click=${() => this.#start(close)}>${text('start')}</button>
      </div>`;
  }

  #renderSeats(close: () => void): TemplateResult {
    return html`${this.#seats.map((seat, index) => this.#renderSeat(seat, index, close))}
      <div class="button-row">
        <button class="button" @click=${() => this.#add(null)}>${this.#text('addPerson')}</button>
        <button class="button" @click=${() => this.#add('normal')}>${this.#text('addBot')}</button>
      </div>`;
  }

  #renderSeat(seat: Seat, index: number, close: () => void): TemplateResult {
    const text = this.#text;
    const number = index + 1;
    const rename = (event: Event): void =>
      this.#edit(() => (seat.name = (event.target as HTMLInputElement).value));
    const changeKind = (event: Event): void =>
      this.#edit(() => (seat.bot = KINDS[(event.target as HTMLSelectElement).selectedIndex]));
    const remove = (): void => {
      this.#edit(() => this.#seats.splice(index, 1));
      void this.#focusSeat(Math.min(index, this.#seats.length - 1));
    };
    return html`<div class="line">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label=${text('playerName', { number })}
        aria-invalid=${this.#fault?.index === index}
        aria-describedby="fault"
        ?disabled=${!!seat.bot}
        .value=${live(seat.bot ? this.#game.text(seat.bot) : seat.name)}
        @input=${rename}
        @keydown=${onEnter(() => this.#start(close))}
      />
      <select aria-label=${text('playerKind', { number })} @change=${changeKind}>
        ${KINDS.map(
          (kind) =>
            html`<option .selected=${live(kind === seat.bot)}>
              ${kind ? this.#game.text(kind) : text('person')}
            </option>`,
        )}
      </select>
      <button
        class="tool"
        aria-label=${text('removePlayer', { number })}
        ?disabled=${this.#seats.length === 1}
        @click=${remove}
      >
        ${renderIcon(icons.close)}
      </button>
    </div>`;
  }

  #complaint(): string {
    if (!this.#fault) return '';
    const { kind, index = 0 } = this.#fault;
    return this.#text(kind, { number: index + 1, name: this.#players[index] });
  }

  #recordLine(): string {
    const best = this.#statistics?.tallies[this.#level]?.best[0];
    if (!best) return this.#text('noRecord');
    const date = formatDate(this.#game.context, best.date);
    return this.#text('recordLine', { score: best.score, name: best.name ?? '', date });
  }

  #edit(change: () => unknown): void {
    this.#fault = undefined;
    change();
    this.#game.context.requestUpdate();
  }

  #add(bot: BotSkill | null): void {
    if (this.#seats.length === MAX_PLAYERS) {
      return this.#edit(() => (this.#fault = { kind: 'count' }));
    }
    this.#edit(() => this.#seats.push({ name: '', bot }));
    void this.#focusSeat(this.#seats.length - 1);
  }

  async #focusSeat(index: number): Promise<void> {
    const { context } = this.#game;
    await context.requestUpdate();
    const line = context.root.querySelectorAll('dialog .line')[index];
    line?.querySelector<HTMLElement>('input:enabled, select')?.focus();
  }

  #findFault(): PlayerFault | undefined {
    const index = this.#seats.findIndex(({ name, bot }) => !bot && botSkill(name));
    return index < 0 ? playerFault(this.#players) : { kind: 'bot', index };
  }

  async #start(close: () => void): Promise<void> {
    const { context } = this.#game;
    this.#edit(() => (this.#fault = this.#findFault()));
    if (this.#fault) return this.#focusSeat(this.#fault.index ?? 0);
    if (!(await context.mayLeave())) return;
    close();
    const config = { players: this.#players, level: this.#level, coach: this.#coach };
    await context.start(config);
  }
}

export async function setUpDialog(game: QuimbeeView): Promise<Dialog> {
  return new SetUp(game, await game.context.store.read('statistics'));
}

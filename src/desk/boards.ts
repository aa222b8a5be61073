import { html, type TemplateResult } from 'lit';
import type { BoardName, Period } from '../core/protocol/boards.js';
import { dayAt } from '../shell/index.js';
import { dayField, LOADING, selectField } from './controls.js';
import { withQuery, type Desk } from './desk.js';
import { StandingsList } from './standings.js';

const PERIODS = [
  ['day', 'That day'],
  ['week', 'Its week'],
  ['month', 'Its month'],
] as const;

function keyOf({ game, series, options }: BoardName): string {
  return [game, series, options].join('/');
}

/** The boards of the daily games. */
export class BoardsTab {
  readonly #desk: Desk;
  readonly #list: StandingsList;
  readonly #when = { day: dayAt(Date.now()), period: 'day' as Period };
  #chosen = '';

  constructor(desk: Desk) {
    [this.#desk, this.#list] = [desk, new StandingsList(desk)];
  }

  render(): TemplateResult {
    const [desk, when] = [this.#desk, this.#when];
    const boards = desk.read<{ boards: BoardName[] }>(withQuery('desk/boards', when))?.boards;
    const board = boards?.find((other) => keyOf(other) === this.#chosen) ?? boards?.[0];
    const change = (changes: object): void => (Object.assign(when, changes), desk.refresh());
    const empty = html`<p class="empty">Nobody has entered a daily game then.</p>`;
    return html`<div class="bar">
        ${dayField('Day', 'day', when.day, (day) => change({ day }))}
        ${selectField('Period', 'period', when.period, [...PERIODS], (period) => change({ period }))}
        ${board && this.#renderChoice(boards!, board)}
      </div>
      ${board ? this.#list.render({ ...board, ...when }) : boards ? empty : LOADING}`;
  }

  #renderChoice(boards: BoardName[], chosen: BoardName): TemplateResult {
    const labelOf = ({ game, series, options }: BoardName): string =>
      [this.#desk.titleOf(game), series, options].filter(Boolean).join(' · ');
    const choices = boards.map((board) => [keyOf(board), labelOf(board)] as const);
    return selectField('Board', 'board', keyOf(chosen), choices, (key) => {
      this.#chosen = key;
      this.#desk.refresh();
    });
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Figures, FiguresReport } from '../core/protocol/desk.js';
import { addDays, dayAt } from '../shell/index.js';
import { renderChart, type Series } from './chart.js';
import { button, dayField, LOADING, selectField, table } from './controls.js';
import { withQuery, type Desk } from './desk.js';
import { dateOf, duration, number, percent } from './wording.js';

const USUAL_DAYS = 30;
const HEADS = [
  'Starts',
  'Finishes',
  'Finished',
  'Median time',
  'Back within a day',
  'Back within a week',
];

function cellsOf(figures: Figures): string[] {
  const { starts, finishes, finishedShare, medianSeconds, backInDay, backInWeek } = figures;
  return [
    ...[number(starts), number(finishes), percent(finishedShare)],
    ...[duration(medianSeconds), percent(backInDay), percent(backInWeek)],
  ];
}

function renderCharts({ days: all }: FiguresReport): TemplateResult {
  const days = all.map(({ day }) => day);
  const series = (name: string, figure: keyof Figures): Series => ({
    name,
    values: all.map((day) => day[figure]),
  });
  const shares = { days, format: percent, most: 1 };
  const longest = Math.max(1, ...all.map(({ medianSeconds = 0 }) => medianSeconds));
  return html`<div class="charts">
    ${renderChart({ title: 'Plays', days, format: number, series: [series('Starts', 'starts'), series('Finishes', 'finishes')] })}
    ${renderChart({ title: 'Share finished', ...shares, series: [series('Finished', 'finishedShare')] })}
    ${renderChart({ title: 'Median time', days, format: duration, most: 60 * Math.ceil(longest / 60), series: [series('Median time', 'medianSeconds')] })}
    ${renderChart({ title: 'Came back', ...shares, series: [series('Within a week', 'backInWeek'), series('Within a day', 'backInDay')] })}
  </div>`;
}

/** How many have played, finished and come back. */
export class FiguresTab {
  readonly #desk: Desk;
  #span = { game: '', from: addDays(dayAt(Date.now()), 1 - USUAL_DAYS), to: dayAt(Date.now()) };
  #showsDays = false;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  render(): TemplateResult {
    const [desk, { game, from, to }] = [this.#desk, this.#span];
    const report = desk.read<FiguresReport>(withQuery('desk/figures', this.#span));
    const games = desk.games!.map(({ name, title }) => [name, title] as const);
    const name = `parlour-${game || 'all'}-${from}-to-${to}.csv`;
    return html`<div class="bar">
        ${selectField('Game', 'game', game, [['', 'All games'], ...games], (chosen) => this.#choose({ game: chosen }))}
        ${dayField('From', 'from', from, (day) => this.#choose({ from: day, to: day > to ? day : to }))}
        ${dayField('To', 'to', to, (day) => this.#choose({ to: day, from: day < from ? day : from }))}
        ${button('Download CSV', 'csv', () => desk.download(withQuery('desk/figures.csv', this.#span), name))}
      </div>
      ${report ? this.#renderReport(report) : LOADING}`;
  }

  #choose(changes: object): void {
    Object.assign(this.#span, changes);
    this.#desk.refresh();
  }

  #renderReport(report: FiguresReport): TemplateResult {
    const { total, games, days } = report;
    if (!total.starts && !total.players) {
      return html`<p class="empty">
        Nothing was counted on these days. A game or a games page counts where it has the attribute
        <code>count-plays</code>.
      </p>`;
    }
    const toggle = ({ target }: Event): void => {
      this.#showsDays = (target as HTMLDetailsElement).open;
      void this.#desk.changed();
    };
    const byGame = games.map((figures) => [this.#desk.titleOf(figures.game), ...cellsOf(figures)]);
    const byDay = (): unknown[][] =>
      days.toReversed().map((figures) => [dateOf(figures.day), ...cellsOf(figures)]);
    return html`<dl class="tiles">
        ${cellsOf(total).map(
          (cell, index) =>
            html`<div>
              <dt>${HEADS[index]}</dt>
              <dd>${cell}</dd>
            </div>`,
        )}
      </dl>
      ${renderCharts(report)}
      <p class="hint">
        Each browser counts as a player. The share who came back can still rise for the last seven
        days.
      </p>
      <h2>By game</h2>
      ${table('By game', ['Game', ...HEADS], byGame)}
      <details ?open=${this.#showsDays} @toggle=${toggle}>
        <summary>Day by day</summary>
        ${this.#showsDays ? table('Day by day', ['Day', ...HEADS], byDay()) : nothing}
      </details>`;
  }
}

import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { addDays } from '../../core/calendar.js';
import { range } from '../../core/lists.js';
import type { ScreenContext } from '../contract/context.js';
import type { Days } from '../storage/days.js';
import type { LoggedGame } from '../storage/statistics.js';
import { formatFeat } from '../text/feat.js';
import { weekStartOf } from '../text/week.js';
import { starsAsText } from '../view/stars.js';
import { messages } from './messages.js';
import { writtenDayOfMonth } from '../text/day-of-month.js';

const WEEKS = 5;
const MOST_BARS = 20;

export const historyStyles = css`
  .calendar {
    margin-top: 12px;
    border-collapse: separate;
    border-spacing: 3px;
    table-layout: fixed;
  }
  dialog .calendar :is(th, td) {
    padding: 2px 0;
    border: 0;
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
  }
  dialog .calendar td {
    height: 36px;
    border-radius: 8px;
    vertical-align: top;
  }
  .calendar td span {
    display: block;
  }
  .calendar [data-outcome] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .calendar [data-outcome='lost'] {
    background: var(--line);
    color: var(--text);
  }
  .calendar [aria-current] {
    outline: 2px solid var(--text);
    outline-offset: -1px;
  }
  .chart {
    margin: 12px 0;
    color: var(--muted);
    font-size: 12px;
  }
  .chart svg {
    display: block;
    width: 100%;
    height: 72px;
    margin-top: 4px;
    border-bottom: 1px solid var(--muted);
    fill: var(--accent);
  }
  .chart .lost {
    fill: none;
    stroke: var(--muted);
    vector-effect: non-scaling-stroke;
  }
`;

function renderDay(context: ScreenContext, day: string, today: string, days: Days): TemplateResult {
  if (day > today) return html`<td></td>`;
  const text = context.translator(messages);
  const { outcome, stars } = days[day] ?? {};
  const [mark, label] = stars
    ? [starsAsText(stars), text('stars', { count: stars })]
    : outcome === 'lost'
      ? ['×', text('lostGames')]
      : ['✓', text('played')];
  return html`<td
    data-outcome=${outcome ?? nothing}
    aria-current=${day === today ? 'date' : nothing}
  >
    ${writtenDayOfMonth(day, context.language)}${outcome ? html`<span role="img" aria-label=${label}>${mark}</span>` : nothing}
  </td>`;
}

/** The latest weeks. */
export function renderCalendar(context: ScreenContext, days: Days, today: string): TemplateResult {
  const first = addDays(weekStartOf(today, context.language), -7 * (WEEKS - 1));
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(context.language, { ...options, timeZone: 'UTC' });
  const weekOf = (week: number): string[] => range(7).map((day) => addDays(first, 7 * week + day));
  const weekday = format({ weekday: 'short' });
  const renderWeek = (week: number): TemplateResult =>
    html`<tr>
      ${weekOf(week).map((day) => renderDay(context, day, today, days))}
    </tr>`;
  return html`<table class="calendar">
    <caption>
      ${format({ dateStyle: 'medium' }).formatRange(new Date(first), new Date(today))}
    </caption>
    <tr>
      ${weekOf(0).map((day) => html`<th scope="col">${weekday.format(new Date(day))}</th>`)}
    </tr>
    ${range(WEEKS).map(renderWeek)}
  </table>`;
}

/** A bar for each of the latest games, the newest at the right. Those of lost games are hollow. */
export function renderChart(
  context: ScreenContext,
  log: LoggedGame[],
): TemplateResult | typeof nothing {
  const games = log.filter(({ feat }) => feat).slice(-MOST_BARS);
  if (games.length < 2) return nothing;
  const text = context.translator(messages);
  const values = games.map(({ feat }) => feat!.value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const floor = Math.min(0, least);
  const write = (value: number): string =>
    formatFeat(context.language, { ...games[0].feat!, value });
  const labels = games.map(({ outcome }, index) =>
    outcome === 'lost' ? text('lostGames') : write(values[index]),
  );
  const renderBar = ({ outcome }: LoggedGame, index: number): TemplateResult => {
    const height = 2 + (97 * (values[index] - floor)) / (most - floor || 1);
    return svg`<rect class=${outcome} x=${index + 0.12} y=${100 - height} width="0.76" height=${height}><title>${labels[index]}</title></rect>`;
  };
  return html`<figure class="chart">
    <figcaption>
      ${text('chart', { count: games.length, least: write(least), most: write(most) })}
    </figcaption>
    <svg
      viewBox="0 0 ${MOST_BARS} 100"
      preserveAspectRatio="none"
      role="img"
      aria-label=${labels.join(', ')}
    >
      ${games.map(renderBar)}
    </svg>
  </figure>`;
}

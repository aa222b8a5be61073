import { html, svg, type TemplateResult } from 'lit';
import { dateOf } from './wording.js';

const HEIGHT = 100;
/** Beyond this many days, a column is too thin to point at. */
const MOST_COLUMNS = 190;

export interface Series {
  name: string;
  values: (number | undefined)[];
}

export interface Chart {
  title: string;
  days: string[];
  /** Of two, the second is a part of the first. */
  series: Series[];
  format(value?: number): string;
  /** The top of the scale. Default: a round number above all values. */
  most?: number;
}

function roundedUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(2, value)));
  return [2, 4, 6, 8, 10].map((factor) => factor * unit).find((top) => top >= value)!;
}

/** All bars of a series are one path, since ten years have thousands. */
function barsOf({ values }: Series, most: number, inset: number): string {
  const gap = values.length > MOST_COLUMNS ? 0 : inset;
  const bar = (value: number | undefined, day: number): string =>
    value ? `M${day + gap} ${HEIGHT}v${(-HEIGHT * value) / most}h${1 - 2 * gap}V${HEIGHT}z` : '';
  return values.map(bar).join('');
}

function renderColumns({ days, series, format }: Chart): unknown {
  const describe = (index: number): string =>
    [
      dateOf(days[index]),
      ...series.map(({ name, values }) => `${name}: ${format(values[index])}`),
    ].join('\n');
  if (days.length > MOST_COLUMNS) return [];
  return days.map(
    (_, index) =>
      svg`<rect x=${index} width="1" height=${HEIGHT}><title>${describe(index)}</title></rect>`,
  );
}

/** Bars by day. The same figures stand in a table, for those who cannot see or point. */
export function renderChart(chart: Chart): TemplateResult {
  const { title, days, series, format } = chart;
  const most =
    chart.most ??
    roundedUp(Math.max(...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const legend = series.map(
    ({ name }, index) => html`<span><i data-series=${index + 2 - series.length}></i>${name}</span>`,
  );
  return html`<figure class="chart">
    <figcaption><b>${title}</b>${series[1] ? legend : ''}</figcaption>
    <div class="scale" aria-hidden="true">
      ${[most, most / 2, 0].map((value) => html`<span>${format(value)}</span>`)}
    </div>
    <svg
      role="img"
      aria-label="${title}. The table Day by day has the figures."
      viewBox="0 0 ${days.length} ${HEIGHT}"
      preserveAspectRatio="none"
    >
      <path class="lines" d="M0 0H${days.length}M0 50H${days.length}M0 100H${days.length}" />
      ${series.map((one, index) => svg`<path data-series=${index + 2 - series.length} d=${barsOf(one, most, 0.12 + 0.14 * index)} />`)}
      ${renderColumns(chart)}
    </svg>
    <p class="span" aria-hidden="true">
      <span>${dateOf(days[0])}</span><span>${dateOf(days.at(-1)!)}</span>
    </p>
  </figure>`;
}

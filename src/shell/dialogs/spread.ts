import { css, html, nothing, type TemplateResult } from 'lit';
import type { Bar } from '../../core/protocol/boards.js';
import { spreadOf } from '../../core/spread.js';
import type { ScreenContext } from '../contract/context.js';
import type { LoggedGame } from '../storage/statistics.js';
import { formatDuration } from '../text/duration.js';
import { formatFeat } from '../text/feat.js';
import { messages } from './messages.js';

export const spreadStyles = css`
  .own-spread {
    margin: 12px 0;
  }
  dialog .own-spread :is(th, td) {
    padding: 2px 8px 2px 0;
    border: 0;
    white-space: nowrap;
  }
  .own-spread td {
    width: 100%;
    text-align: start;
  }
  .own-spread i {
    display: inline-block;
    height: 12px;
    margin-right: 6px;
    border-radius: 3px;
    background: var(--accent);
    forced-color-adjust: none;
  }
`;

/** How often each result has come, among the games that were not lost. */
export function renderSpread(
  context: ScreenContext,
  log: LoggedGame[],
): TemplateResult | typeof nothing {
  const feats = log.flatMap(({ feat, outcome }) => (feat && outcome !== 'lost' ? feat : []));
  if (!feats.length) return nothing;
  const { unit } = feats.at(-1)!;
  const bars = spreadOf(feats.map(({ value }) => ({ value: Math.round(value), count: 1 })));
  const most = Math.max(...bars.map(({ count }) => count));
  const figure = unit === 'seconds' ? formatDuration : context.number;
  const renderBar = ({ from, to, count }: Bar): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${from < to ? `${figure(from)}–` : ''}${formatFeat(context.language, { unit, value: to })}
      </th>
      <td><i .style=${`width:${(80 * count) / most}%`}></i>${context.number(count)}</td>
    </tr>`;
  return html`<table class="own-spread">
    <caption>
      ${context.translator(messages)('spread')}
    </caption>
    ${bars.map(renderBar)}
  </table>`;
}

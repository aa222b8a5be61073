import { html, nothing, type TemplateResult } from 'lit';
import type { Bar, Board, BoardRow } from '../core/protocol/boards.js';
import type { Unit } from '../core/rating.js';
import { formatDuration, formatExactDuration } from '../shell/text/duration.js';
import { formatFeat } from '../shell/text/feat.js';
import { formatNumber } from '../shell/text/translation.js';
import { textIn } from './messages.js';
import { addDays } from '../core/calendar.js';
import { icons, renderIcon } from '../shell/view/icons.js';

/** With fewer players, the list says all that bars could. */
const LEAST_FOR_SPREAD = 5;

/** As "Better than 72% of today's players". Empty for a player who is not on the board. */
export function standingText(language: string, { own, total }: Board, isToday = true): string {
  const text = textIn(language);
  if (!own) return '';
  if (total === 1) return text('alone');
  if (own.place === 1 && own.isShared) return text('jointFirst');
  if (!own.betterThan) return text('placeOf', { place: own.place, total });
  return text(isToday ? 'betterToday' : 'better', { percent: own.betterThan });
}

/** Offers the replays of a contest that has closed. */
export interface Replayer {
  label(name: string): string;
  run(attempt: string): void;
}

function renderReplay({ label, run }: Replayer, attempt: string, name: string): TemplateResult {
  return html`<button
    class="tool"
    data-action="replay-of"
    title=${label(name)}
    aria-label=${label(name)}
    @click=${() => run(attempt)}
  >
    ${renderIcon(icons.play)}
  </button>`;
}

function renderResult(language: string, { feat, elapsed }: BoardRow): unknown {
  if (!feat) return textIn(language)('notWon');
  if (elapsed === undefined) return formatFeat(language, feat);
  const time = formatExactDuration(language, Math.floor(elapsed / 100) / 10);
  return feat.unit === 'seconds'
    ? time
    : html`${formatFeat(language, feat)} <small>${time}</small>`;
}

function renderRow(
  language: string,
  row: BoardRow,
  marksGuests: boolean,
  replayer?: Replayer,
): TemplateResult {
  const text = textIn(language);
  const { place, name, feat, isOwn, isGuest, isLost, attempt } = row;
  const notes = [
    isOwn && text('you'),
    marksGuests && isGuest && text('guest'),
    isLost && feat && text('notWon'),
  ];
  return html`<tr aria-current=${isOwn || nothing}>
    <td>
      <b class="medal" data-place=${isLost ? nothing : place}>${formatNumber(language, place)}</b>
    </td>
    <th scope="row">
      <bdi>${name || text('player')}</bdi> <small>${notes.filter(Boolean).join(' · ')}</small>
    </th>
    <td>
      ${renderResult(language, row)}${attempt && replayer ? renderReplay(replayer, attempt, name || text('player')) : nothing}
    </td>
  </tr>`;
}

function renderRanking(
  language: string,
  { top, near }: Board,
  replayer?: Replayer,
): TemplateResult {
  const text = textIn(language);
  const marksGuests = [...top, ...near].some(({ isGuest }) => !isGuest);
  const renderRows = (rows: BoardRow[]): unknown =>
    rows.length
      ? html`<tbody>
          ${rows.map((row) => renderRow(language, row, marksGuests, replayer))}
        </tbody>`
      : nothing;
  return html`<table class="ranking" part="ranking">
    <thead>
      <tr>
        ${(['place', 'name', 'result'] as const).map(
          (head) => html`<th scope="col"><span class="spoken">${text(head)}</span></th>`,
        )}
      </tr>
    </thead>
    ${renderRows(top)}${renderRows(near)}
  </table>`;
}

function ownBar({ own, spread }: Board): Bar | undefined {
  const value = own?.feat?.value;
  return value === undefined ? undefined : (spread.find(({ to }) => value <= to) ?? spread.at(-1));
}

function renderSpread(language: string, board: Board, unit: Unit): TemplateResult {
  const text = textIn(language);
  const { spread, unsolved } = board;
  const most = Math.max(...spread.map(({ count }) => count));
  const figure = (value: number): string =>
    unit === 'seconds' ? formatDuration(value) : formatNumber(language, value);
  const renderBar = (bar: Bar): TemplateResult => {
    const range = bar.from < bar.to ? `${figure(bar.from)}–${figure(bar.to)}` : figure(bar.from);
    const isOwn = bar === ownBar(board);
    const label = `${range}: ${text('players', { count: bar.count })}${isOwn ? `, ${text('you')}` : ''}`;
    return html`<span role="img" aria-label=${label} title=${label} ?data-own=${isOwn}>
      ${isOwn ? html`<small>${text('you')}</small>` : nothing}
      <i .style=${`height:${Math.round((44 * bar.count) / most)}px`}></i>
    </span>`;
  };
  return html`<div class="spread" part="spread" role="group" aria-label=${text('spread')}>
    <div class="bars">${spread.map(renderBar)}</div>
    <p class="axis">
      <span>${formatFeat(language, { unit, value: spread[0].from })}</span>
      <span>${unsolved ? text('unsolved', { count: unsolved }) : ''}</span>
      <span>${formatFeat(language, { unit, value: spread.at(-1)!.to })}</span>
    </p>
  </div>`;
}

function renderWinners(language: string, { period }: Board): TemplateResult | typeof nothing {
  if (!period?.winnerCount) return nothing;
  const [text, { winners, winnerCount: count, from, to }] = [textIn(language), period];
  const others = count > winners.length ? [text('others', { count: count - winners.length })] : [];
  // The marks keep a name in another script from turning the line around.
  const named = winners.map(({ name }) => `\u2068${name || text('player')}\u2069`);
  const names = new Intl.ListFormat(language).format([...named, ...others]);
  return html`<p class="winner" part="winner">
    ${text(addDays(from, 6) === to ? 'weekWinner' : 'monthWinner', { names, count })}
  </p>`;
}

export function renderBoard(
  language: string,
  board: Board,
  isToday: boolean,
  replayer?: Replayer,
): TemplateResult {
  const text = textIn(language);
  const { total, top, spread } = board;
  if (!total)
    return html`${renderWinners(language, board)}
      <p class="empty">${text('empty')}</p>`;
  const unit = top[0]?.feat?.unit;
  return html`${renderWinners(language, board)}
    <p class="standing">
      <b>${standingText(language, board, isToday)}</b
      ><span>${text('players', { count: total })}</span>
    </p>
    ${unit && spread[1] && total >= LEAST_FOR_SPREAD ? renderSpread(language, board, unit) : nothing}
    ${renderRanking(language, board, replayer)}
    ${board.period ? html`<p class="hint">${text('periodPoints')}</p>` : nothing}`;
}

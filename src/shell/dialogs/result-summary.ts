import { html, nothing, type TemplateResult } from 'lit';
import { leadOf } from '../../core/rating.js';
import type { Ending } from '../contract/panels.js';
import type { PlayHost } from './play-host.js';
import type { Tally } from '../storage/statistics.js';
import { formatDuration } from '../text/duration.js';
import { formatFeat } from '../text/feat.js';
import { renderIcon } from '../view/icons.js';
import { renderStars } from '../view/stars.js';
import type { TimeWriter } from './best-time.js';
import { renderFigures } from './content.js';
import { secondsToNextDay } from './countdown.js';
import { dialogIcons } from './icons.js';
import { messages } from './messages.js';
import { friendsFeat } from '../occasions/invitation.js';

export type Summary = Required<Pick<Ending, 'title' | 'figures'>> &
  Pick<Ending, 'verdict' | 'whose'> & { feat: string };

/** The time and the personal best, where the feat does not tell them already. */
export function usualFigures(
  { context, result }: PlayHost,
  writeTime: TimeWriter,
  tally?: Tally,
): Summary['figures'] {
  const { elapsed, id } = context.match;
  const best = tally?.best[0];
  const figures: Summary['figures'] = [];
  if (elapsed >= 1000 && (result.feat.unit !== 'seconds' || result.outcome === 'lost')) {
    figures.push([context.text('time'), formatDuration(elapsed / 1000)]);
  }
  if (best && best.id !== id) {
    const figure = tally.ranking === 'time' ? writeTime(best.seconds) : best.score;
    figures.push([context.translator(messages)('personalBest'), figure]);
  }
  return figures;
}

/** The moves or the time of a game that was not solved are no feat. */
export function featText({ context, result }: PlayHost, writeTime: TimeWriter): string {
  const { feat, outcome, seconds } = result;
  if (outcome === 'lost' && /^(moves|seconds|fewer:)/.test(feat.unit)) return '';
  const isClocked = feat.unit === 'seconds' && feat.value === Math.floor(seconds);
  return isClocked ? writeTime(seconds) : formatFeat(context.language, feat);
}

function starsText({ context, result: { stars } }: PlayHost): string {
  return stars ? context.translator(messages)('stars', { count: stars }) : '';
}

function comparison({ context, occasion, result }: PlayHost): string {
  const toBeat = occasion?.challenge?.toBeat;
  if (!toBeat) return '';
  const lead = result.outcome === 'lost' ? -1 : leadOf(result.feat, toBeat);
  const feat = friendsFeat(context, occasion.challenge!)!;
  return context.translator(messages)(lead > 0 ? 'ahead' : lead ? 'behind' : 'level', { feat });
}

export function spokenSummary(
  host: PlayHost,
  { title, whose, feat, verdict, figures }: Summary,
): string {
  const labelled = figures.map((figure) => figure.join(' '));
  const parts = [title, whose, starsText(host), feat, ...labelled, verdict, comparison(host)];
  return parts.filter(Boolean).join(', ');
}

export function renderSummary(
  host: PlayHost,
  { title, whose, feat, verdict, figures }: Summary,
): TemplateResult {
  const { context, result } = host;
  const written = figures.map(([label, value]): [string, string] => [
    label,
    typeof value === 'number' ? context.number(value) : value,
  ]);
  return html`<h2 id="ending-title">${title}</h2>
    <p class="hint">${whose ?? ''}</p>
    ${result.stars ? renderStars(result.stars, starsText(host)) : nothing}
    <p class="feat">${feat}</p>
    <p class="verdict">${verdict ?? ''}</p>
    ${written.length ? renderFigures(written) : nothing}
    <p class="comparison">${comparison(host)}</p>`;
}

/** The streak, and the wait for the next game unless that is out already. */
export function renderStreak({
  context,
  daily,
  result,
}: PlayHost): TemplateResult | typeof nothing {
  if (!daily || !result.day || result.archive) return nothing;
  // A level that may be tried again has decided nothing yet.
  if (!daily.isAttempt(result)) return nothing;
  const text = context.translator(messages);
  const minutes = Math.ceil(secondsToNextDay(Date.now(), daily.timeZone) / 60);
  const wait = text('hoursMinutes', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return html`<p class="streak">
    <b>${renderIcon(dialogIcons.flame)}${text('streak')} ${daily.streaks.current}</b>
    <span>${result.day < daily.today ? text('newDay') : `${text('nextDaily')} ${wait}`}</span>
  </p>`;
}

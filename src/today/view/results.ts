import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { renderIcon, renderStars } from '../../shell/index.js';
import { figureOf } from '../figure.js';
import type { DayResult } from '../progress.js';
import { weekUpTo } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

export function renderStreak({ progress, wording }: TodayModel, game: CatalogueEntry): unknown {
  const count = progress.streakOf(game);
  if (!count) return nothing;
  const label = wording.text('streak', { count });
  return html`<span class="streak" role="img" aria-label=${label} title=${label}>
    ${renderIcon(icons.flame)}${count}
  </span>`;
}

function markOf(result: DayResult | undefined): string {
  if (!result) return 'none';
  if (result.outcome === 'lost') return 'lost';
  return result.archive ? 'late' : 'done';
}

export function renderMarks(
  { progress, wording }: TodayModel,
  game: CatalogueEntry,
): TemplateResult {
  const results = weekUpTo(progress.today).map((day) => progress.resultOf(game, day));
  const label = wording.text('weekPlayed', { count: results.filter(Boolean).length });
  return html`<span class="marks" role="img" aria-label=${label} title=${label}>
    ${results.map((result) => html`<i data-mark=${markOf(result)}></i>`)}
  </span>`;
}

export function renderResult(
  { wording }: TodayModel,
  result: DayResult,
): TemplateResult | undefined {
  const { stars } = result;
  const figure = figureOf(wording.language, result);
  if (!figure) return undefined;
  return html`<span class="result">
    ${stars ? renderStars(stars, wording.text('stars', { count: stars })) : nothing}
    <b>${figure}</b>${result.helped ? wording.text('helped') : nothing}
  </span>`;
}

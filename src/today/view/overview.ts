import { html, nothing, type TemplateResult } from 'lit';
import { addDays, renderIcon } from '../../shell/index.js';
import { LONG_DATE } from '../wording.js';
import { renderCards } from './card.js';
import { describePlayed } from './controls.js';
import { renderWeek } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';
import { renderShare } from './share-button.js';

export function renderToday(model: TodayModel): TemplateResult {
  const { games, navigation, progress, wording } = model;
  const { today } = progress;
  const openArchive = (): void => navigation.enter({ day: addDays(today, -1) });
  const archive = html`<button class="button" data-action="archive" @click=${openArchive}>
    ${renderIcon(icons.calendar)}${wording.text('archive')}<slot name="lock-archive"></slot>
  </button>`;
  return html`<div class="page front">
    <div class="masthead">
      <div class="heading" part="header">
        <p class="date">${wording.date(today, LONG_DATE)}</p>
        <h2><slot name="heading">${wording.text('title')}</slot></h2>
      </div>
      <div class="week">${renderWeek(model)}</div>
    </div>
    ${renderCards(model, today)}
    <div class="actions">
      <p class="tally">${describePlayed(model, today)}</p>
      ${model.firstDay < today ? archive : nothing}
      ${progress.playedOn(games, today).length ? renderShare(model) : nothing}
    </div>
  </div>`;
}

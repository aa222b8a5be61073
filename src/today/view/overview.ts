import { html, nothing, type TemplateResult } from 'lit';
import { addDays, renderIcon } from '../../shell/index.js';
import { LONG_DATE } from '../wording.js';
import type { Calendar } from './calendar.js';
import { renderCards } from './card.js';
import { renderBack, renderShare } from './controls.js';
import { describePlayed, renderWeek } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

export function renderToday(model: TodayModel): TemplateResult {
  const { games, navigation, progress, wording } = model;
  const { today } = progress;
  const openArchive = (): void => navigation.enter({ day: addDays(today, -1) });
  return html`<div class="page front">
    <div class="masthead">
      <div class="heading" part="header">
        <p class="date">${wording.date(today, LONG_DATE)}</p>
        <h2><slot name="heading">${wording.text('title')}</slot></h2>
      </div>
      ${renderWeek(model)}
    </div>
    ${renderCards(model, today)}
    <div class="actions">
      <p class="tally">${describePlayed(model, today)}</p>
      <button class="button" data-action="archive" @click=${openArchive}>
        ${renderIcon(icons.calendar)}${wording.text('archive')}
      </button>
      ${progress.playedOn(games, today).length ? renderShare(model) : nothing}
    </div>
  </div>`;
}

export function renderArchive(model: TodayModel, calendar: Calendar, day: string): TemplateResult {
  const { wording } = model;
  return html`<div class="page archive">
    <div class="bar" part="header">
      ${renderBack(model)}
      <h2>${wording.text('archive')}</h2>
    </div>
    ${calendar.render(model, day)}
    <div>
      <h3>${wording.date(day, LONG_DATE)} <small>${describePlayed(model, day)}</small></h3>
      ${renderCards(model, day)}
    </div>
  </div>`;
}

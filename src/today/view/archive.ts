import { html, type TemplateResult } from 'lit';
import { LONG_DATE } from '../wording.js';
import type { Calendar } from './calendar.js';
import { renderCards } from './card.js';
import { describePlayed, renderBack } from './controls.js';
import type { TodayModel } from './model.js';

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

import { html, type TemplateResult } from 'lit';
import { renderIcon } from '../../shell/index.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

export function renderBack({ navigation, wording }: TodayModel): TemplateResult {
  return html`<button class="tool back" data-action="back" @click=${() => navigation.back()}>
    ${renderIcon(icons.left)}${wording.text('back')}
  </button>`;
}

export function describePlayed({ games, progress, wording }: TodayModel, day: string): string {
  const played = progress.playedOn(games, day).length;
  return wording.text('played', { played, total: games.length });
}

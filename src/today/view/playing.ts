import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { renderIcon } from '../../shell/index.js';
import type { OpenGame } from '../open-game.js';
import { renderBack, renderShare } from './controls.js';
import { describePlayed } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';
import { renderPicture } from './pictures.js';

function renderWaiting({ wording }: TodayModel, open: OpenGame): TemplateResult {
  const game = wording.title(open.entry);
  const message =
    open.status === 'failed'
      ? html`<p role="alert">${wording.text('failed', { game })}</p>
          <button class="button primary" data-action="retry" @click=${() => open.load()}>
            ${wording.text('retry')}
          </button>`
      : html`<p role="status">${wording.text('loading', { game })}</p>`;
  return html`<div class="waiting">${renderPicture(open.entry)}${message}</div>`;
}

export function renderPlaying(model: TodayModel, open: OpenGame): TemplateResult {
  return html`<div class="bar" part="header">
      ${renderBack(model)}
      <p class="tally">${describePlayed(model, open.day ?? model.progress.today)}</p>
    </div>
    ${open.status === 'loaded' ? open.element : renderWaiting(model, open)}`;
}

/** The first unplayed game after the open one, going round the list. */
function nextGame(
  { games, progress }: TodayModel,
  { entry, day }: OpenGame,
): CatalogueEntry | undefined {
  const index = games.indexOf(entry);
  return [...games.slice(index + 1), ...games.slice(0, index)].find(
    (game) => !progress.resultOf(game, day ?? progress.today),
  );
}

function renderSuggestion(model: TodayModel, open: OpenGame): unknown {
  const { games, navigation, progress, wording } = model;
  const next = nextGame(model, open);
  if (next) {
    const go = (): void => navigation.replace({ day: open.day, game: next.name });
    return html`<button class="next" data-action="next-game" @click=${go}>
      ${renderPicture(next)}<b>${wording.text('next', { game: wording.title(next) })}</b>
      ${renderIcon(icons.right)}
    </button>`;
  }
  const isComplete = progress.playedOn(games, progress.today).length === games.length;
  if (open.day || !isComplete || games.length < 2) return nothing;
  return html`<p>${wording.text('allPlayed')}</p>
    ${renderShare(model)}`;
}

/** The children of the open game, which it shows with each result. */
export function renderAfterGame(model: TodayModel, open: OpenGame): TemplateResult {
  return html`<div class="after" slot="end">
    ${renderSuggestion(model, open)}<slot name="end"></slot>
  </div>`;
}

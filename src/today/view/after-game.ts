import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { renderIcon } from '../../shell/index.js';
import type { OpenGame } from '../open-game.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';
import { renderPicture } from './picture.js';
import { renderShare } from './share-button.js';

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

import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { renderIcon } from '../../shell/index.js';
import { addressOf } from '../links.js';
import { columnsFor } from '../measures.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';
import { renderPicture } from './picture.js';
import { renderMarks, renderResult, renderStreak } from './results.js';

function renderSummary(model: TodayModel, game: CatalogueEntry, day: string): unknown {
  const { progress, wording } = model;
  const result = progress.resultOf(game, day);
  const standing = result && day === progress.today && model.standingIn(game);
  if (standing) return html`${renderResult(model, result)}<small>${standing}</small>`;
  if (result) return renderResult(model, result) ?? wording.blurb(game);
  const isUnderway = progress.isUnderway(game, day);
  return isUnderway ? html`<b>${wording.text('underway')}</b>` : wording.blurb(game);
}

function renderState(
  { progress, wording }: TodayModel,
  game: CatalogueEntry,
  day: string,
): TemplateResult {
  const outcome = progress.resultOf(game, day)?.outcome;
  const action = progress.isUnderway(game, day) ? 'continue' : 'play';
  const icon = outcome && renderIcon(outcome === 'lost' ? icons.cross : icons.tick);
  return html`<span class="state" data-state=${outcome ?? action}>
    ${icon}${wording.text(outcome ?? action)}
  </span>`;
}

/** `pastDay` is given in the archive, where streak and week would only distract. */
function renderCard(model: TodayModel, game: CatalogueEntry, pastDay?: string): TemplateResult {
  const { href, navigation, progress, wording } = model;
  const day = pastDay ?? progress.today;
  const content = html`${renderPicture(game)}
    <span class="about">
      <span class="row"
        ><strong>${wording.title(game)}</strong>
        ${pastDay ? nothing : renderStreak(model, game)}</span
      >
      <span class="summary">${renderSummary(model, game, day)}</span>
      <span class="row"
        >${progress.isKnown ? renderState(model, game, day) : html`<span class="state"></span>`}
        ${pastDay ? nothing : renderMarks(model, game)}</span
      >
    </span>`;
  const open = (): void => navigation.enter({ day: pastDay, game: game.name });
  return href
    ? html`<a
        class="card"
        part="card"
        data-game=${game.name}
        href=${addressOf(href, game.name, pastDay)}
        >${content}</a
      >`
    : html`<button class="card" part="card" data-game=${game.name} @click=${open}>
        ${content}
      </button>`;
}

function renderUnfinished(
  { href, navigation, progress, wording }: TodayModel,
  game: CatalogueEntry,
): unknown {
  const day = progress.leftUnfinished(game);
  if (!day) return nothing;
  const label = wording.text('finish', {
    game: wording.title(game),
    day: wording.date(day, { month: 'short', day: 'numeric' }),
  });
  const open = (): void => navigation.enter({ day, game: game.name });
  return href
    ? html`<a class="unfinished" href=${addressOf(href, game.name, day)}>${label}</a>`
    : html`<button class="unfinished" @click=${open}>${label}</button>`;
}

export function renderCards(model: TodayModel, day: string): TemplateResult {
  const { games, progress } = model;
  const pastDay = day < progress.today ? day : undefined;
  return html`<ul class="cards" data-columns=${columnsFor(games.length)}>
    ${games.map((game) => html`<li>${renderCard(model, game, pastDay)}${pastDay ? nothing : renderUnfinished(model, game)}</li>`)}
  </ul>`;
}

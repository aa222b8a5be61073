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

/** A link where the host has pages of its own, and else a button. */
function renderOpener(
  { href, mayFollow, navigation, progress }: TodayModel,
  { name }: CatalogueEntry,
  day: string | undefined,
  kind: 'card' | 'unfinished',
  content: unknown,
): TemplateResult {
  const [part, game] = kind === 'card' ? [kind, name] : [nothing, nothing];
  if (!href) {
    const open = (): void => navigation.enter({ day, game: name });
    return html`<button class=${kind} part=${part} data-game=${game} @click=${open}>
      ${content}
    </button>`;
  }
  const follow = (event: Event): void => {
    const link = event.currentTarget as HTMLAnchorElement;
    if (!mayFollow(name, day ?? progress.today, link.href)) event.preventDefault();
  };
  return html`<a
    class=${kind}
    part=${part}
    data-game=${game}
    href=${addressOf(href, name, day)}
    @click=${follow}
    >${content}</a
  >`;
}

/** `pastDay` is given in the archive, where streak and week would only distract. */
function renderCard(model: TodayModel, game: CatalogueEntry, pastDay?: string): TemplateResult {
  const { progress, wording } = model;
  const day = pastDay ?? progress.today;
  const content = html`${renderPicture(game)}<slot class="lock" name="lock-${game.name}"></slot>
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
  return renderOpener(model, game, pastDay, 'card', content);
}

function renderUnfinished(model: TodayModel, game: CatalogueEntry): unknown {
  const { firstDay, progress, wording } = model;
  const day = progress.leftUnfinished(game);
  if (!day || day < firstDay) return nothing;
  const label = wording.text('finish', {
    game: wording.title(game),
    day: wording.date(day, { month: 'short', day: 'numeric' }),
  });
  return renderOpener(model, game, day, 'unfinished', label);
}

export function renderCards(model: TodayModel, day: string): TemplateResult {
  const { games, progress } = model;
  const pastDay = day < progress.today ? day : undefined;
  return html`<ul class="cards" data-columns=${columnsFor(games.length)}>
      ${games.map((game) => html`<li>${renderCard(model, game, pastDay)}${pastDay ? nothing : renderUnfinished(model, game)}</li>`)}
    </ul>
    <slot name="sponsor"></slot>`;
}

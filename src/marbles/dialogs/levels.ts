import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { renderIcon, renderStars, startAfterAsking } from '../../shell/index.js';
import type { Dialog } from '../../shell/late.js';
import type { ChapterOutline, LevelEntry } from '../campaign/level-source.js';
import type { CampaignView } from '../campaign/model.js';
import { standingOf, starsOf } from '../campaign/standings.js';
import { renderThumbnail, thumbnailStyles } from '../view/thumbnail.js';
import { levelsStyles } from './levels-styles.js';
import { messages } from './messages.js';

const MOST_STARS = 3;
const LIGHT_ICONS = {
  solved: 'M4 13l5 5L20 6',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
  open: 'M8 5l11 7-11 7z',
};

/** Gives whether the player agreed to leave the current level. */
export function goToLevel(game: CampaignView, level: number): Promise<boolean> {
  return startAfterAsking(game.context, game.configFor(level));
}

async function choose(game: CampaignView, entry: LevelEntry, close: () => void): Promise<void> {
  const { context, campaign } = game;
  if (campaign.light(entry) === 'locked') {
    context.voice.announce(context.translator(messages)('whyLocked'));
    return context.sound.play('refuse');
  }
  const isUnderway = entry === game.entry && context.match.underway;
  if (isUnderway || (await goToLevel(game, entry.level))) close();
}

function renderLight(game: CampaignView, entry: LevelEntry, close: () => void): TemplateResult {
  const { campaign, context } = game;
  const text = context.translator(messages);
  const { level, puzzle } = entry;
  const [light, count] = [campaign.light(entry), starsOf(entry, campaign.solved)];
  const isCurrent = entry === game.entry;
  return html`<button
    class="light ${light}"
    aria-label=${text('light', { level, light: text(light) })}
    aria-describedby=${count ? `stars-${level}` : nothing}
    aria-current=${isCurrent}
    aria-disabled=${light === 'locked'}
    ?autofocus=${isCurrent}
    @click=${() => choose(game, entry, close)}
  >
    ${guard([puzzle], () => renderThumbnail(puzzle))}
    <span class="lamp">${level}${renderIcon(LIGHT_ICONS[light])}</span>
    ${
      light === 'locked'
        ? nothing
        : html`<span id="stars-${level}">
            ${renderStars(count, text('starCount', { count, most: MOST_STARS }))}
          </span>`
    }
  </button>`;
}

function starCountOf({ context, campaign }: CampaignView, levels: LevelEntry[]): string {
  const { stars: count } = standingOf(levels, campaign.solved);
  return context.translator(messages)('starCount', { count, most: levels.length * MOST_STARS });
}

function renderChapter(
  game: CampaignView,
  chapter: ChapterOutline,
  close: () => void,
): TemplateResult {
  const { campaign, context, settings } = game;
  const text = context.translator(messages);
  const levels = campaign.levels.filter((entry) => entry.chapter === chapter);
  const number = campaign.source.chapters.indexOf(chapter) + 1;
  const isLocked = levels.some((entry) => campaign.light(entry) === 'locked');
  return html`<h3>
      ${chapter.name || text('chapterNumber', { number })}
      <small>${chapter.author && text('byAuthor', { author: chapter.author })}</small>
    </h3>
    <p class="hint">${isLocked ? text('whyLocked') : starCountOf(game, levels)}</p>
    <div
      class="light-grid"
      data-tiles=${settings.tileSet === 'chapter' ? chapter.tileSet : settings.tileSet}
    >
      ${levels.map((entry) => renderLight(game, entry, close))}
    </div>`;
}

export function levelsDialog(game: CampaignView): Dialog {
  const { campaign, context } = game;
  const { levels, source, profileName } = campaign;
  const text = context.translator(messages);
  return {
    title: game.text('levels'),
    size: 'large',
    styles: [thumbnailStyles, levelsStyles],
    render: (close) =>
      html`<p class="hint">
          ${text('standing', {
            ...standingOf(levels, campaign.solved),
            name: profileName || text('firstProfile'),
            count: levels.length,
          })}
          <br />${starCountOf(game, levels)}
        </p>
        ${source.chapters.map((chapter) => renderChapter(game, chapter, close))}`,
  };
}

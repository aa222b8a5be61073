import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon, startAfterAsking } from '../../shell/index.js';
import type { Dialog } from '../../shell/late.js';
import type { ChapterOutline, LevelEntry } from '../campaign/level-source.js';
import type { CampaignView } from '../campaign/model.js';
import { standingOf } from '../campaign/standings.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

const LIGHT_ICONS = {
  solved: 'M4 13l5 5L20 6',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
  open: '',
};

/** Gives whether the player agreed to leave the current level. */
export function goToLevel(game: CampaignView, level: number): Promise<boolean> {
  return startAfterAsking(game.context, game.configFor(level));
}

function renderLight(game: CampaignView, entry: LevelEntry, close: () => void): TemplateResult {
  const text = game.context.translator(messages);
  const light = game.campaign.light(entry);
  const isCurrent = entry === game.entry;
  const choose = async (): Promise<void> => {
    if (light === 'locked') return;
    if ((isCurrent && game.context.match.underway) || (await goToLevel(game, entry.level))) close();
  };
  return html`<button
    class="light ${light}"
    aria-label=${text('light', { level: entry.level, light: text(light) })}
    aria-current=${isCurrent}
    aria-disabled=${light === 'locked'}
    ?autofocus=${isCurrent}
    @click=${choose}
  >
    ${entry.level}${light === 'open' ? nothing : renderIcon(LIGHT_ICONS[light])}
  </button>`;
}

export function levelsDialog(game: CampaignView): Dialog {
  const { campaign, context } = game;
  const text = context.translator(messages);
  const renderChapter = (
    chapter: ChapterOutline,
    index: number,
    close: () => void,
  ): TemplateResult =>
    html`<h3>
        ${chapter.name || text('chapterNumber', { number: index + 1 })}
        <small>${chapter.author && text('byAuthor', { author: chapter.author })}</small>
      </h3>
      <div class="light-grid">
        ${campaign.levels
          .filter((entry) => entry.chapter === chapter)
          .map((entry) => renderLight(game, entry, close))}
      </div>`;
  return {
    title: game.text('levels'),
    styles: [marblesDialogStyles],
    render: (close) =>
      html`<p class="hint">
          ${text('standing', {
            ...standingOf(campaign.levels, campaign.solved),
            name: campaign.profileName || text('firstProfile'),
            count: campaign.levels.length,
          })}
        </p>
        ${campaign.source.chapters.map((chapter, index) => renderChapter(chapter, index, close))}`,
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Rating } from '../../core/rating.js';
import { formatDuration, icons, type Action, type Panels } from '../../shell/index.js';
import { choiceField, switchField, type Ending } from '../../shell/late.js';
import type { CampaignView } from '../campaign/model.js';
import { standingOf } from '../campaign/standings.js';
import { TILE_SETS } from '../formats/levelset.js';
import { DIFFICULTIES } from '../rules/scoring.js';
import type { Difficulty, MarblesConfig } from '../rules/types.js';
import type { MarblesView } from '../view/model.js';
import { courseOf } from './course.js';
import { renderHelp } from './help.js';
import { goToLevel } from './levels.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

const MENU_ICONS = {
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  profiles: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  levelsets: 'M3 5h7l2 3h9v11H3z',
};

async function changeDifficulty(game: CampaignView, difficulty: Difficulty): Promise<void> {
  const { context } = game;
  if (!(await context.mayLeave())) return void context.requestUpdate();
  game.context.changeSettings({ difficulty });
  await context.start();
}

function renderSettings(game: CampaignView): TemplateResult {
  const text = game.context.translator(messages);
  const { settings, attributes, context } = game;
  const difficulties = DIFFICULTIES.map((name) => [name, text(name)] as const);
  const tileSets = (['chapter', ...TILE_SETS] as const).map((name) => [name, text(name)] as const);
  return html`${
    attributes.difficulty || context.occasion
      ? nothing
      : choiceField(text('difficulty'), game.state.difficulty, difficulties, (difficulty) => {
          void changeDifficulty(game, difficulty);
        })
  }
  ${choiceField(text('tileSet'), settings.tileSet, tileSets, (tileSet) => game.context.changeSettings({ tileSet }))}
  ${switchField(text('dimming'), settings.dimming, (dimming) => game.context.changeSettings({ dimming }))}`;
}

function configOf({ context }: CampaignView): MarblesConfig {
  return context.match.origin.config;
}

/** Such as a generated daily level, which has no number. */
function isOfNoSet(game: CampaignView): boolean {
  return !configOf(game).level;
}

/** The author's move count. A level with a time limit has none. */
function parOf(game: CampaignView): number | undefined {
  return game.state.timed ? undefined : configOf(game).puzzle?.limit;
}

function verdictOf({ context }: CampaignView, { yardstick }: Rating): string {
  const { helped, moves, timed } = context.match.state;
  const text = context.translator(messages);
  if (timed) return text('parTime', { time: formatDuration(yardstick) });
  const kind = helped || moves > yardstick ? 'overPar' : moves < yardstick ? 'underPar' : 'atPar';
  return text(kind, { par: yardstick });
}

function shareOfSolved(game: CampaignView): string {
  const { helped, moves: count, level } = game.state;
  const text = game.context.translator(messages);
  const par = parOf(game);
  return isOfNoSet(game) && par
    ? text(helped ? 'shareDailyHelped' : 'shareDaily', { count, par })
    : text(helped ? 'shareHelped' : 'shareSolved', { level, count });
}

function failedEnding(game: CampaignView): Ending {
  const { context, state } = game;
  const text = context.translator(messages);
  return {
    title: text(state.timed ? 'outOfTime' : 'outOfMoves'),
    figures: [[game.text('moves'), state.moves]],
    detail: html`<button class="button" data-action="show-me" @click=${() => game.help('showMe')}>
      ${text('showMe')}
    </button>`,
    share: text(isOfNoSet(game) ? 'shareDailyFailed' : 'shareFailed', { level: state.level }),
    next: { label: text('tryAgain'), run: () => void context.start() },
  };
}

/** Training makes no progress, so there it is simply the following level, if that is not locked. */
function nextLevel({ campaign, state }: CampaignView): number | undefined {
  const following = campaign.levels[state.level];
  const fallback =
    following && campaign.light(following) !== 'locked' ? following.level : undefined;
  return state.difficulty === 'training' ? fallback : (campaign.nextOpen(state.level) ?? fallback);
}

function solvedEnding(game: CampaignView): Ending {
  const { context, state, campaign, entry } = game;
  const text = context.translator(messages);
  const solution = entry && !context.occasion ? campaign.solved[entry.key] : undefined;
  const standing = standingOf(campaign.levels, campaign.solved);
  const next = game.roams ? nextLevel(game) : undefined;
  const figures: Ending['figures'] = [[context.text('score'), context.match.score]];
  if (solution && solution.fewestMoves < state.moves) {
    figures.push([text('fewestMoves'), solution.fewestMoves]);
  }
  if (game.roams && solution) figures.push([text('total'), standing.score]);
  const isComplete = game.roams && standing.solved === campaign.levels.length;
  const paidBefore = solution && campaign.wasPaidBefore(context.match.id, entry!.key);
  const remark = paidBefore ? text('paidBefore') : isComplete ? text('allSolved') : '';
  return {
    title: text(isOfNoSet(game) ? 'dailySolved' : 'solvedTitle', { level: state.level }),
    figures,
    detail: `${state.helped ? text('helped') : ''} ${remark}`.trim(),
    celebrate: !state.helped,
    share: shareOfSolved(game),
    next: next ? { label: text('nextLevel'), run: () => void goToLevel(game, next) } : undefined,
  };
}

/** A friend does not have the player's own file, so the link then carries the level itself. */
function sharedConfig(game: CampaignView): MarblesConfig {
  const { entry, campaign } = game;
  const { puzzle, ...config } = configOf(game);
  const isOwn = !entry || campaign.source.id.startsWith('file:');
  return isOwn ? { ...config, puzzle } : config;
}

export function showMeAction(game: MarblesView): Action {
  return {
    id: 'show-me',
    label: game.context.translator(messages)('showMe'),
    icon: icons.play,
    disabled: game.context.isReplaying,
    run: () => game.help('showMe'),
  };
}

function menu(game: CampaignView): Action[] {
  const text = game.context.translator(messages);
  const opener = (id: keyof typeof MENU_ICONS): Action => ({
    id,
    label: id === 'levels' ? game.text(id) : text(id),
    icon: MENU_ICONS[id],
    run: () => game.showDialog(`${id}Dialog`),
  });
  const showMe = showMeAction(game);
  return game.roams
    ? [opener('levels'), opener('profiles'), opener('levelsets'), showMe]
    : [showMe];
}

export function panels(game: CampaignView): Panels {
  return {
    menu: () => menu(game),
    styles: [marblesDialogStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    categoryName: (category) => game.context.translator(messages)(category as Difficulty),
    statistics: ['wins', 'score'],
    ending: (rating) => ({
      ...(game.state.outcome === 'won' ? solvedEnding(game) : failedEnding(game)),
      verdict: rating && verdictOf(game, rating),
      course: () => courseOf(game.context.match.state, parOf(game)),
      sharedConfig: sharedConfig(game),
    }),
  };
}

import { html } from 'lit';
import type { Rating } from '../../core/rating.js';
import { formatDuration } from '../../shell/index.js';
import type { Ending } from '../../shell/late.js';
import type { LevelEntry } from '../campaign/level-source.js';
import type { CampaignView } from '../campaign/model.js';
import { beats, solutionOf, type BestSolution } from '../campaign/progress.js';
import { fewestSecondsOf, standingOf } from '../campaign/standings.js';
import type { MarblesConfig } from '../rules/types.js';
import { courseOf } from './course.js';
import { goToLevel } from './levels.js';
import { messages } from './messages.js';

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
  const { moves: count } = game.state;
  const level = game.levelNumber;
  const text = game.context.translator(messages);
  const par = parOf(game);
  return isOfNoSet(game) && par
    ? text('shareDaily', { count, par })
    : text('shareSolved', { level, count });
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
    share: text(isOfNoSet(game) ? 'shareDailyFailed' : 'shareFailed', { level: game.levelNumber }),
    next: { label: text('tryAgain'), run: () => void context.start() },
  };
}

/** Training makes no progress, so there it is simply the following level, if that is not locked. */
function nextLevel({ campaign, state, levelNumber }: CampaignView): number | undefined {
  const following = campaign.levels[levelNumber];
  const fallback =
    following && campaign.light(following) !== 'locked' ? following.level : undefined;
  return state.difficulty === 'training' ? fallback : (campaign.nextOpen(levelNumber) ?? fallback);
}

/** The level, unless the game is one that leaves no trace in the profile. */
function countedEntry({ context, entry }: CampaignView): LevelEntry | undefined {
  const { origin, state } = context.match;
  return context.occasion || origin.practice || !state.allowance ? undefined : entry;
}

function bestFigureOf({ puzzle }: LevelEntry, best: BestSolution): string | number {
  return puzzle.timed ? formatDuration(fewestSecondsOf(puzzle, best)) : best.fewestMoves;
}

function renderDetail(game: CampaignView, remarks: string[], stars: number): Ending['detail'] {
  const { context } = game;
  const words = remarks.filter(Boolean).join(' ');
  if (stars === 3 || !game.roams || !countedEntry(game)) return words;
  return html`<p>${words}</p>
    <button class="button retry" data-action="retry" @click=${() => context.start()}>
      ${context.translator(messages)('tryForStars')}
    </button>`;
}

function solvedEnding(game: CampaignView, { stars }: Rating): Ending {
  const { context, state, campaign } = game;
  const text = context.translator(messages);
  const entry = countedEntry(game);
  const best = entry && campaign.bestBesides(context.match.id, entry);
  const isNewBest = !!best && beats(solutionOf(state), best, state.timed);
  const standing = standingOf(campaign.levels, campaign.solved);
  const next = game.roams ? nextLevel(game) : undefined;
  const figures: Ending['figures'] = [[context.text('score'), context.match.score]];
  if (best && !isNewBest) figures.push([text('fewestMoves'), bestFigureOf(entry, best)]);
  if (game.roams && entry) figures.push([text('total'), standing.score]);
  const isComplete = game.roams && standing.solved === campaign.levels.length;
  const remark = best ? text('paidBefore') : isComplete ? text('allSolved') : '';
  return {
    title: text(isOfNoSet(game) ? 'dailySolved' : 'solvedTitle', { level: game.levelNumber }),
    figures,
    detail: renderDetail(game, [remark], stars),
    celebrate: !state.helped,
    isNewBest,
    share: shareOfSolved(game),
    next: next ? { label: text('nextLevel'), run: () => void goToLevel(game, next) } : undefined,
  };
}

/** A friend does not have the player's own file, so the link then carries the level itself. */
function sharedConfig(game: CampaignView): MarblesConfig {
  const { entry, campaign } = game;
  const { level, difficulty, puzzle } = configOf(game);
  return !entry || campaign.file
    ? { level, difficulty, puzzle }
    : { level: entry.level, difficulty };
}

export function endingOf(game: CampaignView, rating?: Rating): Ending {
  return {
    ...(rating ? solvedEnding(game, rating) : failedEnding(game)),
    verdict: rating && verdictOf(game, rating),
    course: () => courseOf(game.context.match.state, parOf(game)),
    sharedConfig: sharedConfig(game),
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import { mayLeaveGame } from '../../shell/common-actions.js';
import { choiceField, switchField } from '../../shell/dialogs/fields.js';
import type { Ending, Panels } from '../../shell/dialogs/panels.js';
import { TILE_SETS } from '../formats/levelset.js';
import type { MarblesGame } from '../game.js';
import { DIFFICULTIES } from '../rules/scoring.js';
import type { Difficulty } from '../rules/types.js';
import { renderHelp } from './help.js';
import { goToLevel } from './levels.js';
import { messages } from './messages.js';
import { standingOf } from './standings.js';
import { marblesDialogStyles } from './styles.js';

async function changeDifficulty(game: MarblesGame, difficulty: Difficulty): Promise<void> {
  const { shell } = game;
  if (!(await mayLeaveGame(shell))) return shell.requestUpdate();
  game.changeSettings({ difficulty });
  await shell.attempt(() => shell.flow.start());
}

function renderSettings(game: MarblesGame): TemplateResult {
  const text = game.shell.translator(messages);
  const { settings, element, shell } = game;
  const difficulties = DIFFICULTIES.map((name) => [name, text(name)] as const);
  const tileSets = (['chapter', ...TILE_SETS] as const).map((name) => [name, text(name)] as const);
  return html`${
    element.difficulty || shell.occasion
      ? nothing
      : choiceField(text('difficulty'), game.state.difficulty, difficulties, (difficulty) => {
          void changeDifficulty(game, difficulty);
        })
  }
  ${choiceField(text('tileSet'), settings.tileSet, tileSets, (tileSet) => game.changeSettings({ tileSet }))}
  ${switchField(text('dimming'), settings.dimming, (dimming) => game.changeSettings({ dimming }))}`;
}

function failedEnding(game: MarblesGame): Ending {
  const { shell, state } = game;
  const text = shell.translator(messages);
  return {
    title: text(state.timed ? 'outOfTime' : 'outOfMoves'),
    figures: [[game.text('moves'), state.moves]],
    share: text('shareFailed', { level: state.level }),
    next: { label: text('tryAgain'), run: () => void shell.attempt(() => shell.flow.start()) },
  };
}

/** Training makes no progress, so there it is simply the following level, if that is not locked. */
function nextLevel({ campaign, state }: MarblesGame): number | undefined {
  const following = campaign.levels[state.level];
  const fallback =
    following && campaign.light(following) !== 'locked' ? following.level : undefined;
  return state.difficulty === 'training' ? fallback : (campaign.nextOpen(state.level) ?? fallback);
}

function solvedEnding(game: MarblesGame): Ending {
  const { shell, state, campaign, entry } = game;
  const text = shell.translator(messages);
  const solution = entry && !shell.occasion ? campaign.solved[entry.key] : undefined;
  const standing = standingOf(campaign.levels, campaign.solved);
  const next = game.roams ? nextLevel(game) : undefined;
  const figures: Ending['figures'] = [
    [shell.text('score'), shell.session.score],
    [game.text('moves'), state.moves],
  ];
  if (solution) figures.push([text('fewestMoves'), solution.fewestMoves]);
  if (game.roams && solution) figures.push([text('total'), standing.score]);
  const isComplete = game.roams && standing.solved === campaign.levels.length;
  return {
    title: text('solvedTitle', { level: state.level }),
    figures,
    detail: game.paidBefore && solution ? text('paidBefore') : isComplete ? text('allSolved') : '',
    share: text('shareSolved', { level: state.level, count: state.moves }),
    next: next ? { label: text('nextLevel'), run: () => void goToLevel(game, next) } : undefined,
  };
}

export function panels(game: MarblesGame): Panels {
  return {
    styles: [marblesDialogStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    categoryName: (category) => game.shell.translator(messages)(category as Difficulty),
    ending: () => (game.state.outcome === 'won' ? solvedEnding(game) : failedEnding(game)),
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../../shell/actions.js';
import { mayLeaveGame } from '../../shell/common-actions.js';
import { choiceField, switchField } from '../../shell/dialogs/fields.js';
import type { Ending, Panels } from '../../shell/dialogs/panels.js';
import { TILE_SETS } from '../formats/levelset.js';
import type { MarblesGame } from '../game.js';
import { DIFFICULTIES } from '../rules/scoring.js';
import type { Difficulty, MarblesConfig, MarblesState } from '../rules/types.js';
import { renderHelp } from './help.js';
import { goToLevel } from './levels.js';
import { messages } from './messages.js';
import { recordSolution } from './record-solution.js';
import { standingOf } from './standings.js';
import { marblesDialogStyles } from './styles.js';

const MENU_ICONS = {
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  profiles: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0',
  levelsets: 'M3 5h7l2 3h9v11H3z',
};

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

function solvedEnding(game: MarblesGame, paidBefore: boolean): Ending {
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
    detail: paidBefore && solution ? text('paidBefore') : isComplete ? text('allSolved') : '',
    share: text('shareSolved', { level: state.level, count: state.moves }),
    next: next ? { label: text('nextLevel'), run: () => void goToLevel(game, next) } : undefined,
  };
}

/** A friend does not have the player's own file, so the link then carries the level itself. */
function sharedConfig({ shell, entry, campaign }: MarblesGame): MarblesConfig {
  const { puzzle, ...config } = shell.session.origin.config as MarblesConfig;
  const isOwn = !entry || campaign.source.id.startsWith('file:');
  return isOwn ? { ...config, puzzle } : config;
}

function menu(game: MarblesGame): Action[] {
  const text = game.shell.translator(messages);
  const opener = (id: keyof typeof MENU_ICONS): Action => ({
    id,
    label: id === 'levels' ? game.text(id) : text(id),
    icon: MENU_ICONS[id],
    run: () => game.showDialog(`${id}Dialog`),
  });
  return game.roams ? [opener('levels'), opener('profiles'), opener('levelsets')] : [];
}

export function panels(game: MarblesGame): Panels<MarblesState> {
  let paidBefore = false;
  return {
    menu: () => menu(game),
    standing: ({ difficulty, helped }) =>
      difficulty === 'training' || helped ? undefined : { category: difficulty },
    async record(documents, state) {
      paidBefore = await recordSolution(game, documents, state);
    },
    styles: [marblesDialogStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    categoryName: (category) => game.shell.translator(messages)(category as Difficulty),
    ending: () => ({
      ...(game.state.outcome === 'won' ? solvedEnding(game, paidBefore) : failedEnding(game)),
      sharedConfig: sharedConfig(game),
    }),
  };
}

import { html, type TemplateResult } from 'lit';
import { courseOfProgress } from '../../../core/course.js';
import { statesOf } from '../../../core/timeline.js';
import type { Rating } from '../../../core/rating.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { formatDuration, type Action, type Panels } from '../../../shell/index.js';
import type { Ending } from '../../../shell/late.js';
import { OPEN } from '../../rules/right/grid.js';
import type { CellMove, LumineRightConfig, LumineRightState } from '../../rules/right/types.js';
import { backActions } from '../../view/back-action.js';
import { renderExample } from '../../view/example.js';
import { pictureStyles } from '../../view/picture.js';
import { secondsOf } from '../view/board.js';
import { explainLoss } from '../view/hints.js';
import type { RightView } from '../view/model.js';
import { messages } from './messages.js';

function renderHelp(game: RightView): TemplateResult {
  const text = game.context.translator(messages);
  return html`${renderExample(['  1#', '112#', '####'], text('helpGoal'))}
    <p>${text('helpFlag')}</p>
    <p>${text('helpChord')}</p>
    <h3>${text('helpSweeperTitle')}</h3>
    ${renderExample(['    ', ' 111', ' 1*#'], text('helpSweep'))}
    ${renderExample(['    ', ' 111', ' 1*s'], text('helpClear'))}
    ${renderExample(['    ', '1111', '##s#'], text('helpStep'))}
    <h3>${text('helpScoreTitle')}</h3>
    <p>${text('helpScore')}</p>
    <p>${text('helpHint')}</p>
    <p>${text('helpKeys')}</p>
    <p>${text('helpGamepad')}</p>`;
}

/** The board follows from the seed and the first click, so a friend's link carries both. */
function sharedConfig({ context, state }: RightView): LumineRightConfig {
  const config = context.match.origin.config;
  const first = context.match.moves.find((move): move is CellMove => move.type === 'uncover');
  const isOpened = (config.opening ?? false) !== false;
  return isOpened || !first ? config : { ...config, opening: first.y * state.columns + first.x };
}

function openCells({ covers }: LumineRightState): number {
  return covers.filter((cover) => cover === OPEN).length;
}

/** How fast the board opened, second by second. */
function courseOf({ context: { match } }: RightView): string {
  const states = statesOf(match, TICKS_PER_SECOND);
  const seconds = states.filter(
    (state, index) =>
      !index || !states[index + 1] || secondsOf(states[index + 1]) > secondsOf(state),
  );
  return courseOfProgress(seconds.map(openCells)) + (match.outcome === 'won' ? '🏁' : '💥');
}

function lostEnding(game: RightView): Ending {
  const { state } = game.context.match;
  const text = game.context.translator(messages);
  const { columns, rows, mines, covers } = state;
  const percent = Math.floor((100 * openCells(state)) / (covers.length - mines));
  const share = text('shareLost', { columns, rows, percent });
  // A loss has no feat to show its time.
  const figures: Ending['figures'] = [
    [game.context.text('time'), formatDuration(secondsOf(state))],
  ];
  return { ...explainLoss(game), title: text('lost'), figures, share };
}

function wonEnding({ context }: RightView, rating?: Rating): Ending {
  const { state } = context.match;
  const text = context.translator(messages);
  const { columns, rows, mines } = state;
  return {
    title: text('won'),
    verdict: rating && text('verdict', { time: formatDuration(rating.yardstick) }),
    share: text('shareWon', { columns, rows, mines, time: formatDuration(secondsOf(state)) }),
  };
}

function ending(game: RightView, rating?: Rating): Ending {
  const { state } = game.context.match;
  return {
    ...(state.outcome === 'lost' ? lostEnding(game) : wonEnding(game, rating)),
    course: () => courseOf(game),
    sharedConfig: sharedConfig(game),
  };
}

function menu(game: RightView): Action[] {
  const { context, attributes, fixedSize, goBack } = game;
  const isFixed = fixedSize && attributes.layout && attributes.sweeper !== undefined;
  const setUp: Action = {
    id: 'set-up',
    label: context.translator(messages)('setUp'),
    icon: 'M4 4h16v16H4zM4 12h16M12 4v16',
    run: () => game.showSetUp(),
  };
  return [...(isFixed || context.occasion ? [] : [setUp]), ...backActions(context, goBack)];
}

export function panels(game: RightView): Panels {
  return {
    styles: [pictureStyles],
    help: () => renderHelp(game),
    menu: () => menu(game),
    statistics: ['wins', 'time'],
    showsTenths: true,
    ending: (rating) => ending(game, rating),
    categoryName(category) {
      const text = game.context.translator(messages);
      const [columns, rows, mines, sweeper] = category.split(',').map(Number);
      const name = text(sweeper ? 'withSweeper' : 'classic', { columns, rows, mines });
      return category.endsWith('puzzle') ? `${text('puzzle')} · ${name}` : name;
    },
  };
}

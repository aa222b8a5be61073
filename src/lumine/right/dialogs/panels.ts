import { html, type TemplateResult } from 'lit';
import { formatDuration, type Action, type Panels } from '../../../shell/index.js';
import type { Ending } from '../../../shell/late.js';
import { OPEN } from '../../rules/right/grid.js';
import type { CellMove, LumineRightConfig } from '../../rules/right/types.js';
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
    <h3>${text('helpScoreTitle')}</h3>
    <p>${text('helpScore')}</p>
    ${renderExample(['    ', '1111', '##s#'], text('helpHint'))}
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

function ending(game: RightView): Ending {
  const { state, context } = game;
  const text = context.translator(messages);
  const { columns, rows, mines, covers } = state;
  const common = { sharedConfig: sharedConfig(game) };
  if (state.outcome === 'lost') {
    const open = covers.filter((cover) => cover === OPEN).length;
    const percent = Math.floor((100 * open) / (covers.length - mines));
    const share = text('shareLost', { columns, rows, percent });
    return { ...common, ...explainLoss(game), title: text('lost'), share };
  }
  const share = text('shareWon', { columns, rows, mines, time: formatDuration(secondsOf(state)) });
  return { ...common, title: text('won'), detail: state.hints ? text('helped') : '', share };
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
    ending: () => ending(game),
    categoryName(category) {
      const [columns, rows, mines, sweeper] = category.split(',').map(Number);
      return game.context.translator(messages)(sweeper ? 'withSweeper' : 'classic', {
        columns,
        rows,
        mines,
      });
    },
  };
}

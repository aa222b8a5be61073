import { html, type TemplateResult } from 'lit';
import type { Action } from '../../../shell/actions.js';
import { formatDuration } from '../../../shell/clock.js';
import type { Ending, Panels } from '../../../shell/dialogs/panels.js';
import { backActions } from '../../chooser/back-action.js';
import { OPEN } from '../../rules/right/grid.js';
import type { CellMove, LumineRightConfig, LumineRightState } from '../../rules/right/types.js';
import { pictureStyles, renderExample } from '../../view/picture.js';
import type { RightGame } from '../game.js';
import { secondsOf } from '../view/board.js';
import { explainLoss } from '../view/hints.js';
import { messages } from './messages.js';

function renderHelp(game: RightGame): TemplateResult {
  const text = game.shell.translator(messages);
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
function sharedConfig({ shell, state }: RightGame): LumineRightConfig {
  const config = shell.session.origin.config as LumineRightConfig;
  const first = shell.session.moves.find((move): move is CellMove => move.type === 'uncover');
  const isOpened = (config.opening ?? false) !== false;
  return isOpened || !first ? config : { ...config, opening: first.y * state.columns + first.x };
}

function ending(game: RightGame): Ending {
  const { state, shell } = game;
  const text = shell.translator(messages);
  const { columns, rows, mines, covers } = state;
  const common = { sharedConfig: sharedConfig(game) };
  if (state.outcome === 'lost') {
    const open = covers.filter((cover) => cover === OPEN).length;
    const percent = Math.floor((100 * open) / (covers.length - mines));
    const share = text('shareLost', { columns, rows, percent });
    return { ...common, title: text('lost'), detail: explainLoss(game), share };
  }
  const share = text('shareWon', { columns, rows, mines, time: formatDuration(secondsOf(state)) });
  return { ...common, title: text('won'), detail: state.hints ? text('helped') : '', share };
}

function menu(game: RightGame): Action[] {
  const { shell, element, fixedSize } = game;
  const isFixed = fixedSize && element.layout && element.sweeper !== undefined;
  const setUp: Action = {
    id: 'set-up',
    label: shell.translator(messages)('setUp'),
    icon: 'M4 4h16v16H4zM4 12h16M12 4v16',
    run: () => game.showSetUp(),
  };
  return [...(isFixed || shell.occasion ? [] : [setUp]), ...backActions(shell, element)];
}

export function panels(game: RightGame): Panels<LumineRightState> {
  return {
    styles: [pictureStyles],
    help: () => renderHelp(game),
    menu: () => menu(game),
    ending: () => ending(game),
    standing: ({ columns, rows, mines, sweeper, hints }) =>
      hints
        ? undefined
        : { category: [columns, rows, mines, Number(sweeper)].join(), ranking: 'time' },
    categoryName(category) {
      const [columns, rows, mines, sweeper] = category.split(',').map(Number);
      return game.shell.translator(messages)(sweeper ? 'withSweeper' : 'classic', {
        columns,
        rows,
        mines,
      });
    },
  };
}

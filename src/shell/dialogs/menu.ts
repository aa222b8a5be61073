import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { PlayHost } from './play-host.js';
import { renderIcon } from '../view/icons.js';
import type { DialogHost } from './dialog-host.js';
import { dialogIcons } from './icons.js';
import { renderKeys } from './keys.js';
import { messages } from './messages.js';
import { startReplay } from './replay.js';

function toggleFullScreen(context: ScreenContext, isOn: boolean): void {
  const frame = context.root.querySelector('.frame')!;
  (isOn ? document.exitFullscreen() : frame.requestFullscreen()).catch(() => undefined);
}

function gameActions(play: PlayHost): (Action | false)[] {
  const { context } = play;
  const text = context.translator(messages);
  const { moves, isOver, origin } = context.match;
  return [
    isOver && {
      id: 'result',
      label: text('result'),
      icon: dialogIcons.result,
      run: () => play.ending.show(),
    },
    !!play.daily?.offersFirst && {
      id: 'first-result',
      label: text('firstResult'),
      icon: dialogIcons.result,
      run: () => void play.daily!.showFirst(),
    },
    !context.room?.isSecret &&
      (isOver || (!!origin.practice && moves.length > 0)) && {
        id: 'replay',
        label: text('replay'),
        icon: dialogIcons.replay,
        run: () => void startReplay(play),
      },
    !!play.game.standing && {
      id: 'statistics',
      label: text('statistics'),
      icon: dialogIcons.statistics,
      run: () => void context.showDialog('statistics'),
    },
  ];
}

function menuActions({ context, panels, play }: DialogHost): Action[] {
  const text = context.translator(messages);
  const isFullScreen = !!context.root.fullscreenElement;
  const actions: (Action | false)[] = [
    ...(play ? gameActions(play) : []),
    document.fullscreenEnabled && {
      id: 'full-screen',
      label: text(isFullScreen ? 'leaveFullScreen' : 'fullScreen'),
      icon: dialogIcons.fullScreen,
      run: () => toggleFullScreen(context, isFullScreen),
    },
  ];
  const listed = context.actions.filter(({ place }) => place !== 'board');
  return [...(panels.menu?.() ?? []), ...listed, ...actions.filter((action) => !!action)];
}

function renderItem(context: ScreenContext, action: Action, close: () => void): TemplateResult {
  const run = (): void => {
    close();
    action.run();
  };
  return html`<button
    class="menu-item"
    data-action=${action.id}
    aria-pressed=${action.pressed ?? nothing}
    ?disabled=${action.disabled}
    @click=${run}
  >
    ${renderIcon(action.icon)}<span>${action.label}</span>${renderKeys(context, action)}
  </button>`;
}

export function menuDialog(host: DialogHost): Dialog {
  const { context } = host;
  return {
    title: context.text('menu'),
    size: 'small',
    render: (close) =>
      html`${menuActions(host).map((action) => renderItem(context, action, close))}`,
  };
}

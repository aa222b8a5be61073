import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../actions.js';
import { showCommonDialog } from '../common-actions.js';
import type { Shell } from '../shell.js';
import { renderIcon } from '../view/icons.js';
import type { Dialog } from './dialog.js';
import { dialogIcons } from './icons.js';
import { renderKeys } from './keys.js';
import { messages } from './messages.js';
import type { Panels } from './panels.js';

function toggleFullScreen(shell: Shell, isOn: boolean): void {
  const frame = shell.root.querySelector('.frame')!;
  (isOn ? document.exitFullscreen() : frame.requestFullscreen()).catch(() => undefined);
}

function menuActions(shell: Shell, panels: Panels): Action[] {
  const text = shell.translator(messages);
  const isFullScreen = !!shell.root.fullscreenElement;
  const { moves, outcome, origin } = shell.session;
  const actions: (Action | false)[] = [
    outcome !== 'playing' && {
      id: 'result',
      label: text('result'),
      icon: dialogIcons.result,
      run: () => shell.showEnding(),
    },
    (outcome !== 'playing' || (!!origin.practice && moves.length > 0)) && {
      id: 'replay',
      label: text('replay'),
      icon: dialogIcons.replay,
      run: () => void shell.attempt(async () => (await import('./replay.js')).startReplay(shell)),
    },
    !shell.game.isMenu && {
      id: 'statistics',
      label: text('statistics'),
      icon: dialogIcons.statistics,
      run: () => showCommonDialog(shell, 'statistics'),
    },
    document.fullscreenEnabled && {
      id: 'full-screen',
      label: text(isFullScreen ? 'leaveFullScreen' : 'fullScreen'),
      icon: dialogIcons.fullScreen,
      run: () => toggleFullScreen(shell, isFullScreen),
    },
  ];
  const listed = shell.actions.filter(({ place }) => place !== 'board');
  return [...(panels.menu?.() ?? []), ...listed, ...actions.filter((action) => !!action)];
}

function renderItem(shell: Shell, action: Action, close: () => void): TemplateResult {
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
    ${renderIcon(action.icon)}<span>${action.label}</span>${renderKeys(shell, action)}
  </button>`;
}

export async function menuDialog(shell: Shell): Promise<Dialog> {
  const panels = await shell.game.loadPanels();
  return {
    title: shell.text('menu'),
    size: 'small',
    render: (close) =>
      html`${menuActions(shell, panels).map((action) => renderItem(shell, action, close))}`,
  };
}

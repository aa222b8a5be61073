import type { Action } from './actions.js';
import type { Shell } from './shell.js';
import { HINT_ICON, icons } from './view/icons.js';

type CommonDialog = keyof typeof import('./dialogs/common-dialogs.js');

export function showCommonDialog(shell: Shell, name: CommonDialog): void {
  void shell.showDialog(async () => (await import('./dialogs/common-dialogs.js'))[name](shell));
}

/** The actions of every game. The menu adds those that need no key. */
export function commonActions(shell: Shell): Action[] {
  const { text, game, settings } = shell;
  const isOn = settings.sound !== 'off';
  const opener = (id: 'help' | 'settings'): Action => ({
    id,
    label: text(id),
    icon: icons[id],
    keys: game.shortcuts[id],
    anytime: true,
    run: () => showCommonDialog(shell, id),
  });
  const sound: Action = {
    id: 'sound',
    label: text('sound'),
    icon: isOn ? icons.soundOn : icons.soundOff,
    keys: game.shortcuts.sound,
    pressed: isOn,
    anytime: true,
    run() {
      shell.changeSettings({ sound: isOn ? 'off' : shell.element.sound.replace('off', 'rich') });
      shell.sound.play('select');
    },
  };
  return [sound, opener('help'), opener('settings')];
}

export function hintAction(label: string, disabled: boolean, run: () => void): Action {
  return { id: 'hint', label, icon: HINT_ICON, keys: ['h'], place: 'toolbar', disabled, run };
}

export function pauseAction(shell: Shell, keys = ['p']): Action {
  return {
    id: 'pause',
    label: shell.text(shell.paused ? 'resume' : 'pause'),
    icon: shell.paused ? icons.play : icons.pause,
    keys,
    place: shell.game.timed ? 'toolbar' : 'menu',
    anytime: true,
    disabled: shell.session.outcome !== 'playing',
    run: () => shell.flow.setPaused(!shell.paused),
  };
}

/** Gives true at once if no move would be lost, and otherwise asks. */
export async function mayLeaveGame(shell: Shell): Promise<boolean> {
  if (!shell.session.underway) return true;
  shell.flow.interrupt();
  return !!(await shell.attempt(async () =>
    (await import('./dialogs/confirm.js')).confirmLeaving(shell),
  ));
}

/** Starts another game for the player, after asking if moves would be lost. */
export async function startAfterAsking(shell: Shell, config?: unknown): Promise<void> {
  if (await mayLeaveGame(shell)) await shell.attempt(() => shell.flow.start(config));
}

export function newGameAction(shell: Shell, keys = ['n']): Action {
  return {
    id: 'new-game',
    label: shell.text('newGame'),
    icon: icons.restart,
    keys,
    place: 'toolbar',
    anytime: true,
    run: () => void startAfterAsking(shell),
  };
}

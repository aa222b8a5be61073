import type { Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';
import type { ElementScreen } from '../contract/screen.js';
import type { SoundMode } from '../contract/settings.js';
import { icons } from '../view/icons.js';
import type { Play } from '../play/play.js';

/** The actions of every screen. The menu adds those that need no key. */
function commonActions(
  context: ScreenContext,
  shortcuts: ElementScreen['shortcuts'],
  hostsSound: SoundMode,
): Action[] {
  const { text, settings } = context;
  const isOn = settings.sound !== 'off';
  const opener = (id: 'help' | 'settings'): Action => ({
    id,
    label: text(id),
    icon: icons[id],
    keys: shortcuts[id],
    anytime: true,
    run: () => void context.showDialog(id),
  });
  const sound: Action = {
    id: 'sound',
    label: text('sound'),
    icon: isOn ? icons.soundOn : icons.soundOff,
    keys: shortcuts.sound,
    pressed: isOn,
    anytime: true,
    run() {
      context.changeSettings({ sound: isOn ? 'off' : hostsSound === 'off' ? 'rich' : hostsSound });
      context.sound.play('select');
    },
  };
  return [sound, opener('help'), opener('settings')];
}

/** All actions, each disabled unless it can run now. */
export function actionsOf(
  context: ScreenContext,
  screen: ElementScreen,
  play: Play | undefined,
  hostsSound: SoundMode,
): Action[] {
  const all = [
    ...(play?.source ?? screen).actions,
    ...commonActions(context, screen.shortcuts, hostsSound),
  ];
  const [isInteractive, isOver] = [play?.context.interactive ?? true, play?.match.isOver];
  if (isInteractive && !isOver) return all;
  // A key that is still being pressed at the end must not talk over the result.
  const refusal = isOver ? '' : undefined;
  return all.map((action) =>
    action.anytime ? action : { ...action, disabled: action.disabled || !isInteractive, refusal },
  );
}

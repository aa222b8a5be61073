import { html, type TemplateResult } from 'lit';
import type { Action } from '../../../shell/actions.js';
import { rangeField, switchField } from '../../../shell/dialogs/fields.js';
import type { Ending, Panels } from '../../../shell/dialogs/panels.js';
import { backActions } from '../../chooser/back-action.js';
import { BUILT_IN_BPMS, levelOf, TEMPO_SCALE } from '../../rules/left/pace.js';
import type { LumineLeftState } from '../../rules/left/types.js';
import { pictureStyles } from '../../view/picture.js';
import type { LeftGame } from '../game.js';
import { messages as skinMessages } from '../skins/messages.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';

/** In ticks. The slider shows a speed, which rises as the interval falls. */
const LONGEST_INTERVAL = 10;

function renderSettings(game: LeftGame): TemplateResult {
  const text = game.shell.translator(messages);
  const { repeatDelay, repeatInterval, buttons, music } = game.settings;
  const invert = (value: number): number => LONGEST_INTERVAL + 1 - value;
  return html`${rangeField(text('repeatDelay'), repeatDelay, [4, 30, 1], (ticks) => game.changeSettings({ repeatDelay: ticks }))}
  ${rangeField(text('repeatSpeed'), invert(repeatInterval), [1, LONGEST_INTERVAL, 1], (speed) => game.changeSettings({ repeatInterval: invert(speed) }))}
  ${switchField(text('buttons'), buttons, (on) => game.changeSettings({ buttons: on }))}
  ${switchField(text('music'), music, (on) => game.changeSettings({ music: on }))}`;
}

function ending({ shell, state }: LeftGame): Ending {
  const text = shell.translator(messages);
  const share = text('share', { score: state.score, level: levelOf(state), blawks: state.blawks });
  const bpm = state.tempos.map((tempo) => tempo / TEMPO_SCALE);
  return { title: text('over'), celebrate: false, share, sharedConfig: { bpm } };
}

function skinsAction(game: LeftGame): Action {
  return {
    id: 'skins',
    label: game.shell.translator(skinMessages)('skins'),
    icon: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M16 9v.1',
    run: () =>
      void game.shell.showDialog(async () =>
        (await import('../skins/dialog.js')).skinsDialog(game),
      ),
  };
}

export function panels(game: LeftGame): Panels<LumineLeftState> {
  const { shell, element } = game;
  const text = shell.translator(messages);
  return {
    styles: [pictureStyles],
    help: () => renderHelp(shell),
    settings: () => renderSettings(game),
    menu: () => [skinsAction(game), ...backActions(shell, element)],
    ending: () => ending(game),
    standing: ({ tempos }) => ({
      category: tempos.map((tempo) => tempo / TEMPO_SCALE).join(' / '),
    }),
    categoryName: (bpm) =>
      bpm === BUILT_IN_BPMS.join(' / ') ? text('standard') : text('tempo', { bpm }),
  };
}

import { html, type TemplateResult } from 'lit';
import { courseOfProgress } from '../../../core/course.js';
import { statesOf } from '../../../core/timeline.js';
import type { Rating } from '../../../core/rating.js';
import { formatDuration, type Action, type Panels } from '../../../shell/index.js';
import { rangeField, switchField, type Ending } from '../../../shell/late.js';
import { BUILT_IN_BPMS, levelOf, TEMPO_SCALE } from '../../rules/left/pace.js';
import { YARDSTICK_PIECES } from '../../rules/left/rating.js';
import { backActions } from '../../view/back-action.js';
import { pictureStyles } from '../../view/picture.js';
import { messages as skinMessages } from '../skins/messages.js';
import type { Wardrobe } from '../skins/wardrobe.js';
import type { LeftView } from '../view/model.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';

/** In ticks. The slider shows a speed, which rises as the interval falls. */
const LONGEST_INTERVAL = 10;

function renderSettings(game: LeftView): TemplateResult {
  const text = game.context.translator(messages);
  const { repeatDelay, repeatInterval, buttons, music } = game.settings;
  const invert = (value: number): number => LONGEST_INTERVAL + 1 - value;
  return html`${rangeField(text('repeatDelay'), repeatDelay, [4, 30, 1], (ticks) => game.context.changeSettings({ repeatDelay: ticks }))}
  ${rangeField(text('repeatSpeed'), invert(repeatInterval), [1, LONGEST_INTERVAL, 1], (speed) => game.context.changeSettings({ repeatInterval: invert(speed) }))}
  ${switchField(text('buttons'), buttons, (on) => game.context.changeSettings({ buttons: on }))}
  ${switchField(text('music'), music, (on) => game.context.changeSettings({ music: on }))}`;
}

function ending({ context }: LeftView, rating?: Rating): Ending {
  const { state, elapsed } = context.match;
  const text = context.translator(messages);
  const share = text('share', { score: state.score, level: levelOf(state), blawks: state.blawks });
  const bpm = state.tempos.map((tempo) => tempo / TEMPO_SCALE);
  return {
    title: text('over'),
    verdict: rating && text('verdict', { score: rating.yardstick, pieces: YARDSTICK_PIECES }),
    figures: [
      [text('pieces'), state.pieces],
      [context.text('time'), formatDuration(elapsed / 1000)],
    ],
    course: () => courseOfProgress(statesOf(context.match).map(({ erased }) => erased)),
    celebrate: rating?.stars === 3,
    share,
    sharedConfig: { bpm },
  };
}

function skinsAction(game: LeftView, loadWardrobe: () => Promise<Wardrobe>): Action {
  return {
    id: 'skins',
    label: game.context.translator(skinMessages)('skins'),
    icon: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M16 9v.1',
    run: () =>
      void game.context.showDialog(async () =>
        (await import('../skins/dialog.js')).skinsDialog(game, await loadWardrobe()),
      ),
  };
}

export function panels(game: LeftView, loadWardrobe: () => Promise<Wardrobe>): Panels {
  const { context, goBack } = game;
  const text = context.translator(messages);
  return {
    styles: [pictureStyles],
    help: () => renderHelp(context),
    settings: () => renderSettings(game),
    menu: () => [skinsAction(game, loadWardrobe), ...backActions(context, goBack)],
    statistics: ['score'],
    ending: (rating) => ending(game, rating),
    categoryName: (bpm) =>
      bpm === BUILT_IN_BPMS.join(' / ') ? text('standard') : text('tempo', { bpm }),
  };
}

import type { Ending, Panels } from '../../shell/dialogs/panels.js';
import type { QombiGame } from '../game.js';
import { exampleStyles } from '../learn/examples.js';
import { tutorialAction } from '../learn/tutor.js';
import type { QombiState } from '../rules/types.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';
import { renderSettings } from './settings.js';

function ending({ shell, state }: QombiGame): Ending {
  const text = shell.translator(messages);
  const gaveUp = shell.session.moves.at(-1)?.type === 'give-up';
  const isBeaten = state.outcome === 'lost' && !gaveUp;
  return {
    title: isBeaten ? text(state.score > 0 ? 'outOfTime' : 'outOfPoints') : undefined,
    detail: state.learn ? text('notCounted') : '',
    share: text('share', { score: state.score, count: state.tricks }),
  };
}

export function panels(game: QombiGame): Panels<QombiState> {
  return {
    styles: [exampleStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    menu: () => (game.tutor ? [] : [tutorialAction(game)]),
    standing: ({ timed, learn }) => (learn ? undefined : { category: timed ? 'timed' : 'untimed' }),
    categoryName: (category) => game.shell.translator(messages)(category as 'timed' | 'untimed'),
    ending: () => ending(game),
  };
}

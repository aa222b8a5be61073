import { statesOf } from '../../core/timeline.js';
import type { Rating } from '../../core/rating.js';
import type { Panels } from '../../shell/index.js';
import type { Ending } from '../../shell/late.js';
import { exampleStyles } from '../learn/examples.js';
import { tutorialAction } from '../learn/tutor.js';
import type { QombiView } from '../view/model.js';
import { courseOf } from './course.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';
import { renderSettings } from './settings.js';
import { newLayoutsIn } from '../rules/rating.js';

function ending({ context }: QombiView, rating?: Rating): Ending {
  const {
    state,
    moves,
    origin: { config },
  } = context.match;
  const text = context.translator(messages);
  const gaveUp = context.match.moves.at(-1)?.type === 'give-up';
  const isBeaten = state.outcome === 'lost' && !gaveUp;
  return {
    title: isBeaten ? text(state.score > 0 ? 'outOfTime' : 'outOfPoints') : undefined,
    verdict: rating && text('verdict', { score: rating.yardstick }),
    figures: [[text('tricks'), state.tricks]],
    course: () => courseOf(statesOf(context.match)),
    sharedConfig: {
      ...config,
      oneLayout: true,
      newLayouts: newLayoutsIn(config, moves) || undefined,
    },
    share: text('share', { score: state.score, count: state.tricks }),
  };
}

export function panels(game: QombiView): Panels {
  return {
    styles: [exampleStyles],
    help: () => renderHelp(game),
    settings: () => renderSettings(game),
    menu: () => (game.tutor ? [] : [tutorialAction(game)]),
    categoryName: (category) => game.context.translator(messages)(category as 'timed' | 'untimed'),
    statistics: ['score'],
    ending: (rating) => ending(game, rating),
  };
}

import type { Ending } from '../contract/panels.js';
import type { ShareText } from '../files/share.js';
import { parameterName, type SharedGame } from '../occasions/link.js';
import { linkTo } from '../occasions/write-link.js';
import type { PlayHost } from './play-host.js';
import { formatFeat } from '../text/feat.js';
import { starsAsText } from '../view/stars.js';
import { messages } from './messages.js';

/** Practice sets nobody a mark, and a daily game needs only its date. */
function linkedGame({ context, result, daily }: PlayHost, ending: Ending): SharedGame {
  const { rules, origin } = context.match;
  const { practice, outcome, feat, day, helped } = result;
  return {
    game: rules.game,
    seed: origin.seed,
    config: (ending.sharedConfig ?? origin.config) as SharedGame['config'],
    day: daily && day,
    toBeat: practice || outcome === 'lost' ? undefined : feat.value,
    helped,
  };
}

export function shareTextOf(play: PlayHost, ending: Ending): ShareText {
  const { game, context, tag, daily } = play;
  const { day, practice, archive, stars, feat, helped } = play.result;
  const text = context.translator(messages);
  const streak = day && !practice && !archive && daily?.streaks.current;
  const lines = [
    [game.title, day && daily?.formatDay(day), practice && text('sharePractice')],
    [
      stars && starsAsText(stars),
      ending.share ?? formatFeat(context.language, feat),
      helped && text('shareHelped'),
    ],
    [ending.course?.()],
    [streak && text('shareStreak', { count: streak })],
  ].map((parts) => parts.filter(Boolean).join(' · '));
  return {
    text: lines.filter(Boolean).join('\n'),
    url: linkTo(location.href, parameterName(context.host, tag), linkedGame(play, ending)),
  };
}

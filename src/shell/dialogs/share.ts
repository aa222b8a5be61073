import type { Ending } from '../contract/panels.js';
import { parameterName, type SharedGame } from '../occasions/link.js';
import { linkTo } from '../occasions/write-link.js';
import type { PlayHost } from '../play/play-host.js';
import { messages } from './messages.js';

export interface ShareText {
  text: string;
  url: string;
}

export function shareTextOf(play: PlayHost, ending: Ending): ShareText {
  const { game, context, tag } = play;
  const { origin, score } = context.match;
  const text = context.translator(messages);
  const { day, seed } = origin;
  const daily = day ? play.daily : undefined;
  const lines = [
    daily ? `${game.title} · ${daily.formatDay(day!)}` : game.title,
    ending.share ?? text('sharePoints', { count: score }),
    daily?.streaks.current ? text('shareStreak', { count: daily.streaks.current }) : '',
  ];
  const shared = { seed, config: ending.sharedConfig ?? origin.config } as SharedGame;
  return {
    text: lines.filter(Boolean).join('\n'),
    url: linkTo(location.href, parameterName(context.host, tag), shared),
  };
}

/** Tries Web Share, then the clipboard. With `manual`, the player must copy the text. */
export async function share({ text, url }: ShareText): Promise<'shared' | 'copied' | 'manual'> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'manual';
  }
}

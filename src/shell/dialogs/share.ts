import { Daily } from '../occasions/daily.js';
import { linkTo, parameterName, type SharedGame } from '../occasions/link.js';
import type { Shell } from '../shell.js';
import { messages } from './messages.js';
import type { Ending } from './panels.js';

export interface ShareText {
  text: string;
  url: string;
}

export function shareTextOf(shell: Shell, ending: Ending): ShareText {
  const { game, session, occasion } = shell;
  const text = shell.translator(messages);
  const { day, seed } = session.origin;
  const daily = day && occasion instanceof Daily ? occasion : undefined;
  const lines = [
    daily ? `${game.title} · ${daily.formatDay(day!)}` : game.title,
    ending.share ?? text('sharePoints', { count: session.score }),
    daily?.streaks.current ? text('shareStreak', { count: daily.streaks.current }) : '',
  ];
  const shared = { seed, config: ending.sharedConfig ?? session.origin.config } as SharedGame;
  return {
    text: lines.filter(Boolean).join('\n'),
    url: linkTo(location.href, parameterName(shell.element, shell.tag), shared),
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

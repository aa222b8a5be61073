import type { Feat } from '../../core/rating.js';
import { formatDuration } from './duration.js';
import { pageWide } from '../page/page-wide.js';
import { messageTable, translate, type MessageTable } from './translation.js';

export const messages = messageTable('dialogs', {
  sharePoints: { one: '{count} point', other: '{count} points' },
  moveCount: { one: '{count} move', other: '{count} moves' },
});

/** Of a game that the page has not defined, only what a server has said is known. */
function textsOf(name: string): MessageTable {
  const own = pageWide.ownGames.get(name) as { texts: MessageTable } | undefined;
  return { name, texts: { unit: '{count}', ...own?.texts.texts } };
}

/** As `239 points`, `41 moves` or `1:05`. */
export function formatFeat(language: string, { unit, value: count }: Feat): string {
  if (unit === 'seconds') return formatDuration(count);
  const [, name] = unit.split(':');
  if (name) return translate(language, textsOf(name), 'unit', { count });
  return translate(language, messages, unit === 'moves' ? 'moveCount' : 'sharePoints', { count });
}

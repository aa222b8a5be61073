import type { Feat } from '../../core/rating.js';
import { formatDuration } from './duration.js';
import { messageTable, translate } from './translation.js';

export const messages = messageTable('dialogs', {
  sharePoints: { one: '{count} point', other: '{count} points' },
  moveCount: { one: '{count} move', other: '{count} moves' },
});

/** As `239 points`, `41 moves` or `1:05`. */
export function formatFeat(language: string, { unit, value: count }: Feat): string {
  if (unit === 'seconds') return formatDuration(count);
  return translate(language, messages, unit === 'moves' ? 'moveCount' : 'sharePoints', { count });
}

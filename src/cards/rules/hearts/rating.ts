import type { Rating } from '../../../core/rating.js';
import { rateAgainst, type Bands } from '../../../core/stars.js';
import type { CardMove } from '../table-rules.js';
import { heartsRules } from './hearts.js';
import { normalMove, seatsToMove, type HeartsTable } from './seats.js';

const BANDS: Bands = [100, 80];

/** What a computer player would do next in the player's seat. */
export function computerMove(table: HeartsTable): CardMove {
  if (table.data.phase === 'scored') return { type: 'deal' };
  return seatsToMove(table).includes(0) ? normalMove(table, 0) : { type: 'continue' };
}

/** Only dealing draws random numbers, so the hands are the same however they are played. */
function computerPenalty(table: HeartsTable, lastHand: number): number {
  while (table.data.hand < lastHand || table.data.phase !== 'scored') {
    heartsRules.play!(table, computerMove(table));
  }
  return table.data.totals[0];
}

/** Plays on `start`, for as many hands as the game had. */
export function rateHearts(end: HeartsTable, start: HeartsTable): Rating {
  return rateAgainst(heartsRules.feat!(end), computerPenalty(start, end.data.hand), BANDS);
}

import type { Feat, Rating } from '../../../core/rating.js';
import { rateAgainst, type Bands } from '../../../core/stars.js';
import type { CardMove } from '../table-rules.js';
import { chooseCard, choosePass } from './computer.js';
import { heartsRules, seatToPlay, seatView, type HeartsTable } from './hearts.js';

const BANDS: Bands = [100, 80];

/** What a computer player would do next in the player's seat. */
export function computerMove(table: HeartsTable): CardMove {
  const [hand, passing] = [table.getPile('south'), table.getPile('passing')];
  const pick = (id: number, to: string): CardMove => ({
    type: 'pick',
    from: 'south',
    position: hand.findIndex((card) => card.id === id) + 1,
    to,
  });
  if (table.data.phase === 'scored') return { type: 'deal' };
  if (table.data.phase === 'pass') {
    const passed = choosePass([...passing, ...hand]);
    const next = passed.find((card) => hand.includes(card));
    return next && passing.length < passed.length ? pick(next.id, 'passing') : { type: 'pass' };
  }
  return seatToPlay(table) === 0
    ? pick(chooseCard(seatView(table, 0)).id, 'south-trick')
    : { type: 'continue' };
}

/** Only dealing draws random numbers, so the hands are the same however they are played. */
function computerPenalty(table: HeartsTable, lastHand: number): number {
  while (table.data.hand < lastHand || table.data.phase !== 'scored') {
    heartsRules.play!(table, computerMove(table));
  }
  return table.data.totals[0];
}

export function heartsFeat({ data }: HeartsTable): Feat {
  return { unit: 'penalty', value: data.totals[0] };
}

/** Plays on `start`, for as many hands as the game had. */
export function rateHearts(end: HeartsTable, start: HeartsTable): Rating {
  return rateAgainst(heartsFeat(end), computerPenalty(start, end.data.hand), BANDS);
}

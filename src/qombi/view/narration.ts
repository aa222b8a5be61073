import type { Change } from '../../core/match.js';
import { messageTable } from '../../shell/index.js';
import { featuresWith, trickValue } from '../rules/cards.js';
import type { QombiMove, QombiState } from '../rules/types.js';
import { cardName } from './card.js';
import { clueText } from './clue.js';
import { breakingFeatures } from './false-trick.js';
import type { LedgerLine, QombiView } from './model.js';

export const messages = messageTable('qombi-moves', {
  trick: {
    one: 'A trick with {count} equal feature: {value} × {trick} = +{points}.',
    other: 'A trick with {count} equal features: {value} × {trick} = +{points}.',
  },
  trickEntry: 'Trick {value} × {trick}',
  falseTrickEntry: 'No trick',
  refill: 'Refill: −3. The trick number is back at 1.',
  superBonus: 'Super bonus! The refill is free, and the trick number stays at {trick}.',
  exchange: 'Exchange: −{points}. The trick number is back at 1.',
  peekEntry: 'Peek',
  minute: 'Another minute: −{points}.',
  minuteEntry: 'Minute',
  layout: 'A new layout.',
  dealt: 'New: {cards}.',
  score: 'Score {score}.',
  clueEntry: 'Clue',
});

/** What is shown, said and sounded for a move. */
export interface Story {
  status: string;
  sound: string;
  /** What only a screen reader needs. */
  spoken?: string;
  ledger?: LedgerLine;
}

type Telling = Pick<Story, 'status' | 'sound'> & { entry?: string };

function tellTake(game: QombiView, { before }: Change<QombiState>, places: number[]): Telling {
  const text = game.context.translator(messages);
  const cards = places.map((place) => before.table[place]!);
  const [value, trick] = [trickValue(cards), before.trickNumber];
  if (!value) {
    const status = breakingFeatures(game, cards);
    return { status, entry: text('falseTrickEntry'), sound: 'refuse' };
  }
  const values = { value, trick, points: value * trick, count: featuresWith(1, cards).length };
  return { status: text('trick', values), entry: text('trickEntry', values), sound: 'trick' };
}

function tell(game: QombiView, change: Change<QombiState, QombiMove>): Telling | undefined {
  const { before, after, move } = change;
  const text = game.context.translator(messages);
  const values = { points: before.score - after.score, trick: after.trickNumber };
  switch (move?.type) {
    case 'take':
      return tellTake(game, change, move.places);
    case 'refill':
    case 'exchange': {
      const kind = values.points ? move.type : 'superBonus';
      return {
        status: text(kind, values),
        entry: game.text(kind),
        sound: values.points ? 'deal' : 'bonus',
      };
    }
    case 'peek': {
      const status = game.text('nextCard', { card: cardName(game, after.deck[0]) });
      return { status, entry: text('peekEntry'), sound: 'select' };
    }
    case 'clue':
      return { status: clueText(game), entry: text('clueEntry'), sound: 'select' };
    case 'new-layout':
      return { status: text('layout'), sound: 'deal' };
    case 'tick':
      return values.points
        ? { status: text('minute', values), entry: text('minuteEntry'), sound: 'minute' }
        : undefined;
    default:
      return undefined;
  }
}

export function narrate(game: QombiView, change: Change<QombiState, QombiMove>): Story | undefined {
  const telling = tell(game, change);
  if (!telling) return undefined;
  const { before, after } = change;
  const text = game.context.translator(messages);
  const points = after.score - before.score;
  const cards = after.table
    .filter((card, place) => card !== null && card !== before.table[place])
    .map((card) => cardName(game, card!))
    .join('; ');
  return {
    ...telling,
    spoken: `${text('score', { score: after.score })} ${cards && text('dealt', { cards })}`.trim(),
    ledger: telling.entry ? [telling.entry, points < 0 ? `−${-points}` : `+${points}`] : undefined,
  };
}

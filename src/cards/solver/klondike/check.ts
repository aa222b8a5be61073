import { isIntegerIn, isObject } from '../../../core/checks.js';
import { codeOf, KING, SUITS, type Card, type Suit } from '../../rules/cards.js';
import { COLUMNS, type KlondikeData } from '../../rules/klondike.js';
import { alternates, runLength } from '../../rules/patience.js';
import type { CardState } from '../../rules/table-rules.js';

const MOST_HIDDEN = 6;
const MOST_IN_STOCK = 24;

function isCard(card: Card): boolean {
  return isObject(card) && isIntegerIn(card.rank, 1, KING) && SUITS.includes(card.suit as Suit);
}

function isColumn(cards: readonly Card[]): boolean {
  const hidden = cards.length - runLength(cards, alternates);
  return hidden <= MOST_HIDDEN && cards.every(({ faceUp }, index) => faceUp === index >= hidden);
}

/** Whether play could have led here. The solver's packed positions hold no other. */
export function isKlondike(state: CardState | undefined): boolean {
  const pile = (name: string): readonly Card[] => state?.piles?.[name] ?? [];
  const cards = ['stock', 'waste', ...COLUMNS, ...SUITS].flatMap(pile);
  const isFoundation = (suit: Suit): boolean =>
    pile(suit).every((card, index) => card.suit === suit && card.rank === index + 1);
  return (
    cards.length === 52 &&
    cards.every(isCard) &&
    new Set(cards.map(codeOf)).size === 52 &&
    [1, 3].includes(state!.config?.draw as number) &&
    isIntegerIn((state!.data as KlondikeData | null)?.pass, 1, Infinity) &&
    pile('stock').length + pile('waste').length <= MOST_IN_STOCK &&
    COLUMNS.map(pile).every(isColumn) &&
    SUITS.every(isFoundation)
  );
}

import { countBits } from '../bit-sets.js';
import { BLACK_QUEEN, HEARTS, QUEEN, SPADES, type Hand } from './hand.js';

/** How much the seat to play likes a card. These quick habits play out the sampled hands. */
export type Style = (hand: Hand, card: number) => number;

const catchesQueen = (card: number): boolean => card >= BLACK_QUEEN;

function isFollowing(hand: Hand, card: number): boolean {
  return card >> 4 === hand.winning >> 4;
}

/** How many cards of its suit the others hold below a card, or above it. */
function outstanding(hand: Hand, card: number, above: boolean): number {
  const lower = (1 << (card & 15)) - 1;
  return countBits(
    0x1fff & ~(hand.suit(card >> 4) | hand.gone[card >> 4]) & (above ? ~lower : lower),
  );
}

/** How glad one is to be rid of a card. */
export const burden: Style = (hand, card) => {
  if (card === BLACK_QUEEN) return 100;
  if (card >> 4 === SPADES && hand.isQueenOut) return catchesQueen(card) ? 50 : 0;
  return (card & 15) + 2 + (card >> 4 === HEARTS ? 3 : 0) - hand.lengthOf(card >> 4);
};

const leadLow: Style = (hand, card) => {
  const isRisky = card >> 4 === SPADES && hand.isQueenOut;
  if (isRisky && catchesQueen(card)) return -100;
  const spades = isRisky ? (hand.suit(SPADES) >> QUEEN ? -6 : 5) : 0;
  const rank = outstanding(hand, card, true) ? -outstanding(hand, card, false) : -30;
  return rank + spades - hand.lengthOf(card >> 4) / 2;
};

const duck: Style = (hand, card) => {
  const [isUnder, isLast, rank] = [card < hand.winning, hand.trickSize === 3, card & 15];
  if (card === BLACK_QUEEN) return isUnder ? 200 : -100;
  const isHarmless = !hand.tricks || (isLast && !hand.trickPoints);
  if (isUnder && !isHarmless) return 100 + rank;
  if (catchesQueen(card) && !isLast && hand.isQueenOut) return -50;
  const isEarly = !hand.gone[card >> 4] && !hand.trickPoints;
  return isHarmless || isLast || isEarly ? rank : -rank;
};

/** Avoids points, much as the normal computer player does. */
export const avoid: Style = (hand, card) => {
  if (!hand.trickSize) return leadLow(hand, card);
  return isFollowing(hand, card) ? duck(hand, card) : burden(hand, card);
};

/** Goes for all points, for as long as nobody else has any. */
export const shoot: Style = (hand, card) => {
  const { points, seat } = hand;
  if (points[0] + points[1] + points[2] + points[3] > points[seat]) return avoid(hand, card);
  const [rank, isPoint] = [card & 15, card >> 4 === HEARTS || card === BLACK_QUEEN];
  if (!hand.trickSize) {
    const isMaster = !outstanding(hand, card, true);
    return isMaster ? 40 + hand.lengthOf(card >> 4) : isPoint ? rank - 30 : -rank;
  }
  if (!isFollowing(hand, card)) return -rank - (isPoint ? 30 : 0);
  const isFree = !hand.trickPoints && (!hand.tricks || hand.trickSize === 3);
  return card > hand.winning && !isFree ? 20 + rank : -rank - (card === BLACK_QUEEN ? 20 : 0);
};

/** Takes a few points, or gives them to a third seat, while another has them all. */
export const guard: Style = (hand, card) => {
  const shooter = hand.loneTaker;
  if (shooter < 0 || shooter === hand.seat || !hand.trickSize) return avoid(hand, card);
  const rank = card & 15;
  if (isFollowing(hand, card)) return hand.trickPoints && card > hand.winning ? 20 + rank : -rank;
  return card >> 4 === HEARTS && hand.taker !== shooter ? 20 - rank : -rank;
};

export function choose(hand: Hand, style: Style): number {
  const count = hand.listPlayable();
  let [chosen, most] = [hand.playable[0], -Infinity];
  for (let index = 0; count > 1 && index < count; index++) {
    const liking = style(hand, hand.playable[index]);
    if (liking <= most) continue;
    most = liking;
    chosen = hand.playable[index];
  }
  return chosen;
}

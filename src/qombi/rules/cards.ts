/** From 0 to 80: its digits in base 3 are shape, count, colour and fill, lowest first. */
export type Card = number;

export const CARD_COUNT = 81;
export const FEATURES = ['shape', 'count', 'colour', 'fill'] as const;

export type Feature = (typeof FEATURES)[number];

/** What a trick is worth, by the number of its equal features. */
const TRICK_VALUES = [8, 5, 6, 7];

/** Which of the three values of a feature a card has. */
export function featureOf(card: Card, feature: Feature): number {
  return Math.floor(card / 3 ** FEATURES.indexOf(feature)) % 3;
}

/** The features in which three cards show exactly this many different values. */
export function featuresWith(values: 1 | 2 | 3, cards: Card[]): Feature[] {
  return FEATURES.filter(
    (feature) => new Set(cards.map((card) => featureOf(card, feature))).size === values,
  );
}

/** The points of three cards before the trick number multiplies them: 0 if they are no trick. */
export function trickValue(cards: Card[]): number {
  return featuresWith(2, cards).length ? 0 : TRICK_VALUES[featuresWith(1, cards).length];
}

/** All ways to choose `size` of the items, each in the items' order. */
export function combinations<Item>(items: Item[], size: number): Item[][] {
  if (!size) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

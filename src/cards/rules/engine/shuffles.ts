import type { Random } from '../../../core/random.js';

export const SHUFFLES = ['cut', 'riffle', 'overhand', 'playlist', 'faro-out', 'faro-in'] as const;
export type Shuffle = (typeof SHUFFLES)[number];

/** Cards are listed from the bottom up. */
type Shuffler = <Item>(cards: readonly Item[], random: Random) => Item[];

/** From `least` to `most` percent of `total`; where no whole number lies between, one next to them. */
function share(random: Random, total: number, least: number, most: number): number {
  const bounds = [Math.ceil((total * least) / 100), Math.floor((total * most) / 100)];
  return Math.max(1, random.between(Math.min(...bounds), Math.max(...bounds)));
}

function split<Item>(cards: readonly Item[], lowerCount: number): [Item[], Item[]] {
  return [cards.slice(0, lowerCount), cards.slice(lowerCount)];
}

function interleave<Item>(first: Item[], second: Item[]): Item[] {
  return first.flatMap((card, index) => [card, ...second.slice(index, index + 1)]);
}

const shufflers: Record<Shuffle, Shuffler> = {
  cut(cards, random) {
    const [lower, upper] = split(cards, share(random, cards.length, 25, 75));
    return [...upper, ...lower];
  },

  riffle(cards, random) {
    const hands = split(cards, share(random, cards.length, 37.5, 62.5));
    const dropped = [];
    for (let turn = random.below(2); dropped.length < cards.length; turn++) {
      dropped.push(...hands[turn % 2].splice(0, random.between(1, 3)));
    }
    return dropped;
  },

  overhand(cards, random) {
    const [lifted, rest] = split(cards, share(random, cards.length, 40, 80));
    const total = lifted.length;
    while (lifted.length) {
      const packet = share(random, total, 10, 50);
      const remainder = lifted.length - packet;
      const joins = remainder > 0 && remainder * 10 < total && random.below(2) === 0;
      rest.push(...lifted.splice(joins ? 0 : -packet));
    }
    return rest;
  },

  playlist: (cards, random) => random.shuffled(cards),

  'faro-out': (cards) => interleave(...split(cards, Math.ceil(cards.length / 2))),

  'faro-in'(cards) {
    const [lower, upper] = split(cards, Math.floor(cards.length / 2));
    return interleave(upper, lower);
  },
};

export function shuffled<Item>(cards: readonly Item[], method: Shuffle, random: Random): Item[] {
  return cards.length < 2 ? [...cards] : shufflers[method](cards, random);
}

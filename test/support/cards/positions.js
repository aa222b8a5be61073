import { codeOf } from '../../../src/cards/rules/cards.ts';
import { readName } from '../../../src/cards/rules/engine/arguments.ts';

let lastId = 0;

/** Cards from the bottom up, such as `'qs 9H'`. Lower case lies face down. */
export function cards(codes) {
  return (codes.match(/\S+/g) ?? []).map((code) => ({
    id: ++lastId,
    deck: 1,
    ...readName(code),
    score: 0,
    faceUp: code === code.toUpperCase(),
  }));
}

export function codes(pile = []) {
  return pile.map((card) => (card.faceUp ? codeOf(card) : codeOf(card).toLowerCase())).join(' ');
}

/** A state with only these piles. */
export function position(rules, piles, config = {}, data = {}) {
  const start = rules.start(config);
  const laid = Object.entries(piles).map(([name, text]) => [name, cards(text)]);
  return { ...start, piles: Object.fromEntries(laid), data: { ...start.data, ...data } };
}

export const move = (from, to, count = 1) => ({ type: 'move', from, to, count });

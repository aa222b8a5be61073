import { isObject, jsonCopy } from '../../../core/checks.js';
import { DIRECTIONS } from '../../../core/directions.js';
import type { Card } from '../cards.js';
import {
  amount,
  flag,
  oneOf,
  readName,
  readOwner,
  readSettings,
  refuseCall,
  shortText,
  whole,
} from './arguments.js';
import { DISPLAYS, ENGINE_LIMITS, type EngineState, type PileSetup } from './types.js';

function ensure(condition: unknown, fault: string): void {
  if (!condition) refuseCall(`This is no state of a card table: ${fault}.`);
}

function checkCard(card: Card, cardCount: number): void {
  ensure(isObject(card), 'a card is no object');
  readName(card);
  whole('card id', card.id, 1, cardCount);
  whole('deck', card.deck, 1, ENGINE_LIMITS.decks);
  amount('score', card.score);
  flag('faceUp', card.faceUp);
  oneOf('display', card.display ?? 'stacked', DISPLAYS);
  oneOf('nudge', card.nudge ?? 'up', DIRECTIONS);
  for (const art of [card.frontArt, card.backArt]) shortText('art', art ?? '');
  shortText('label', card.label ?? '');
}

function checkPile(key: string, pile: PileSetup, state: EngineState): void {
  ensure(isObject(pile) && `${pile.id}` === key, `pile ${key} has another id`);
  ensure(Array.isArray(state.contents[key]), `pile ${key} has no list of cards`);
  whole('pile id', pile.id, 1, state.nextPile - 1);
  readOwner(pile.owner);
  amount('x', pile.x);
  amount('y', pile.y);
  if (pile.placeholder) readName(pile.placeholder);
}

/** A checked copy of a state from outside. */
export function readState(state: EngineState): EngineState {
  ensure(isObject(state), 'it is no object');
  const { piles, contents, shownCards, random, settings } = state;
  ensure([piles, contents, settings].every(isObject), 'piles, contents or settings are missing');
  ensure(piles[1], 'the stock is missing');
  const pileCount = whole('number of piles', Object.keys(piles).length, 1, ENGINE_LIMITS.piles);
  ensure(Object.keys(contents).length === pileCount, 'piles and contents do not match');
  whole('next pile id', state.nextPile, 2, Number.MAX_SAFE_INTEGER);
  for (const [key, pile] of Object.entries(piles)) checkPile(key, pile, state);
  const cards = Object.values(contents).flat();
  whole('number of cards', cards.length, 0, ENGINE_LIMITS.cards);
  for (const card of cards) checkCard(card, cards.length);
  ensure(new Set(cards.map(({ id }) => id)).size === cards.length, 'two cards share an id');
  ensure(Array.isArray(shownCards) && shownCards.length <= cards.length, 'shownCards is bad');
  for (const shown of shownCards) {
    whole('card id', shown?.id, 1, cards.length);
    amount('x', shown.x);
    amount('y', shown.y);
  }
  const isGenerator = Array.isArray(random) && random.length === 4;
  ensure(isGenerator && random.every(Number.isInteger), 'the random numbers are missing');
  return jsonCopy({ ...state, settings: readSettings(settings) });
}

import { isIntegerIn, quote } from '../../../core/checks.js';
import { ParlourError } from '../../../core/errors.js';
import { JOKER, KING, RANK_LETTERS, SPARE, SUITS, type CardName } from '../cards.js';
import { ENGINE_LIMITS, type EngineSettings, type NameRef, type Owner } from './types.js';

const COLOURS = ['red', 'black'] as const;
const RANK_WORDS =
  'ace two three four five six seven eight nine ten jack queen king joker spare'.split(' ');

export function refuseCall(reason: string): never {
  throw new ParlourError('bad-call', reason);
}

export function whole(what: string, value: unknown, least: number, most: number): number {
  if (isIntegerIn(value, least, most)) return value;
  refuseCall(`The ${what} is ${quote(value)}, not a whole number from ${least} to ${most}.`);
}

export function amount(what: string, value: unknown): number {
  const { number: most } = ENGINE_LIMITS;
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Math.abs(value) <= most) return value + 0;
  refuseCall(`The ${what} is ${quote(value)}, not a number from -${most} to ${most}.`);
}

export function oneOf<Value>(what: string, value: unknown, choices: readonly Value[]): Value {
  if (choices.includes(value as Value)) return value as Value;
  refuseCall(`The ${what} is ${quote(value)}, not one of ${choices.join(', ')}.`);
}

export function flag(what: string, value: unknown): boolean {
  return oneOf(`value of ${what}`, value, [true, false]);
}

export function shortText(what: string, value: unknown): string {
  if (typeof value === 'string' && value.length <= ENGINE_LIMITS.text) return value;
  refuseCall(`The ${what} is ${quote(value)}, not text of up to ${ENGINE_LIMITS.text} characters.`);
}

export function readOwner(owner: unknown): Owner {
  return typeof owner === 'number' ? amount('owner', owner) : shortText('owner', owner);
}

function parseName(text: string): { rank: number; suit?: string } {
  const tidy = text.slice(0, 100).trim().toLowerCase();
  if (SUITS.some((suit) => suit === tidy)) return { rank: 0, suit: tidy };
  const words = /^(10|\w)\w$/.test(tidy)
    ? [tidy.slice(0, -1), tidy.slice(-1)]
    : tidy.split(/\s+(?:of\s+)?/);
  if (COLOURS.some((colour) => colour === words[0])) words.reverse();
  const [rank, suit] = words.length === 2 ? words : [];
  const ranks = [RANK_WORDS, [...RANK_LETTERS.toLowerCase()]].map((all) => all.indexOf(rank) + 1);
  return {
    rank: Math.max(...ranks) || Number(rank),
    suit: [...SUITS, ...COLOURS].find((name) => name === suit || name[0] === suit),
  };
}

export function readName(name: NameRef): CardName {
  const { rank = 0, suit } = typeof name === 'string' ? parseName(name) : (name ?? {});
  const known = (rank < JOKER ? SUITS : COLOURS).find((candidate) => candidate === suit);
  if (known && isIntegerIn(rank, 0, SPARE)) return { rank, suit: known };
  refuseCall(`${quote(name)} names no card. Try "queen of hearts", "QH" or "red joker".`);
}

export function nameInWords({ rank, suit }: CardName): string {
  if (!rank) return suit;
  return rank > KING ? `${suit} ${RANK_WORDS[rank - 1]}` : `${RANK_WORDS[rank - 1]} of ${suit}`;
}

export function readSettings(settings: EngineSettings): EngineSettings {
  const { width, height, nudgeX, nudgeY, suitOrder } = settings;
  const isOrder = Array.isArray(suitOrder) && suitOrder.length === SUITS.length;
  if (!isOrder || !SUITS.every((suit) => suitOrder.includes(suit))) {
    refuseCall(`The suit order is ${quote(suitOrder)}, which does not name each suit once.`);
  }
  return {
    width: whole('width', width, 100, 10_000),
    height: whole('height', height, 140, 10_000),
    nudgeX: amount('nudgeX', nudgeX),
    nudgeY: amount('nudgeY', nudgeY),
    suitOrder: [...suitOrder],
  };
}

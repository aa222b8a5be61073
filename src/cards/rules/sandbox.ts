import { isObject, quote } from '../../core/checks.js';
import { messageOf, refuseConfig, refuseMove } from '../../core/errors.js';
import { range, sum } from '../../core/lists.js';
import type { Rules } from '../../core/rules.js';
import type { Display } from './cards.js';
import { oneOf, whole } from './engine/arguments.js';
import { CardEngine } from './engine/card-engine.js';
import { SHUFFLES, type Shuffle } from './engine/shuffles.js';
import { SORTS, type Sort } from './engine/sorts.js';
import { DISPLAYS, type EngineState, type PileSetup } from './engine/types.js';

/** A pile's place runs from 0 to this along each side, whatever shape the table has. */
export const EXTENT = 1000;
export const MOST_HANDS = 8;
const DEFAULT_DEAL = { hands: 4, count: 5 };

export interface SandboxConfig {
  decks?: number;
}

interface Place {
  x: number;
  y: number;
}

/** Position 0 is the top card, but for `turn` the whole pile. */
export type SandboxMove =
  | { type: 'pick'; pile: number; position: number; to: number }
  | { type: 'lay'; pile: number; position: number; x: number; y: number }
  | { type: 'merge'; pile: number; to: number }
  | { type: 'place'; pile: number; x: number; y: number }
  | { type: 'turn'; pile: number; position: number }
  | { type: 'fan'; pile: number; display: Display }
  | { type: 'sort'; pile: number; by: Sort }
  | { type: 'shuffle'; pile: number; method: Shuffle }
  | { type: 'deal'; pile: number; hands: number; count: number; places?: Place[] }
  | { type: 'gather'; pile: number; asDeck?: boolean };

function place(engine: CardEngine, pile: number, { x, y }: Place): void {
  engine.placePile(pile, whole('x', x, 0, EXTENT), whole('y', y, 0, EXTENT));
}

function cardsOf(engine: CardEngine, pile: number): EngineState['contents'][string] {
  return engine.snapshot.contents[pile] ?? engine.getPile(pile);
}

/** A card that joins a pile lies as the top card does. */
function join(engine: CardEngine, from: number, position: number, to: number): void {
  const [source, target] = [cardsOf(engine, from), cardsOf(engine, to)];
  const index =
    (whole(`position in pile ${from}`, position, 0, source.length) || source.length) - 1;
  const rest = source.toSpliced(index, 1);
  const laid = { ...source[index], display: target.at(-1)?.display ?? 'stacked' };
  setCards(
    engine,
    from === to ? { [to]: [...rest, source[index]] } : { [from]: rest, [to]: [...target, laid] },
  );
}

/** Changes a whole pile in one step, where a call for each card would be slow with many decks. */
function setCards(engine: CardEngine, changes: EngineState['contents']): void {
  const state = engine.snapshot;
  engine.snapshot = { ...state, contents: { ...state.contents, ...changes } };
}

function merge(engine: CardEngine, from: number, to: number): void {
  if (from === to) refuseMove('A pile cannot be put on itself.');
  const below = cardsOf(engine, to);
  const display = below.at(-1)?.display ?? 'stacked';
  const laid = cardsOf(engine, from).map((card) => ({ ...card, display }));
  setCards(engine, { [from]: [], [to]: [...below, ...laid] });
}

/** Without `places`, hands go in two rows along the near side. One that lies there already is added to. */
function handAt(engine: CardEngine, index: number, dealer: number): number {
  const [x, y] = [30 + (index % 4) * 250, index < 4 ? 880 : 480];
  const there = Object.values(engine.snapshot.piles).find(
    (pile) => pile.shown && pile.id !== dealer && pile.x === x && pile.y === y,
  );
  return (there ?? engine.newPile(index + 1, x, y)).id;
}

/** The deck and dealt hands are piles with a place of their own. A hand's owner is its number. */
export function isHand({ owner, showPlaceholder }: PileSetup): boolean {
  return showPlaceholder && typeof owner === 'number';
}

/** A hand of that number is brought to the place, and added to. */
function handTo(engine: CardEngine, index: number, dealer: number, wanted: Place): number {
  const { id } =
    Object.values(engine.snapshot.piles).find(
      (pile) => isHand(pile) && pile.owner === index + 1 && pile.id !== dealer,
    ) ?? engine.newPile(index + 1, 0, 0);
  place(engine, id, wanted ?? {});
  return id;
}

function deal(
  engine: CardEngine,
  { pile, hands, count, places }: SandboxMove & { type: 'deal' },
): void {
  whole('number of hands', hands, 1, MOST_HANDS);
  const cards = [...cardsOf(engine, pile)];
  const dealt = cards.splice(-hands * whole('count', count, 1, 52)).reverse();
  const filled = range(hands).map((index) => {
    const hand = places ? handTo(engine, index, pile, places[index]) : handAt(engine, index, pile);
    const own = dealt.filter((_, turn) => turn % hands === index);
    return [
      hand,
      [
        ...cardsOf(engine, hand),
        ...own.map((card) => ({ ...card, display: places ? 'x' : 'x-narrow' })),
      ],
    ];
  });
  setCards(engine, { [pile]: cards, ...Object.fromEntries(filled) });
}

function tablePiles({ piles }: EngineState): number[] {
  return Object.values(piles).flatMap(({ id, shown }) => (shown ? [id] : []));
}

function gather(engine: CardEngine, pile: number): void {
  for (const other of tablePiles(engine.snapshot)) if (other !== pile) merge(engine, other, pile);
}

function newDeck(engine: CardEngine): number {
  return engine.newPile('dealer', 30, 60).id;
}

/** A deck that has been dealt out comes back where it began. */
function gatherDeck(engine: CardEngine): void {
  const isDeck = (pile: PileSetup): boolean => pile.shown && pile.showPlaceholder && !isHand(pile);
  const deck = Object.values(engine.snapshot.piles).find(isDeck)?.id ?? newDeck(engine);
  gather(engine, deck);
  const cards = cardsOf(engine, deck).map((card) => ({
    ...card,
    faceUp: false,
    display: 'stacked' as const,
  }));
  setCards(engine, { [deck]: cards });
}

function carryOut(engine: CardEngine, move: SandboxMove): void {
  const piles = tablePiles(engine.snapshot);
  const onTable = (id: number): number =>
    piles.includes(id) ? id : refuseMove(`There is no pile ${quote(id)}.`);
  const pile = onTable(move.pile);
  switch (move.type) {
    case 'pick':
      return join(engine, pile, move.position, onTable(move.to));
    case 'lay':
      return place(
        engine,
        engine.moveCard(pile, move.position, 0, 0, undefined, 'stacked').id,
        move,
      );
    case 'merge':
      return merge(engine, pile, onTable(move.to));
    case 'place':
      return place(engine, pile, move);
    case 'turn':
      return engine.turnCard(
        pile,
        move.position,
        !cardsOf(engine, pile).at(move.position - 1)?.faceUp,
      );
    case 'fan': {
      const display = oneOf('display', move.display, DISPLAYS);
      return setCards(engine, {
        [pile]: cardsOf(engine, pile).map((card) => ({ ...card, display })),
      });
    }
    case 'sort':
      return engine.sortPile(pile, move.by);
    case 'shuffle':
      return engine.shufflePile(pile, move.method);
    case 'deal':
      return deal(engine, move);
    case 'gather':
      return move.asDeck ? gatherDeck(engine) : gather(engine, pile);
    default:
      refuseMove(`There is no move of the type ${quote((move as SandboxMove).type)}.`);
  }
}

/** Places are too many to list, so each pile has one move of each kind for them. */
function movesOfPile(state: EngineState, pile: number): SandboxMove[] {
  const middle = { x: EXTENT / 2, y: EXTENT / 2 };
  const others = tablePiles(state).filter((other) => other !== pile);
  return [
    { type: 'lay', pile, position: 0, ...middle },
    { type: 'place', pile, ...middle },
    { type: 'turn', pile, position: 0 },
    { type: 'deal', pile, ...DEFAULT_DEAL },
    { type: 'gather', pile },
    ...DISPLAYS.map((display) => ({ type: 'fan', pile, display }) as const),
    ...SORTS.map((by) => ({ type: 'sort', pile, by }) as const),
    ...SHUFFLES.map((method) => ({ type: 'shuffle', pile, method }) as const),
    ...others.flatMap((to): SandboxMove[] => [
      { type: 'pick', pile, position: 0, to },
      { type: 'merge', pile, to },
    ]),
  ];
}

/** A free table. It has no score and no end. */
export const sandbox: Rules<SandboxConfig, EngineState, SandboxMove> = {
  game: 'sandbox',
  version: 1,

  start(config = {}, seed = '') {
    if (!isObject(config)) refuseConfig('A config is an object.');
    const engine = new CardEngine(String(seed));
    try {
      engine.newStock(whole('number of decks', config.decks ?? 1, 1, 16));
    } catch (error) {
      refuseConfig(messageOf(error));
    }
    merge(engine, engine.stock, newDeck(engine));
    return engine.state;
  },

  play(state, move) {
    if (!isObject(move)) refuseMove('A move is an object with a type.');
    const engine = new CardEngine();
    engine.snapshot = state;
    try {
      carryOut(engine, move);
    } catch (error) {
      refuseMove(messageOf(error));
    }
    for (const pile of tablePiles(engine.snapshot)) {
      if (!cardsOf(engine, pile).length) engine.removePile(pile);
    }
    return engine.snapshot;
  },

  legalMoves: (state) => tablePiles(state).flatMap((pile) => movesOfPile(state, pile)),
  score: () => 0,
  outcome: () => 'playing',
  canUndo: () => true,
  effort: ({ contents }) =>
    10 + sum(Object.values(contents).map(({ length }) => 0.5 + length / 3.2)),
};

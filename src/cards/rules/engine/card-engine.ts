import { jsonCopy, quote } from '../../../core/checks.js';
import { DIRECTIONS, type Direction } from '../../../core/directions.js';
import { sum } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import { newDecks, SUITS, type Card, type CardName, type Display } from '../cards.js';
import { Piles } from '../piles.js';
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
import { readState } from './check-state.js';
import { describePile } from './dump.js';
import { shuffled, SHUFFLES, type Shuffle } from './shuffles.js';
import { sorted, SORTS, type Sort } from './sorts.js';
import { DISPLAYS, ENGINE_LIMITS } from './types.js';
import type {
  CardRef,
  EngineSettings,
  EngineState,
  NameRef,
  Owner,
  Pile,
  PileRef,
  PileSetup,
} from './types.js';

const STOCK: PileSetup = {
  id: 1,
  owner: 'dealer',
  x: 0,
  y: 0,
  hidden: true,
  shown: false,
  placeholder: null,
  showPlaceholder: false,
};
const EMPTY_TABLE = { piles: { 1: STOCK }, contents: { 1: [] }, shownCards: [], nextPile: 2 };
const SETTINGS = { width: 800, height: 560, nudgeX: 20, nudgeY: 24, suitOrder: SUITS };

function idOf(reference: PileRef | CardRef): number {
  return typeof reference === 'object' ? reference?.id : reference;
}

function isNamed(card: Card, { rank, suit }: CardName): boolean {
  return card.rank === rank && card.suit === suit;
}

/**
 * Cards and piles on which any card game can be written. Positions count from 1 at the bottom, and
 * 0 means the top. A call that fails throws an error with the code `bad-call` and changes nothing.
 */
export class CardEngine {
  /** The id of the stock. */
  readonly stock = STOCK.id;
  #state: EngineState;
  #depth = 0;
  readonly #listeners = new Set<() => void>();

  /** An empty table whose shuffles follow from a seed, or the table of an earlier `state`. */
  constructor(source: string | EngineState = '') {
    this.#state =
      typeof source === 'string'
        ? { ...EMPTY_TABLE, random: Random.from(source, 'cards').state, settings: SETTINGS }
        : readState(source);
  }

  /** A copy of everything, as JSON. Setting it restores a table. */
  get state(): EngineState {
    return jsonCopy(this.#state);
  }

  set state(state: EngineState) {
    this.#update(readState(state));
  }

  /**
   * The state itself, which is never changed in place. It is neither copied nor checked.
   * @internal
   */
  get snapshot(): EngineState {
    return this.#state;
  }

  set snapshot(state: EngineState) {
    this.#state = state;
  }

  get piles(): Pile[] {
    return Object.values(this.#state.piles).map((pile) => this.pile(pile));
  }

  pile(pile: PileRef): Pile {
    const cards = this.getPile(pile);
    return { ...jsonCopy(this.#setup(pile)), cards, score: sum(cards.map(({ score }) => score)) };
  }

  /** The pile that holds a card. Its owner is the card's. */
  pileOf(card: CardRef): Pile {
    const { contents } = this.#state;
    const key = Object.keys(contents).find((id) =>
      contents[id].some((one) => one.id === idOf(card)),
    );
    return this.pile(Number(key ?? refuseCall(`There is no card ${quote(card)}.`)));
  }

  /** Calls `listener` after each change. Gives a function that ends that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Makes several calls as one: if `work` throws, none of them has happened. */
  batch<Result>(work: () => Result): Result {
    const before = this.#state;
    let result;
    this.#depth++;
    try {
      result = work();
    } catch (error) {
      this.#state = before;
      throw error;
    } finally {
      this.#depth--;
    }
    if (!this.#depth && this.#state !== before) this.#listeners.forEach((listener) => listener());
    return result;
  }

  configure(settings: Partial<EngineSettings>): void {
    for (const name of Object.keys(settings ?? {})) oneOf('setting', name, Object.keys(SETTINGS));
    this.#update({ settings: readSettings({ ...this.#state.settings, ...settings }) });
  }

  /** Clears the table, and puts that many decks on the hidden stock. */
  newStock(decks = 1): Pile {
    const cards = newDecks(whole('number of decks', decks, 0, ENGINE_LIMITS.decks));
    this.#update({ ...EMPTY_TABLE, contents: { [STOCK.id]: cards } });
    return this.pile(STOCK);
  }

  /** A new card on top of the stock. Art is the URL of a picture, or null for the default. */
  addCard(
    deck: number,
    backArt: string | null | undefined,
    frontArt: string | null | undefined,
    name: NameRef,
    score = 0,
  ): Card {
    const id = this.#allCards.length + 1;
    if (id > ENGINE_LIMITS.cards) refuseCall(`A table holds at most ${ENGINE_LIMITS.cards} cards.`);
    const card: Card = {
      id,
      deck: whole('deck', deck, 1, ENGINE_LIMITS.decks),
      ...readName(name),
      score: amount('score', score),
      faceUp: false,
      ...(shortText('back art', backArt ?? '') && { backArt: backArt! }),
      ...(shortText('front art', frontArt ?? '') && { frontArt: frontArt! }),
    };
    this.#rearrange((piles) => piles.addCards(STOCK.id, [card]));
    return { ...card };
  }

  /** Sets the score of every card of that name, and gives how many there are. */
  setScore(name: NameRef, score: number): number {
    const wanted = readName(name);
    const changes = { score: amount('score', score) };
    let count = 0;
    this.#rearrange((piles) => {
      for (const [id, cards] of Object.entries(piles.contents)) {
        for (const [index, card] of cards.entries()) {
          if (!isNamed(card, wanted)) continue;
          piles.changeCards(Number(id), index + 1, changes);
          count++;
        }
      }
    });
    return count;
  }

  /** Deck 0 is any deck. */
  findCard(deck: number, name: NameRef): Card | undefined {
    const wanted = readName(name);
    whole('deck', deck, 0, ENGINE_LIMITS.decks);
    const found = this.#allCards.filter((card) => isNamed(card, wanted));
    found.sort((first, second) => first.id - second.id);
    return jsonCopy(found.find((card) => !deck || card.deck === deck));
  }

  hiliteCard(pile: PileRef, position: number, on = true): void {
    this.#changeCard(pile, this.#position(pile, position), { highlighted: flag('on', on) });
  }

  /** Position 0 turns all cards, which keep their order. */
  turnCard(pile: PileRef, position: number, faceUp: boolean): void {
    const which = position === 0 ? 0 : this.#position(pile, position);
    this.#changeCard(pile, which, { faceUp: flag('faceUp', faceUp) });
  }

  nudge(pile: PileRef, position: number, direction: Direction | 'off'): void {
    oneOf('direction', direction, [...DIRECTIONS, 'off']);
    const nudge = direction === 'off' ? undefined : direction;
    this.#changeCard(pile, this.#position(pile, position), { nudge });
  }

  /**
   * Moves one card, so that it has `toPosition`, and gives the pile that it is in. `to` 0 makes a
   * new pile. Within one pile, `faceUp` and `display` are ignored; left out, they stay as they are.
   */
  moveCard(
    from: PileRef,
    fromPosition: number,
    to: PileRef,
    toPosition = 0,
    faceUp?: boolean,
    display?: Display,
  ): Pile {
    return this.batch(() => {
      const source = this.#setup(from);
      const position = this.#position(from, fromPosition);
      const { id } = to === 0 ? this.#addPile({ ...source, hidden: false }) : this.#setup(to);
      const changes = id !== source.id && {
        ...(faceUp !== undefined && { faceUp: flag('faceUp', faceUp) }),
        ...(display !== undefined && { display: oneOf('display', display, DISPLAYS) }),
      };
      this.#rearrange((piles) => {
        const [card] = piles.takeCards(source.id, position, 1);
        const cards = [...piles.getPile(id)];
        const place = whole(`position in pile ${id}`, toPosition, 0, cards.length + 1);
        cards.splice(place ? place - 1 : cards.length, 0, { ...card, ...changes });
        piles.setPile(id, cards);
      });
      return this.pile(id);
    });
  }

  /** A pile that is not hidden is on the display at once. */
  newPile(
    owner: Owner,
    x: number,
    y: number,
    hidden = false,
    placeholder: NameRef | null = null,
    showPlaceholder = true,
  ): Pile {
    return this.batch(() => {
      const pile = this.#addPile({ ...STOCK, owner: readOwner(owner), shown: true });
      this.placePile(pile, x, y);
      this.hidePile(pile, hidden);
      this.setPlaceholder(pile, placeholder, showPlaceholder);
      return this.pile(pile);
    });
  }

  /** Removes an empty pile other than the stock. */
  removePile(pile: PileRef): void {
    const { id } = this.#setup(pile);
    if (id === STOCK.id) refuseCall('The stock cannot be removed.');
    if (this.#cards(id).length) refuseCall(`Pile ${id} is not empty.`);
    const { [id]: _setup, ...piles } = this.#state.piles;
    const { [id]: _cards, ...contents } = this.#state.contents;
    this.#update({ piles, contents });
  }

  placePile(pile: PileRef, x: number, y: number): void {
    this.#changePile(pile, { x: amount('x', x), y: amount('y', y) });
  }

  /** Hiding takes a pile off the display. Only `showPile` puts it back. */
  hidePile(pile: PileRef, hidden = true): void {
    this.#changePile(pile, flag('hidden', hidden) ? { hidden, shown: false } : { hidden });
  }

  /** What the pile shows while it is empty: a card's face, or for null an outline. */
  setPlaceholder(pile: PileRef, card: NameRef | null | undefined, show = true): void {
    const placeholder = card === null || card === undefined ? null : readName(card);
    this.#changePile(pile, { placeholder, showPlaceholder: flag('show', show) });
  }

  /** Another name for `setPlaceholder`. */
  setPH(pile: PileRef, card: NameRef | null | undefined, show = true): void {
    this.setPlaceholder(pile, card, show);
  }

  /** Copies of the cards, from the bottom up. */
  getPile(pile: PileRef): Card[] {
    return jsonCopy(this.#cards(pile)) as Card[];
  }

  /** Puts the same cards in another order. */
  savePile(pile: PileRef, cards: readonly CardRef[]): void {
    const { id } = this.#setup(pile);
    const held = new Map(this.#cards(id).map((card) => [card.id, card]));
    const ids = Array.isArray(cards) && cards.length === held.size && new Set(cards.map(idOf));
    if (!ids || [...held.keys()].some((card) => !ids.has(card))) {
      refuseCall(`The list must hold each of the ${held.size} cards of pile ${id} once.`);
    }
    const order = [...ids].map((card) => held.get(card)!);
    this.#rearrange((piles) => piles.setPile(id, order));
  }

  sortPile(pile: PileRef, by: Sort): void {
    const { suitOrder } = this.#state.settings;
    this.savePile(pile, sorted(this.#cards(pile), oneOf('sort', by, SORTS), suitOrder));
  }

  shufflePile(pile: PileRef, method: Shuffle = 'playlist'): void {
    const random = new Random(this.#state.random);
    this.batch(() => {
      this.savePile(pile, shuffled(this.#cards(pile), oneOf('shuffle', method, SHUFFLES), random));
      this.#update({ random: random.state });
    });
  }

  /** Has no effect on a hidden pile. */
  showPile(pile: PileRef, shown = true): void {
    this.#changePile(pile, { shown: flag('shown', shown) && !this.#setup(pile).hidden });
  }

  /** Draws a card at a place of its own, beside wherever its pile shows it. */
  showCard(x: number, y: number, card: CardRef, shown = true): void {
    this.pileOf(card);
    const entry = { id: idOf(card), x: amount('x', x), y: amount('y', y) };
    const others = this.#state.shownCards.filter(({ id }) => id !== entry.id);
    this.#update({ shownCards: flag('shown', shown) ? [...others, entry] : others });
  }

  dumpPiles(title = 'Piles'): string {
    return [title, ...this.piles.map(describePile)].join('\n');
  }

  get #allCards(): Card[] {
    return Object.values(this.#state.contents).flat();
  }

  #setup(pile: PileRef): PileSetup {
    const id = idOf(pile);
    const setup = Number.isInteger(id) ? this.#state.piles[id] : undefined;
    return setup ?? refuseCall(`There is no pile ${quote(id ?? pile)}.`);
  }

  #cards(pile: PileRef): readonly Card[] {
    return this.#state.contents[this.#setup(pile).id];
  }

  #position(pile: PileRef, position: number): number {
    const { length } = this.#cards(pile);
    if (!length) refuseCall(`Pile ${idOf(pile)} is empty.`);
    return whole(`position in pile ${idOf(pile)}`, position, 0, length) || length;
  }

  #addPile(model: PileSetup): PileSetup {
    const { piles, contents, nextPile: id } = this.#state;
    if (Object.keys(piles).length >= ENGINE_LIMITS.piles) {
      refuseCall(`A table holds at most ${ENGINE_LIMITS.piles} piles.`);
    }
    const pile = { ...model, id, placeholder: null, showPlaceholder: false };
    this.#update({
      piles: { ...piles, [id]: pile },
      contents: { ...contents, [id]: [] },
      nextPile: id + 1,
    });
    return pile;
  }

  #changePile(pile: PileRef, changes: Partial<PileSetup>): void {
    const setup = this.#setup(pile);
    this.#update({ piles: { ...this.#state.piles, [setup.id]: { ...setup, ...changes } } });
  }

  #changeCard(pile: PileRef, position: number, changes: Partial<Card>): void {
    this.#rearrange((piles) => piles.changeCards(this.#setup(pile).id, position, changes));
  }

  #rearrange(work: (piles: Piles<number>) => void): void {
    const piles = new Piles<number>(this.#state.contents);
    work(piles);
    this.#update({ contents: piles.contents });
  }

  #update(changes: Partial<EngineState>): void {
    this.batch(() => (this.#state = { ...this.#state, ...changes }));
  }
}

import { jsonCopy } from '../../../core/checks.js';
import { sum } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import type { Card } from '../cards.js';
import { amount, flag, oneOf, readName, readOwner, refuseCall } from './arguments.js';
import { describePile } from './dump.js';
import { EngineCore, idOf, STOCK } from './engine-core.js';
import { shuffled, SHUFFLES, type Shuffle } from './shuffles.js';
import { sorted, SORTS, type Sort } from './sorts.js';
import {
  ENGINE_LIMITS,
  type CardRef,
  type PlaceholderRef,
  type NameRef,
  type Owner,
  type Pile,
  type PileRef,
  type PileSetup,
} from './types.js';

/** The engine's calls about whole piles. */
export class PileEngine extends EngineCore {
  get piles(): Pile[] {
    return Object.values(this.snapshot.piles).map((pile) => this.pile(pile));
  }

  pile(pile: PileRef): Pile {
    const cards = this.getPile(pile);
    return { ...jsonCopy(this.setupOf(pile)), cards, score: sum(cards.map(({ score }) => score)) };
  }

  /** A pile that is not hidden is on the display at once. */
  newPile(
    owner: Owner,
    x: number,
    y: number,
    hidden = false,
    placeholder: PlaceholderRef = null,
    showPlaceholder = true,
  ): Pile {
    return this.batch(() => {
      const pile = this.addPile({ ...STOCK, owner: readOwner(owner), shown: true });
      this.placePile(pile, x, y);
      this.hidePile(pile, hidden);
      this.setPlaceholder(pile, placeholder, showPlaceholder);
      return this.pile(pile);
    });
  }

  /** Removes an empty pile other than the stock. */
  removePile(pile: PileRef): void {
    const { id } = this.setupOf(pile);
    if (id === STOCK.id) refuseCall('The stock cannot be removed.');
    if (this.cardsOf(id).length) refuseCall(`Pile ${id} is not empty.`);
    const { [id]: _setup, ...piles } = this.snapshot.piles;
    const { [id]: _cards, ...contents } = this.snapshot.contents;
    this.update({ piles, contents });
  }

  placePile(pile: PileRef, x: number, y: number): void {
    this.#changePile(pile, { x: amount('x', x), y: amount('y', y) });
  }

  /** Hiding takes a pile off the display. Only `showPile` puts it back. */
  hidePile(pile: PileRef, hidden = true): void {
    this.#changePile(pile, flag('hidden', hidden) ? { hidden, shown: false } : { hidden });
  }

  /** What the pile shows while it is empty: the face of a name or of a card's id, or an outline. */
  setPlaceholder(pile: PileRef, card: PlaceholderRef | undefined, show = true): void {
    const placeholder = (card ?? 0) === 0 ? null : readName(this.#named(card!));
    this.#changePile(pile, { placeholder, showPlaceholder: flag('show', show) });
  }

  /** Another name for `setPlaceholder`. */
  setPH(pile: PileRef, card: PlaceholderRef | undefined, show = true): void {
    this.setPlaceholder(pile, card, show);
  }

  /** Copies of the cards, from the bottom up. */
  getPile(pile: PileRef): Card[] {
    return jsonCopy(this.cardsOf(pile)) as Card[];
  }

  /** Puts the same cards in another order. */
  savePile(pile: PileRef, cards: readonly CardRef[]): void {
    const { id } = this.setupOf(pile);
    const held = new Map(this.cardsOf(id).map((card) => [card.id, card]));
    const ids = Array.isArray(cards) && cards.length === held.size && new Set(cards.map(idOf));
    if (!ids || [...held.keys()].some((card) => !ids.has(card))) {
      refuseCall(`The list must hold each of the ${held.size} cards of pile ${id} once.`);
    }
    const order = [...ids].map((card) => held.get(card)!);
    this.rearrange((piles) => piles.setPile(id, order));
  }

  sortPile(pile: PileRef, by: Sort): void {
    const { suitOrder } = this.snapshot.settings;
    this.savePile(pile, sorted(this.cardsOf(pile), oneOf('sort', by, SORTS), suitOrder));
  }

  shufflePile(pile: PileRef, method: Shuffle = 'playlist'): void {
    const random = new Random(this.snapshot.random);
    this.batch(() => {
      this.savePile(pile, shuffled(this.cardsOf(pile), oneOf('shuffle', method, SHUFFLES), random));
      this.update({ random: random.state });
    });
  }

  /** Has no effect on a hidden pile. */
  showPile(pile: PileRef, shown = true): void {
    this.#changePile(pile, { shown: flag('shown', shown) && !this.setupOf(pile).hidden });
  }

  dumpPiles(title = 'Piles'): string {
    return [title, ...this.piles.map(describePile)].join('\n');
  }

  /** @internal */
  protected addPile(model: PileSetup): PileSetup {
    const { piles, contents, nextPile: id } = this.snapshot;
    if (Object.keys(piles).length >= ENGINE_LIMITS.piles) {
      refuseCall(`A table holds at most ${ENGINE_LIMITS.piles} piles.`);
    }
    const pile = { ...model, id, placeholder: null, showPlaceholder: false };
    this.update({
      piles: { ...piles, [id]: pile },
      contents: { ...contents, [id]: [] },
      nextPile: id + 1,
    });
    return pile;
  }

  #named(card: NameRef | number): NameRef {
    if (typeof card !== 'number') return card;
    const cards = Object.values(this.snapshot.contents).flat();
    return cards.find(({ id }) => id === card) ?? refuseCall(`There is no card ${card}.`);
  }

  #changePile(pile: PileRef, changes: Partial<PileSetup>): void {
    const setup = this.setupOf(pile);
    this.update({ piles: { ...this.snapshot.piles, [setup.id]: { ...setup, ...changes } } });
  }
}

import { jsonCopy, quote } from '../../../core/checks.js';
import { DIRECTIONS, type Direction } from '../../../core/directions.js';
import { newDecks, type Card, type CardName, type Display } from '../cards.js';
import { amount, flag, oneOf, readName, refuseCall, shortText, whole } from './arguments.js';
import { EMPTY_TABLE, idOf, STOCK } from './engine-core.js';
import { PileEngine } from './pile-engine.js';
import {
  DISPLAYS,
  ENGINE_LIMITS,
  type CardRef,
  type NameRef,
  type Pile,
  type PileRef,
} from './types.js';

function isNamed(card: Card, { rank, suit }: CardName): boolean {
  return card.rank === rank && card.suit === suit;
}

function givenText(key: keyof Card, what: string, value: unknown): Partial<Card> {
  const text = value === 0 ? '' : shortText(what, value ?? '');
  return text ? { [key]: text } : {};
}

/**
 * Cards and piles on which any card game can be written. Positions count from 1 at the bottom, and
 * 0 means the top. A call that fails throws an error with the code `bad-call` and changes nothing.
 */
export class CardEngine extends PileEngine {
  /** The pile that holds a card. Its owner is the card's. */
  pileOf(card: CardRef): Pile {
    const { contents } = this.snapshot;
    const key = Object.keys(contents).find((id) =>
      contents[id].some((one) => one.id === idOf(card)),
    );
    return this.pile(Number(key ?? refuseCall(`There is no card ${quote(card)}.`)));
  }

  /** Clears the table, and puts that many decks on the hidden stock. */
  newStock(decks = 1): Pile {
    const cards = newDecks(whole('number of decks', decks, 0, ENGINE_LIMITS.decks));
    this.update({ ...EMPTY_TABLE, contents: { [STOCK.id]: cards } });
    return this.pile(STOCK);
  }

  /** A new card on top of the stock. Art is the URL of a picture, or null or 0 for the default. */
  addCard(
    deck: number,
    backArt: string | 0 | null | undefined,
    frontArt: string | 0 | null | undefined,
    name: NameRef,
    score = 0,
    label?: string,
  ): Card {
    const id = this.#allCards.length + 1;
    if (id > ENGINE_LIMITS.cards) refuseCall(`A table holds at most ${ENGINE_LIMITS.cards} cards.`);
    const card: Card = {
      id,
      deck: whole('deck', deck, 1, ENGINE_LIMITS.decks),
      ...readName(name),
      score: amount('score', score),
      faceUp: false,
      ...givenText('backArt', 'back art', backArt),
      ...givenText('frontArt', 'front art', frontArt),
      ...givenText('label', 'label', label),
    };
    this.rearrange((piles) => piles.addCards(STOCK.id, [card]));
    return { ...card };
  }

  /** Sets the score of every card of that name, and gives how many there are. */
  setScore(name: NameRef, score: number): number {
    const wanted = readName(name);
    const changes = { score: amount('score', score) };
    let count = 0;
    this.rearrange((piles) => {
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
    this.#changeCard(pile, this.#positionIn(pile, position), { highlighted: flag('on', on) });
  }

  /** Position 0 turns all cards, which keep their order. */
  turnCard(pile: PileRef, position: number, faceUp: boolean): void {
    const which = position === 0 ? 0 : this.#positionIn(pile, position);
    this.#changeCard(pile, which, { faceUp: flag('faceUp', faceUp) });
  }

  nudge(pile: PileRef, position: number, direction: Direction | 'off'): void {
    oneOf('direction', direction, [...DIRECTIONS, 'off']);
    const nudge = direction === 'off' ? undefined : direction;
    this.#changeCard(pile, this.#positionIn(pile, position), { nudge });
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
      const source = this.setupOf(from);
      const position = this.#positionIn(from, fromPosition);
      const { id } = to === 0 ? this.addPile({ ...source, hidden: false }) : this.setupOf(to);
      const changes = id !== source.id && {
        ...(faceUp !== undefined && { faceUp: flag('faceUp', faceUp) }),
        ...(display !== undefined && { display: oneOf('display', display, DISPLAYS) }),
      };
      this.rearrange((piles) => {
        const [card] = piles.takeCards(source.id, position, 1);
        const cards = [...piles.getPile(id)];
        const place = whole(`position in pile ${id}`, toPosition, 0, cards.length + 1);
        cards.splice(place ? place - 1 : cards.length, 0, { ...card, ...changes });
        piles.setPile(id, cards);
      });
      return this.pile(id);
    });
  }

  /** Draws a card at a place of its own, beside wherever its pile shows it. */
  showCard(x: number, y: number, card: CardRef, shown = true): void {
    this.pileOf(card);
    const entry = { id: idOf(card), x: amount('x', x), y: amount('y', y) };
    const others = this.snapshot.shownCards.filter(({ id }) => id !== entry.id);
    this.update({ shownCards: flag('shown', shown) ? [...others, entry] : others });
  }

  get #allCards(): Card[] {
    return Object.values(this.snapshot.contents).flat();
  }

  #positionIn(pile: PileRef, position: number): number {
    const { length } = this.cardsOf(pile);
    if (!length) refuseCall(`Pile ${idOf(pile)} is empty.`);
    return whole(`position in pile ${idOf(pile)}`, position, 0, length) || length;
  }

  #changeCard(pile: PileRef, position: number, changes: Partial<Card>): void {
    this.rearrange((piles) => piles.changeCards(this.setupOf(pile).id, position, changes));
  }
}

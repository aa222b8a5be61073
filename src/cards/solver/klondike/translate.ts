import type { CardMove, CardState } from '../../rules/table-rules.js';
import { COLUMNS } from '../../rules/klondike.js';
import { numberOf, parentsOf, SUIT_ORDER } from './bits.js';
import type { Deal } from './deal.js';
import type { Step } from './search.js';

const KING = 12;

/** Spells steps out as moves of the rules, with the draws and the shifts that they need. */
class Speller {
  readonly moves: CardMove[] = [];
  readonly #deal: Deal;
  readonly #columns: number[][];
  readonly #stock: number[];
  readonly #home: Set<number>;
  #wasteSize: number;
  #turns: number;

  constructor({ piles }: CardState, deal: Deal) {
    this.#deal = deal;
    this.#columns = COLUMNS.map((name) => (piles[name] ?? []).map(numberOf));
    this.#stock = [...deal.stock];
    this.#home = new Set(deal.home);
    this.#wasteSize = deal.wasteSize;
    this.#turns = deal.turns;
  }

  /** Gives false if the step cannot be made. */
  spell([card, goesHome]: Step): boolean {
    if (goesHome ? card & 15 && !this.#home.has(card - 1) : this.#home.has(card + 1)) return false;
    const column = this.#columns.findIndex((cards) => cards.includes(card));
    if (goesHome && column >= 0 && !this.#uncover(column, card)) return false;
    const target = goesHome ? undefined : this.#targetFor(card);
    if (target === -1) return false;
    const cards = this.#columns[column];
    const run = cards?.splice(cards.indexOf(card)) ?? [card];
    const from = COLUMNS[column] ?? (this.#home.delete(card) ? SUIT_ORDER[card >> 4] : 'waste');
    if (from === 'waste' && !this.#drawTo(card)) return false;
    if (target === undefined) this.#home.add(card);
    else this.#columns[target].push(...run);
    const to = target === undefined ? SUIT_ORDER[card >> 4] : COLUMNS[target];
    this.moves.push({ type: 'move', from, to, count: run.length });
    return true;
  }

  #targetFor(card: number): number {
    return this.#columns.findIndex((cards) =>
      cards.length ? 1 << cards.at(-1)! === parentsOf(1 << card) : (card & 15) === KING,
    );
  }

  #uncover(column: number, card: number): boolean {
    const above = this.#columns[column][this.#columns[column].indexOf(card) + 1];
    return above === undefined || this.spell([above, false]);
  }

  #drawTo(card: number): boolean {
    const stock = this.#stock;
    for (let passes = 0; stock[this.#wasteSize - 1] !== card;) {
      const isThrough = this.#wasteSize === stock.length;
      if (isThrough && (passes++ || this.#turns-- < 1)) return false;
      this.#wasteSize = isThrough ? 0 : Math.min(stock.length, this.#wasteSize + this.#deal.draw);
      this.moves.push({ type: 'draw' });
    }
    stock.splice(--this.#wasteSize, 1);
    return true;
  }
}

/** The steps as moves. The search sends cards home eagerly; one that would only come back stays. */
export function movesOf(state: CardState, deal: Deal, found: Step[]): CardMove[] {
  const spelt = (steps: Step[]): CardMove[] | undefined => {
    const speller = new Speller(state, deal);
    return steps.every((step) => speller.spell(step)) ? speller.moves : undefined;
  };
  let steps = found;
  for (let index = steps.length - 1; index >= 0; index--) {
    const [card, goesHome] = steps[index];
    const back = steps.findIndex((step, later) => later > index && step[0] === card);
    if (!goesHome || back < 0) continue;
    const stays = steps.filter((_, other) => other !== index && other !== back);
    if (isInRun(deal, steps.slice(0, index), card) && spelt(stays)) steps = stays;
  }
  return spelt(steps)!;
}

/** Whether a card lies on another of its run after these steps. */
function isInRun(deal: Deal, steps: Step[], card: number): boolean {
  const isDealt = deal.stock.includes(card) || deal.piles.flat().includes(card);
  return !isDealt || steps.some(([moved]) => moved === card);
}

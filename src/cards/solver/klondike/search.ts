import { countBits } from '../bit-sets.js';
import type { Deal } from './deal.js';
import { Moves, TURN_OVER } from './moves.js';
import { Position } from './position.js';
import { Seen, VISITED } from './seen.js';

/** One card goes home or to the columns. Drawing, and shifting a run to a twin, go unsaid. */
export type Step = [card: number, goesHome: boolean];

/** The words of a node. */
const [FIRST_KEY, SECOND_KEY, REACH, PARENT, LINK, WORDS] = [0, 1, 2, 3, 4, 5];
const LEVELS = 80;

/** The cards that still lie where they were dealt. */
function distanceOf(position: Position): number {
  let hidden = 0;
  for (let heights = position.heights; heights; heights >>= 3) hidden += heights & 7;
  return hidden + countBits(position.stock);
}

function stepsOf(from: Position, ready: Position, step: Step): Step[] {
  const fetched = [...Array(64).keys()].filter((card) => ready.isOpen(card) && !from.isOpen(card));
  fetched.sort((first, second) => (second & 15) - (first & 15));
  return [...fetched.map((card): Step => [card, false]), step];
}

/**
 * Leaves out no position, so that running dry proves a game lost. Positions wait by their distance
 * from a win. Each sweep takes one from every distance, so that no dead end holds the search up.
 */
export class Search {
  positions = 0;
  solution: Step[] | undefined;
  readonly #deal: Deal;
  readonly #seen = new Seen();
  readonly #current: Position;
  readonly #moves: Moves;
  /** The nodes that wait, as a linked stack for each distance. */
  readonly #heads = new Int32Array(LEVELS).fill(-1);
  #nodes = new Int32Array(1024 * WORDS);
  #parent = -1;
  #waiting = 0;
  #farthest = 0;
  #winner = -1;

  constructor(deal: Deal) {
    this.#deal = deal;
    this.#current = Position.first(deal);
    this.#moves = new Moves(deal, (next, reach) => this.#add(next, reach));
    this.#add(this.#current, deal.reachable(this.#current.stock, deal.wasteSize));
  }

  /** Goes on until `limit` positions are known. Gives true if the search has come to its end. */
  run(limit: number): boolean {
    const heads = this.#heads;
    while (this.#waiting && this.#winner < 0) {
      if (this.positions >= limit) return false;
      for (let level = this.#farthest; level >= 0 && this.#winner < 0; level--) {
        const node = heads[level];
        if (node < 0) continue;
        heads[level] = this.#nodes[node + LINK];
        this.#waiting--;
        this.#expand((this.#parent = node), this.#moves);
      }
    }
    if (this.#winner >= 0) this.solution = this.#stepsTo(this.#winner);
    return true;
  }

  #expand(node: number, moves: Moves): void {
    const nodes = this.#nodes;
    this.#current.unpack(nodes[node + FIRST_KEY], nodes[node + SECOND_KEY]);
    moves.list(this.#current, nodes[node + REACH]);
  }

  /** A position that is met again waits again, but only with the cards that are newly in reach. */
  #add(position: Position, reach: number): void {
    position.tidy();
    const { firstKey, secondKey } = position;
    const news = this.#seen.visit(firstKey, secondKey, reach & position.stock);
    if (!news) return;
    const node = this.positions++ * WORDS;
    if (node === this.#nodes.length) this.#grow();
    const [nodes, level] = [this.#nodes, distanceOf(position)];
    nodes[node + FIRST_KEY] = firstKey;
    nodes[node + SECOND_KEY] = secondKey;
    nodes[node + REACH] = news & ~VISITED;
    nodes[node + PARENT] = this.#parent;
    nodes[node + LINK] = this.#heads[level];
    this.#heads[level] = node;
    this.#waiting++;
    this.#farthest = Math.max(this.#farthest, level);
    if (position.isWon) this.#winner = node;
  }

  #grow(): void {
    const nodes = new Int32Array(this.#nodes.length * 2);
    nodes.set(this.#nodes);
    this.#nodes = nodes;
  }

  /** A node does not hold its move, which is found again among those of its parent. */
  #stepsTo(node: number): Step[] {
    const [firstKey, secondKey, wanted, parent] = this.#nodes.subarray(node);
    const tidying = (position: Position): Step[] =>
      position.tidyAloud().map((card) => [card, true]);
    if (parent < 0) return tidying(Position.first(this.#deal));
    let steps: Step[] | undefined;
    const finder = new Moves(this.#deal, (next, reach, ready, card, goesHome) => {
      const tidied = tidying(next);
      if (next.firstKey !== firstKey || next.secondKey !== secondKey || wanted & ~reach) return;
      const own = card === TURN_OVER ? [] : stepsOf(this.#current, ready, [card, goesHome]);
      steps ??= [...own, ...tidied];
    });
    this.#expand(parent, finder);
    return [...this.#stepsTo(parent), ...steps!];
  }
}

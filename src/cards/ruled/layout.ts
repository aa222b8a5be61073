import { sum } from '../../core/lists.js';
import type { Card } from '../rules/cards.js';
import {
  ASPECT,
  offsetsOf,
  SMALL_CARD,
  type PlacedCard,
  type Point,
  type Size,
} from '../view/scene.js';
import type { PileLayout, TableLayout } from './definition.js';

const LARGEST_CARD = 150;
/** The distance between columns, in card widths. */
const PITCH = { least: 1.07, most: 1.3 };
/** How much of a card a fan leaves in sight, in card widths. */
const STEP = { up: 0.4, small: 0.68, sideways: 0.42, down: 0.15, tightest: 0.05 };

/** Turns a game's columns and rows into pixels. */
export class Grid {
  readonly cardWidth: number;
  readonly #size: Size;
  readonly #pitch: Point;
  readonly #origin: Point;

  constructor({ columns, rows, stretch }: TableLayout, size: Size) {
    const margin = size.width < 500 ? 3 : 14;
    const across = (size.width - 2 * margin) / columns;
    const top = 12;
    const down = (size.height - top) / rows;
    const width = Math.floor(Math.min(across / PITCH.least, down / ASPECT, LARGEST_CARD));
    const x = stretch ? Math.min(across, width * 1.7) : Math.min(across, width * PITCH.most);
    this.cardWidth = Math.max(width, 1);
    this.#size = size;
    this.#pitch = { x, y: stretch ? down : width * ASPECT };
    this.#origin = { x: (size.width - x * (columns - 1) - width) / 2, y: top };
  }

  pointOf({ x, y }: PileLayout): Point {
    return { x: this.#origin.x + x * this.#pitch.x, y: this.#origin.y + y * this.#pitch.y };
  }

  spread(pile: PileLayout, cards: readonly Card[]): PlacedCard[] {
    const { x, y } = this.pointOf(pile);
    const isDown = pile.fan === 'down';
    const toEdge = isDown
      ? this.#size.height - y - this.cardWidth * ASPECT
      : this.#size.width - x - this.cardWidth;
    const room = pile.reach ? pile.reach * this.#pitch[isDown ? 'y' : 'x'] : toEdge - 4;
    const loose = this.#steps(pile, cards, STEP.down);
    // Face-down cards give way first, since they have nothing to show.
    const isTight = sum(loose) > room && cards.at(-1)?.faceUp;
    const offsets = offsetsOf(isTight ? this.#steps(pile, cards, STEP.tightest) : loose, room);
    const shift = pile.fan === 'centre' ? offsets.at(-1)! / 2 : 0;
    return cards.map((card, index) => ({
      card,
      x: x + (isDown ? 0 : offsets[index] - shift),
      y: y + (isDown ? offsets[index] : 0),
    }));
  }

  #steps(
    { fan, shows = Infinity, packet = 1 }: PileLayout,
    cards: readonly Card[],
    down: number,
  ): number[] {
    const opensWide = this.cardWidth < SMALL_CARD && fan !== 'right';
    const up = opensWide ? STEP.small : fan === 'down' ? STEP.up : STEP.sideways;
    return cards.map((_, index) => {
      const isFanned = fan && index && index % packet === 0 && index > cards.length - shows;
      return isFanned ? this.cardWidth * (cards[index - 1].faceUp ? up : down) : 0;
    });
  }
}

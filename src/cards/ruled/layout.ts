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

const LARGEST_CARD = 170;
/** The distance between columns, in card widths. */
const PITCH = { least: 1.07, snug: 1.1, most: 1.3, stretched: 1.7 };
/** How much of a card a fan leaves in sight, in card widths. */
const STEP = { up: 0.4, small: 0.68, sideways: 0.42, down: 0.15, tightest: 0.05 };
/** The least of a face-up card that a column leaves in sight, in pixels. Beyond that, the table scrolls. */
const LEAST_STRIP = 14;

/** Turns a game's columns and rows into pixels. */
export class Grid {
  readonly cardWidth: number;
  readonly #size: Size;
  readonly #pitch: Point;
  readonly #origin: Point;
  /** The last column, if the table is mirrored. */
  readonly #mirror: number | undefined;

  constructor({ columns, rows, stretch, snug }: TableLayout, size: Size, isMirrored: boolean) {
    const margin = size.width < 500 ? 3 : 14;
    const across = (size.width - 2 * margin) / columns;
    const top = 12;
    const down = (size.height - top) / rows;
    const width = Math.floor(Math.min(across / PITCH.least, down / ASPECT, LARGEST_CARD));
    const x = Math.min(
      across,
      width * (stretch ? PITCH.stretched : snug ? PITCH.snug : PITCH.most),
    );
    const spare = snug ? size.height - top - rows * width * ASPECT : 0;
    this.cardWidth = Math.max(width, 1);
    this.#size = size;
    this.#mirror = isMirrored ? columns - 1 : undefined;
    this.#pitch = { x, y: stretch ? down : width * ASPECT };
    this.#origin = { x: (size.width - x * (columns - 1) - width) / 2, y: top + spare / 2 };
  }

  pointOf({ x, y, fan, reach = 0 }: PileLayout): Point {
    const column =
      this.#mirror === undefined ? x : this.#mirror - x - (fan === 'right' ? reach : 0);
    return { x: this.#origin.x + column * this.#pitch.x, y: this.#origin.y + y * this.#pitch.y };
  }

  spread(pile: PileLayout, cards: readonly Card[]): PlacedCard[] {
    const { x, y } = this.pointOf(pile);
    const isDown = pile.fan === 'down';
    const toEdge = isDown
      ? this.#size.height - y - this.cardWidth * ASPECT
      : this.#size.width - x - this.cardWidth;
    const room = pile.reach ? pile.reach * this.#pitch[isDown ? 'y' : 'x'] : toEdge - 4;
    const steps = this.#steps(pile, cards, room);
    const offsets = offsetsOf(steps, isDown && !pile.reach ? Infinity : room);
    const shift = pile.fan === 'centre' ? offsets.at(-1)! / 2 : 0;
    return cards.map((card, index) => ({
      card,
      x: x + (isDown ? 0 : offsets[index] - shift),
      y: y + (isDown ? offsets[index] : 0),
    }));
  }

  /** Face-down cards give way first, since they have nothing to show. A column stays readable. */
  #steps(pile: PileLayout, cards: readonly Card[], room: number): number[] {
    const { fan, shows = Infinity, packet = 1 } = pile;
    const width = this.cardWidth;
    const stepsWith = (up: number, down: number): number[] =>
      cards.map((_, index) => {
        const isFanned = fan && index && index % packet === 0 && index > cards.length - shows;
        return isFanned ? (cards[index - 1].faceUp ? up : down) : 0;
      });
    const opensWide = width < SMALL_CARD && fan !== 'right';
    const up = width * (opensWide ? STEP.small : fan === 'down' ? STEP.up : STEP.sideways);
    const loose = stepsWith(up, width * STEP.down);
    if (sum(loose) <= room || !cards.at(-1)?.faceUp) return loose;
    const down = width * STEP.tightest;
    if (fan !== 'down') return stepsWith(up, down);
    const share = Math.floor((room - sum(stepsWith(0, down))) / sum(stepsWith(1, 0)));
    return stepsWith(Math.min(up, Math.max(share, LEAST_STRIP)) || 0, down);
  }
}

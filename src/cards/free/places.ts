import { clamp, range } from '../../core/lists.js';
import type { EngineState, PileSetup } from '../rules/engine/types.js';
import { EXTENT, isHand } from '../rules/sandbox.js';
import { ASPECT, type Point, type Size } from '../view/scene.js';

export const GRIP_HEIGHT = 30;
const SMALLEST_CARD = 24;
/** What a pile's label needs, in pixels. */
export const LABEL_WIDTH = 92;

/** The sandbox's places, which run from 0 to `EXTENT`, on a table of some size. */
export class Places {
  readonly cardWidth: number;
  /** The pixels over which a pile's place may range. */
  readonly range: Point;
  readonly piles: PileSetup[];
  readonly #size: Size;

  /** Cards are as large as they can be while hands that were dealt below each other stay apart. */
  constructor(state: EngineState, size: Size) {
    this.piles = Object.values(state.piles).filter(({ shown }) => shown);
    const hands = this.piles.filter(isHand);
    const gaps = hands.flatMap((hand) =>
      hands.map(({ x, y }) => (x === hand.x && y > hand.y ? y - hand.y : EXTENT)),
    );
    const gap = Math.min(EXTENT, ...gaps) / EXTENT;
    const fitting = ((size.height * gap) / (1 + gap) - GRIP_HEIGHT) / ASPECT;
    this.cardWidth = Math.floor(
      clamp(Math.min(size.width / 6.5, size.height / 5.4, fitting), SMALLEST_CARD, 130),
    );
    this.range = { x: size.width - this.cardWidth - 8, y: size.height - this.#pileHeight };
    this.#size = size;
  }

  get #pileHeight(): number {
    return this.cardWidth * ASPECT + GRIP_HEIGHT;
  }

  pointOf({ x, y }: Point): Point {
    return { x: (x * this.range.x) / EXTENT, y: (y * this.range.y) / EXTENT };
  }

  placeOf(point: Point): Point {
    const scaled = (axis: 'x' | 'y'): number =>
      clamp(Math.round((point[axis] * EXTENT) / this.range[axis]), 0, EXTENT);
    return { x: scaled('x'), y: scaled('y') };
  }

  /** How far a pile may fan: up to the edge, or to the next pile that is in its way. */
  roomOf(pile: PileSetup): Size {
    const own = this.pointOf(pile);
    const [width, height] = [this.cardWidth, this.cardWidth * ASPECT];
    const others = this.piles.map((other) => this.pointOf(other));
    const beside = others.filter(
      ({ x, y }) => x > own.x + width + 7 && Math.abs(y - own.y) < height,
    );
    const below = others.filter(
      ({ x, y }) => y > own.y + this.#pileHeight - 4 && Math.abs(x - own.x) < width,
    );
    return {
      width: Math.min(this.#size.width - 4, ...beside.map(({ x }) => x - 6)),
      height: Math.min(this.#size.height + 4, ...below.map(({ y }) => y + 5)) - GRIP_HEIGHT,
    };
  }

  /** Rows for so many hands, beside the pile that deals them: on whichever side has more room. */
  forHands(count: number, dealer: PileSetup): Point[] {
    const { width, height } = this.#size;
    const rows = Math.min(count, height > width * 0.9 ? 4 : height > 380 && count > 4 ? 3 : 2);
    const columns = Math.ceil(count / rows);
    const { x } = this.pointOf(dealer);
    const [left, right] =
      x < this.range.x / 2 ? [x + Math.max(LABEL_WIDTH, this.cardWidth + 14), width] : [6, x];
    return range(count).map((index) => ({
      x: this.placeOf({ x: left + (Math.floor(index / rows) * (right - left)) / columns, y: 0 }).x,
      y:
        20 +
        Math.floor(
          ((index % rows) * (EXTENT - 20)) / Math.max(2, rows - 1) / (rows === 2 ? 0.7 : 1),
        ),
    }));
  }
}

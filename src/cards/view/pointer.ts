import type { TableView } from './model.js';
import { ASPECT, type Point, type ScenePile, type Spot } from './scene.js';

/** How far a press may wander and still be a tap, in pixels. */
const TAP_SLACK = 6;
const DOUBLE_CLICK_MS = 350;

/** The cards that the player holds, which a pointer moves. */
interface Hand {
  held: Spot | undefined;
  byPointer: boolean;
  targetAt(spot: Spot, pile: string): string | undefined;
  tap(spot: Spot, quick: boolean): void;
  putDown(pile: string | undefined, point: Point): void;
  release(): void;
}

interface Press {
  spot: Spot;
  start: Point;
  pointerId: number;
}

/** In the table's own pixels, however its ancestors are scaled. */
function pointOf(event: MouseEvent): Point {
  const table = event.currentTarget as HTMLElement;
  const { left, top, width, height } = table.getBoundingClientRect();
  return {
    x: ((event.clientX - left) * table.offsetWidth) / width,
    y: ((event.clientY - top) * table.offsetHeight) / height,
  };
}

function spotOf(event: Event): Spot | undefined {
  const piece = (event.target as Element).closest<HTMLElement>('[data-position]');
  const pile = piece?.parentElement!.dataset.pile;
  return pile ? { pile, position: Number(piece.dataset.position) } : undefined;
}

/** The share of a card at `point` that covers the card of a pile which it covers most. */
function overlap(pile: ScenePile, point: Point, width: number): number {
  const shares = (pile.cards.length ? pile.cards : [pile]).map(
    ({ x, y }) =>
      Math.max(0, 1 - Math.abs(x - point.x) / width) *
      Math.max(0, 1 - Math.abs(y - point.y) / (width * ASPECT)),
  );
  return Math.max(...shares);
}

/** Turns presses into drags and taps. Taps come as clicks, which screen readers send too. */
export class Pointer {
  /** How far the held cards have been dragged. */
  offset: Point | undefined;
  readonly #game: TableView;
  readonly #hand: Hand;
  #press: Press | undefined;
  #hasDragged = false;
  #lastPlay = { x: 0, y: 0, time: -Infinity };

  constructor(game: TableView, hand: Hand) {
    this.#hand = hand;
    this.#game = game;
  }

  handleEvent(event: PointerEvent): void {
    if (!this.#game.context.interactive) return;
    if (event.type === 'click') return this.#click(event);
    if (event.type === 'pointerdown') return this.#begin(event);
    if (event.pointerId !== this.#press?.pointerId) return;
    if (event.type === 'pointerup') this.#end(this.#press);
    else if (event.type === 'pointermove' && event.buttons) this.#drag(event, this.#press);
    else if (this.offset) this.#hand.release();
  }

  cancel(): void {
    this.#press = this.offset = undefined;
  }

  #begin(event: PointerEvent): void {
    if (event.button || !event.isPrimary) return;
    const spot = spotOf(event);
    const { pointerId } = event;
    this.#hasDragged = false;
    this.#hand.byPointer = true;
    this.#press =
      spot && this.#game.carried(spot) ? { spot, pointerId, start: pointOf(event) } : undefined;
    this.#game.context.requestUpdate();
  }

  #drag(event: PointerEvent, { spot, start }: Press): void {
    const { x, y } = pointOf(event);
    const offset = { x: x - start.x, y: y - start.y };
    if (!this.offset) {
      if (Math.hypot(offset.x, offset.y) < TAP_SLACK) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#hand.held = spot;
      this.#hasDragged = true;
    }
    this.offset = offset;
    this.#game.context.requestUpdate();
  }

  #end({ spot }: Press): void {
    const { offset } = this;
    this.#press = undefined;
    if (!offset) return;
    const pile = this.#game.pileAt(spot.pile)!;
    const origin = pile.cards[spot.position - 1] ?? pile;
    const point = { x: origin.x + offset.x, y: origin.y + offset.y };
    this.#hand.putDown(this.#pileUnder(spot, point), point);
  }

  /** A pile that takes the card wins over one that is covered more. */
  #pileUnder(spot: Spot, point: Point): string | undefined {
    const { scene, isFree } = this.#game;
    const share = (pile: ScenePile): number => overlap(pile, point, scene.cardWidth);
    const touched = scene.piles
      .filter((pile) => pile.id !== spot.pile && share(pile) > (isFree ? 0.25 : 0.05))
      .sort((first, second) => share(second) - share(first));
    return (touched.find(({ id }) => this.#hand.targetAt(spot, id)) ?? touched[0])?.id;
  }

  #click(event: MouseEvent): void {
    const { scene, state, isFree } = this.#game;
    const { x, y } = pointOf(event);
    const spot = spotOf(event);
    const last = this.#lastPlay;
    // Those who double-click a card out of habit do not mean the one below it too.
    // A screen reader's clicks have no count, and all come from one point.
    const isEcho =
      event.detail &&
      event.timeStamp - last.time < DOUBLE_CLICK_MS &&
      Math.hypot(x - last.x, y - last.y) < TAP_SLACK;
    if (this.#hasDragged && event.detail) return;
    if (!spot) {
      const { cardWidth } = scene;
      return this.#hand.putDown(undefined, {
        x: x - cardWidth / 2,
        y: y - (cardWidth * ASPECT) / 2,
      });
    }
    const isPlayable = !isFree && this.#game.cardAt(spot)?.faceUp;
    if (isEcho && isPlayable) return;
    this.#hand.tap(spot, this.#game.settings.quickTap);
    if (isPlayable && state !== this.#game.state) this.#lastPlay = { x, y, time: event.timeStamp };
  }
}

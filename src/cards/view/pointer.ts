import { hasSlid } from '../../shell/index.js';
import type { TableView } from './model.js';
import { ASPECT, type Point, type ScenePile, type Spot } from './scene.js';

const DOUBLE_CLICK_MS = 350;

/** The cards that the player holds, which a pointer moves. */
interface Hand {
  held: Spot | undefined;
  usePointer(byPointer: boolean): void;
  targetAt(spot: Spot, pile: string): string | undefined;
  tap(spot: Spot, quick: boolean): void;
  putDown(pile: string | undefined, point: Point): void;
  release(): void;
}

interface Press {
  /** Undefined on the bare felt. */
  spot: Spot | undefined;
  down: PointerEvent;
  start: Point;
  hasSlid?: boolean;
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

/** Turns presses into drags and taps. A screen reader's taps come as clicks with no press. */
export class Pointer {
  isDragging = false;
  /** How far the held cards were dragged last. */
  offset: Point = { x: 0, y: 0 };
  readonly #game: TableView;
  readonly #hand: Hand;
  #press: Press | undefined;
  #wasPressed = false;
  #lastPlay: MouseEvent | undefined;

  constructor(game: TableView, hand: Hand) {
    this.#hand = hand;
    this.#game = game;
  }

  handleEvent(event: PointerEvent): void {
    const press = this.#press;
    if (!this.#game.context.interactive) return;
    if (event.type === 'click') return this.#click(event);
    if (event.type === 'pointerdown') return this.#begin(event);
    if (event.pointerId !== press?.down.pointerId) return;
    if (event.type === 'pointerup') this.#end(event, press);
    else if (event.type === 'pointermove' && event.buttons) this.#drag(event, press);
    else if (this.isDragging) this.#hand.release();
    else this.#press = undefined;
  }

  /** A press that has not become a drag lives on: a computer's move must not swallow a tap. */
  cancel(): void {
    if (!this.isDragging) return;
    for (const node of this.#draggedNodes) node.style.translate = '';
    this.#press = undefined;
    this.isDragging = false;
  }

  /** Moves the dragged cards, and draws nothing else. */
  follow(): void {
    if (!this.isDragging) return;
    const { x, y } = this.offset;
    for (const node of this.#draggedNodes) node.style.translate = `${x}px ${y}px`;
  }

  get #draggedNodes(): NodeListOf<HTMLElement> {
    return this.#game.context.root.querySelectorAll('.dragged');
  }

  #begin(event: PointerEvent): void {
    if (event.button || !event.isPrimary) return;
    this.#wasPressed = true;
    this.#hand.usePointer(true);
    this.#press = { spot: spotOf(event), down: event, start: pointOf(event) };
  }

  #drag(event: PointerEvent, press: Press): void {
    const { spot, start, down } = press;
    press.hasSlid ||= hasSlid(down, event);
    if (!press.hasSlid || !spot || !this.#game.carried(spot)) return;
    const { x, y } = pointOf(event);
    this.offset = { x: x - start.x, y: y - start.y };
    if (this.isDragging) return this.follow();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#hand.held = spot;
    this.isDragging = true;
    void this.#game.context.requestUpdate();
  }

  #end(event: PointerEvent, { spot, start, hasSlid }: Press): void {
    this.#press = undefined;
    if (!hasSlid) return this.#tap(event, spot, start);
    if (!this.isDragging || !spot) return;
    const pile = this.#game.pileAt(spot.pile)!;
    const origin = pile.cards[spot.position - 1] ?? pile;
    const point = { x: origin.x + this.offset.x, y: origin.y + this.offset.y };
    this.#hand.putDown(this.#pileUnder(spot, point), point);
  }

  /** A pile that takes the card wins over one that is covered more. */
  #pileUnder(spot: Spot, point: Point): string | undefined {
    const { scene, isFree } = this.#game;
    const share = (pile: ScenePile): number => overlap(pile, point, scene.cardWidth);
    const touched = scene.piles
      .filter(
        (pile) =>
          pile.id !== spot.pile &&
          (pile.cards.length || !pile.aside) &&
          share(pile) > (isFree ? 0.25 : 0.05),
      )
      .sort((first, second) => share(second) - share(first));
    return (touched.find(({ id }) => this.#hand.targetAt(spot, id)) ?? touched[0])?.id;
  }

  #click(event: PointerEvent): void {
    if (!event.detail || !this.#wasPressed) this.#tap(event, spotOf(event), pointOf(event));
    this.#wasPressed = false;
  }

  /** Those who double-click a card out of habit do not mean the one below it too. */
  #isEcho(event: PointerEvent): boolean {
    const last = this.#lastPlay;
    return !!last && event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS && !hasSlid(last, event);
  }

  #tap(event: PointerEvent, spot: Spot | undefined, { x, y }: Point): void {
    const game = this.#game;
    const { scene, state, isFree } = game;
    if (!spot) {
      const corner = { x: x - scene.cardWidth / 2, y: y - (scene.cardWidth * ASPECT) / 2 };
      return this.#hand.putDown(undefined, corner);
    }
    if (!game.pileAt(spot.pile)) return;
    const isReal = event.type !== 'click';
    if (isReal && !isFree && game.cardAt(spot)?.faceUp && this.#isEcho(event)) return;
    this.#hand.tap(spot, game.settings.quickTap);
    if (isReal && state !== game.state) this.#lastPlay = event;
  }
}

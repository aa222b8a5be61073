import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { clamp } from '../core/lists.js';
import type { Change } from '../core/match.js';
import type { AnyMove } from '../core/rules.js';
import { Game, type Effects } from '../shell/index.js';
import type { CardDropDetail, CardEventType } from './events.js';
import { messages } from './messages.js';
import type { CardAttributes } from './options.js';
import type { Card } from './rules/cards.js';
import { renderDeck } from './view/art/deck.js';
import { BACKS, type Back } from './view/art/shapes.js';
import { deckStyles } from './view/art/styles.js';
import { Controls, type HandledTable } from './view/controls.js';
import type { TableSettings, TableView } from './view/model.js';
import { renderTable } from './view/piles.js';
import {
  ASPECT,
  isSameSpot,
  type Point,
  type Scene,
  type ScenePile,
  type Size,
  type Spot,
} from './view/scene.js';
import { tableStyles } from './view/styles.js';

/** What every use of the table shares: the felt, the deck, and the ways to handle cards. */
export abstract class TableGame<Config = unknown, State = unknown, Move extends AnyMove = AnyMove>
  extends Game<Config, State, Move, TableSettings>
  implements HandledTable<Config, State, Move>
{
  readonly styles = [deckStyles, tableStyles];
  readonly text = this.context.translator(messages);
  readonly controls: Controls = new Controls(this);
  readonly isFree: boolean = false;
  override readonly mainActions = ['play', 'lift'];
  scene: Scene = { cardWidth: 0, piles: [] };
  /** A guess, until the table has been measured. */
  size: Size = { width: 640, height: 480 };
  readonly #observer = new ResizeObserver(() => this.#measure());
  #observed: HTMLElement | null = null;
  #revealed: Spot | undefined;
  /** What the scene was arranged from. */
  #sources: unknown[] = [];

  constructor(
    context: TableView<Config, State, Move>['context'],
    readonly attributes: CardAttributes,
  ) {
    super(context);
  }

  abstract arrange(state: State, size: Size): Scene;
  abstract carried(spot: Spot): number;
  abstract targets(spot: Spot): string[];
  abstract drop(spot: Spot, to: string | undefined, point: Point): void;
  abstract activate(spot: Spot, quick: boolean): boolean;
  /** What is shown below the cards. */
  abstract renderRail(): unknown;

  override get defaults(): TableSettings {
    const { back = 'crimson', fourColours } = this.attributes;
    return { back, fourColours, quickTap: true, clock: true, leftHanded: false, options: {} };
  }

  get isCleared(): boolean {
    return false;
  }

  get back(): Back | undefined {
    const name = this.settings.back.toLowerCase();
    return Object.hasOwn(BACKS, name) ? (name as Back) : undefined;
  }

  pileAt(id: string | undefined): ScenePile | undefined {
    return this.scene.piles.find((pile) => pile.id === id);
  }

  cardAt({ pile, position }: Spot): Card | undefined {
    return this.pileAt(pile)?.cards[position - 1]?.card;
  }

  refusal(_spot: Spot, to?: string): string {
    return this.text(to ? 'refused' : 'stuck');
  }

  ask(type: CardEventType, spot: Spot, more?: Partial<CardDropDetail>): boolean {
    const { state } = this;
    const card = this.cardAt(spot);
    const detail = {
      game: this.rules.game,
      score: this.context.match.score,
      ...spot,
      card: card?.faceUp ? { ...card } : undefined,
      ...more,
    };
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.context.host.dispatchEvent(new CustomEvent(type, options)) && state === this.state;
  }

  render(): TemplateResult {
    const back = this.back ?? 'crimson';
    this.#rearrange();
    return html`<div
      class="felt"
      part="felt"
      data-back=${this.back ?? ''}
      ?data-four-colours=${this.settings.fourColours}
    >
      ${guard([back], () => renderDeck(back))}${renderTable(this)}${this.renderRail()}
    </div>`;
  }

  async loadEffects(): Promise<Effects<State, Move>> {
    return new (await import('./view/effects.js')).TableEffects(this);
  }

  override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      this.#observer.disconnect();
      this.#observed = null;
    });
  }

  override updated(): void {
    const table = this.context.root.querySelector<HTMLElement>('.room');
    this.controls.pointer.follow();
    if (table && this.scene.height) this.#revealCursor(table);
    if (!table || table === this.#observed || !this.context.connection) return;
    this.#observer.observe((this.#observed = table), { box: 'border-box' });
    this.#measure();
  }

  override reset(): void {
    this.controls.release();
  }

  override changed(_change: Change<State, Move>): void {
    this.controls.release();
  }

  override keyDown(key: string, event: KeyboardEvent): boolean {
    return (event.target as Element).matches('.cards') && this.controls.steer(key);
  }

  /** Scrolls the table alone, never the page. */
  #revealCursor(room: HTMLElement): void {
    const { byPointer, hint, cursor } = this.controls;
    if (!cursor || isSameSpot(cursor, this.#revealed) || (byPointer && !hint)) return;
    const pile = this.pileAt((this.#revealed = cursor).pile)!;
    const { y } = pile.cards[cursor.position - 1] ?? pile;
    const foot = y + this.scene.cardWidth * ASPECT;
    room.scrollTop = clamp(room.scrollTop, foot + 6 - this.size.height, y - 6);
  }

  /** Most keys move only the cursor, and need no new scene. */
  #rearrange(): void {
    const { state, size, settings, attributes, goal, title, context } = this;
    const sources = [
      state,
      size,
      settings.leftHanded,
      attributes.players,
      goal,
      title,
      context.language,
      context.room?.moves,
    ];
    if (sources.every((source, index) => source === this.#sources[index])) return;
    this.#sources = sources;
    this.scene = this.arrange(state, size);
  }

  #measure(): void {
    const table = this.#observed;
    const size = { width: table?.offsetWidth ?? 0, height: table?.offsetHeight ?? 0 };
    if (!size.width || (size.width === this.size.width && size.height === this.size.height)) return;
    this.size = size;
    this.context.requestUpdate();
  }
}

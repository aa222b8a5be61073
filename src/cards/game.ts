import { html, type TemplateResult } from 'lit';
import type { AnyMove } from '../core/rules.js';
import { Game, type Change } from '../shell/game.js';
import { undo } from '../shell/undo.js';
import type { CardTable } from './element.js';
import type { CardDropDetail, CardEventType } from './events.js';
import { messages } from './messages.js';
import type { Card } from './rules/cards.js';
import { renderDeck } from './view/art/deck.js';
import { BACKS, type Back } from './view/art/shapes.js';
import { deckStyles } from './view/art/styles.js';
import { Controls } from './view/controls.js';
import { renderTable } from './view/piles.js';
import type { Point, Scene, ScenePile, Size, Spot } from './view/scene.js';
import { tableStyles } from './view/styles.js';

export interface TableSettings {
  /** The name of a back, or the URL of the host's. */
  back: string;
  fourColours: boolean;
  /** Whether a tap makes the obvious move. */
  quickTap: boolean;
  /** The options for the next game. */
  options: Record<string, unknown>;
}

/** What every use of the table shares: the felt, the deck, and the ways to handle cards. */
export abstract class TableGame<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends Game<Config, State, Move, TableSettings> {
  declare readonly element: CardTable;
  readonly styles = [deckStyles, tableStyles];
  readonly text = this.shell.translator(messages);
  readonly controls = new Controls(this);
  /** Whether cards may be put anywhere, also on the bare felt. */
  readonly isFree: boolean = false;
  /** As last drawn. */
  scene: Scene = { cardWidth: 0, piles: [] };
  /** A guess, until the table has been measured. */
  size: Size = { width: 640, height: 480 };
  readonly #observer = new ResizeObserver(() => this.#measure());
  #observed: Element | null = null;

  abstract arrange(state: State, size: Size): Scene;
  /** How many cards are lifted from a spot: 0 if none can be. */
  abstract carried(spot: Spot): number;
  /** The piles that take what is lifted from a spot. */
  abstract targets(spot: Spot): string[];
  /** Puts the cards on one of their targets, or without one on the felt. */
  abstract drop(spot: Spot, to: string | undefined, point: Point): void;
  /** Answers a tap, and says whether that was all. With `quick`, it makes the obvious move. */
  abstract activate(spot: Spot, quick: boolean): boolean;
  /** What is shown below the cards. */
  abstract renderRail(): unknown;

  get defaults(): TableSettings {
    const { back = 'crimson', fourColours } = this.element;
    return { back, fourColours, quickTap: true, options: {} };
  }

  /** The name of the drawn back. Undefined while the host's picture is shown. */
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

  /** Why a card cannot move, or cannot go to a pile. */
  refusal(_spot: Spot, to?: string): string {
    return this.text(to ? 'refused' : 'stuck');
  }

  /** Sends an event about a card, and says whether the host lets the game go on with it. */
  ask(type: CardEventType, spot: Spot, more?: Partial<CardDropDetail>): boolean {
    const { state } = this;
    const card = this.cardAt(spot);
    const detail = {
      game: this.rules.game,
      score: this.shell.session.score,
      ...spot,
      card: card?.faceUp ? { ...card } : undefined,
      ...more,
    };
    const options = { detail, bubbles: true, composed: true, cancelable: true };
    return this.element.dispatchEvent(new CustomEvent(type, options)) && state === this.state;
  }

  render(): TemplateResult {
    this.scene = this.arrange(this.state, this.size);
    return html`<div
      class="felt"
      part="felt"
      data-back=${this.back ?? ''}
      ?data-four-colours=${this.settings.fourColours}
    >
      ${renderDeck(this.back ?? 'crimson')}${renderTable(this)}${this.renderRail()}
    </div>`;
  }

  override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      this.#observer.disconnect();
      this.#observed = null;
    });
  }

  override updated(): void {
    const table = this.shell.root.querySelector('.cards');
    if (!table || table === this.#observed || !this.shell.connected) return;
    this.#observer.observe((this.#observed = table));
    this.#measure();
  }

  override reset(): void {
    this.controls.release();
  }

  override changed(_change: Change<State, Move>): void {
    this.controls.release();
  }

  override undo(): boolean {
    return undo(this.shell);
  }

  override keyDown(key: string, event: KeyboardEvent): boolean {
    return (event.target as Element).matches('.cards') && this.controls.steer(key);
  }

  #measure(): void {
    const table = this.#observed;
    const size = { width: table?.clientWidth ?? 0, height: table?.clientHeight ?? 0 };
    if (!size.width || (size.width === this.size.width && size.height === this.size.height)) return;
    this.size = size;
    this.shell.requestUpdate();
  }
}

import { css, html, type TemplateResult } from 'lit';
import { STEPS } from '../../core/directions.js';
import { clamp } from '../../core/lists.js';
import {
  directionOfKey,
  newGameAction,
  redoAction,
  runAction,
  undoAction,
  type Action,
} from '../../shell/index.js';
import type { EngineState, PileSetup } from '../rules/engine/types.js';
import { EXTENT, isHand, sandbox, type SandboxConfig, type SandboxMove } from '../rules/sandbox.js';
import { type Point, type Scene, type ScenePile, type Size, type Spot } from '../view/scene.js';
import { FreeGame, isSideways, spreadCards } from './game.js';
import { Places } from './places.js';
import { toolActions } from './tools.js';

const KEY_STEP = 50;
/** The id of the deck, from which the other piles count on. */
const FIRST_PILE = 2;

const styles = css`
  .rail.tools {
    flex-wrap: wrap;
    gap: 4px;
    height: auto;
    padding: 5px 2px;
    contain: none;
  }
  .felt .tools .button {
    padding: 0 9px;
    background: #f7f2e6;
    font-size: 14px;
  }
  .caption[role] {
    min-width: 44px;
    padding: 4px 8px;
    font-size: 12px;
    translate: 0 3px;
    text-align: center;
    box-shadow: 0 0 0 1px #fff8;
  }
  .felt .cards:not(:has(.dragged)) .cursor {
    outline: 3px solid #ffd23e;
  }
  @container board (height < 380px) and (width > 480px) {
    .rail.tools {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-content: center;
      align-items: stretch;
      width: 168px;
      padding: 4px;
    }
    .felt .rail.tools .button {
      max-width: none;
      padding: 0 2px;
      line-height: 1.1;
    }
  }
`;

export class SandboxGame extends FreeGame<SandboxConfig, SandboxMove> {
  readonly rules = sandbox;

  override get goal(): string {
    return this.words('goal');
  }

  override get actions(): Action[] {
    const { context } = this;
    return [
      undoAction(context, ['u']),
      redoAction(context, ['r']),
      newGameAction(context),
      ...toolActions(this),
      ...this.controls.actions,
    ];
  }

  config(): SandboxConfig {
    return { decks: this.attributes.decks };
  }

  override async prepare(): Promise<void> {
    this.styles.push(styles);
  }

  arrange(state: EngineState, size: Size): Scene {
    const places = new Places(state, size);
    const { cardWidth } = places;
    const piles = places.piles.map((pile): ScenePile => {
      const [origin, cards, label] = [
        places.pointOf(pile),
        state.contents[pile.id],
        this.#nameOf(pile),
      ];
      return {
        ...origin,
        id: String(pile.id),
        label,
        caption: `${label} · ${this.context.number(cards.length)}`,
        grip: true,
        sideways: isSideways(cards),
        cards: spreadCards(cards, origin, cardWidth, places.roomOf(pile), state.settings),
      };
    });
    return { cardWidth, piles };
  }

  /** A tap only chooses. Space, the tool Move and a drag pick up. */
  override activate(spot: Spot, quick: boolean): boolean {
    if (quick)
      this.context.voice.say(this.words('chosen', { pile: this.pileAt(spot.pile)!.label }));
    return quick;
  }

  carried({ pile, position }: Spot): number {
    return position ? 1 : (this.state.contents[pile]?.length ?? 0);
  }

  drop(spot: Spot, target: string | undefined, point: Point): void {
    const place = new Places(this.state, this.size).placeOf(point);
    const [pile, to, { position }] = [Number(spot.pile), Number(target ?? 0), spot];
    if (!this.ask('card-drop', spot, { to, count: this.carried(spot), ...place })) return;
    const landing = position ? this.state.nextPile : pile;
    if (to)
      this.context.play(
        position ? { type: 'pick', pile, position, to } : { type: 'merge', pile, to },
      );
    else
      this.context.play(
        position ? { type: 'lay', pile, position, ...place } : { type: 'place', pile, ...place },
      );
    this.controls.cursor = { pile: String(to || landing), position: -1 };
  }

  override keyDown(key: string, event: KeyboardEvent): boolean {
    const direction = event.shiftKey && directionOfKey(key);
    if (!direction) return super.keyDown(key, event);
    const { id, x, y } = this.state.piles[this.controls.cursor!.pile];
    const [across, down] = STEPS[direction];
    const shifted = (value: number, step: number): number =>
      clamp(value + step * KEY_STEP, 0, EXTENT);
    this.context.play({ type: 'place', pile: id, x: shifted(x, across), y: shifted(y, down) });
    return true;
  }

  renderRail(): TemplateResult {
    const renderButton = (action: Action): TemplateResult =>
      html`<button
        class="button"
        data-action=${action.id}
        @click=${() => runAction(this.context, action)}
      >
        ${action.label}
      </button>`;
    return html`<div class="rail tools" role="toolbar" aria-label=${this.words('tools')}>
      ${toolActions(this).map(renderButton)}
    </div>`;
  }

  /** A pile keeps its name for as long as it lies on the table. */
  #nameOf(pile: PileSetup): string {
    if (isHand(pile)) return this.words('hand', { number: pile.owner });
    return pile.showPlaceholder
      ? this.words('deck')
      : this.words('pile', { number: pile.id - FIRST_PILE });
  }
}

import { css, html, type TemplateResult } from 'lit';
import { STEPS } from '../../core/directions.js';
import { clamp } from '../../core/lists.js';
import { directionOfKey, newGameAction, undoAction, type Action } from '../../shell/index.js';
import type { EngineState } from '../rules/engine/types.js';
import { EXTENT, sandbox, type SandboxConfig, type SandboxMove } from '../rules/sandbox.js';
import {
  ASPECT,
  type Point,
  type Scene,
  type ScenePile,
  type Size,
  type Spot,
} from '../view/scene.js';
import { FreeGame, isSideways, spreadCards } from './game.js';
import { toolActions } from './tools.js';

const GRIP_HEIGHT = 30;
const KEY_STEP = 50;

const styles = css`
  .rail.tools {
    flex-wrap: wrap;
    gap: 4px;
    height: auto;
    padding: 5px 2px;
  }
  .tools .button {
    padding: 0 11px;
    background: #f7f2e6;
    font-size: 14px;
  }
  .caption[role] {
    min-width: 44px;
    text-align: center;
    box-shadow: 0 0 0 1px #fff8;
  }
  [role='group']:has(.cursor) > .caption {
    background: #ffd23e;
    color: #221a00;
  }
`;

function cardWidthFor({ width, height }: Size): number {
  return Math.floor(clamp(Math.min(width / 6.5, height / 5.4), 30, 130));
}

/** The pixels over which a pile's place may range. */
function rangeIn(size: Size): Point {
  const cardWidth = cardWidthFor(size);
  return { x: size.width - cardWidth - 8, y: size.height - cardWidth * ASPECT - GRIP_HEIGHT };
}

export class SandboxGame extends FreeGame<SandboxConfig, SandboxMove> {
  readonly rules = sandbox;

  override get goal(): string {
    return this.words('goal');
  }

  override get actions(): Action[] {
    const { context } = this;
    return [
      undoAction(context, ['u']),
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
    const cardWidth = cardWidthFor(size);
    const range = rangeIn(size);
    const room = { width: size.width - 4, height: size.height - GRIP_HEIGHT + 4 };
    const shown = Object.values(state.piles).filter((pile) => pile.shown);
    const piles = shown.map(({ id, x, y }, index): ScenePile => {
      const origin = { x: (x * range.x) / EXTENT, y: (y * range.y) / EXTENT };
      const cards = state.contents[id];
      return {
        ...origin,
        id: String(id),
        label: this.words('pile', { number: index + 1 }),
        caption: this.context.number(cards.length),
        grip: true,
        sideways: isSideways(cards),
        cards: spreadCards(cards, origin, cardWidth, room, state.settings),
      };
    });
    return { cardWidth, piles };
  }

  carried({ pile, position }: Spot): number {
    return position ? 1 : (this.state.contents[pile]?.length ?? 0);
  }

  drop(spot: Spot, target: string | undefined, point: Point): void {
    const range = rangeIn(this.size);
    const scaled = (axis: 'x' | 'y'): number =>
      clamp(Math.round((point[axis] * EXTENT) / range[axis]), 0, EXTENT);
    const place = { x: scaled('x'), y: scaled('y') };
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
    const renderButton = ({ id, label, run }: Action): TemplateResult =>
      html`<button class="button" data-action=${id} @click=${run}>${label}</button>`;
    return html`<div class="rail tools" role="group" aria-label=${this.words('tools')}>
      ${toolActions(this).map(renderButton)}
    </div>`;
  }
}

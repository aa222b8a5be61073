import { STEPS } from '../../core/directions.js';
import { identityOf, type Options } from '../../core/identity.js';
import type { AnyMove } from '../../core/rules.js';
import type { Panels } from '../../shell/index.js';
import type { CardDropDetail, CardEventType } from '../events.js';
import { TableGame } from '../game.js';
import type { Card, Display } from '../rules/cards.js';
import type { EngineSettings, EngineState } from '../rules/engine/types.js';
import {
  ASPECT,
  offsetsOf,
  type PlacedCard,
  type Point,
  type Size,
  type Spot,
} from '../view/scene.js';
import { messages } from './messages.js';

/** In the engine's units, of which a card is 100 wide. */
const STEP: Record<Display, [x: number, y: number]> = {
  stacked: [0, 0],
  'x-narrow': [20, 0],
  x: [40, 0],
  'x-wide': [70, 0],
  'y-narrow': [0, 16],
  y: [0, 42],
  'y-wide': [0, 80],
};

/** Each card lies on the one below as it says, tightened so that the pile ends within `room`. */
export function spreadCards(
  cards: readonly Card[],
  origin: Point,
  cardWidth: number,
  room: Size,
  { nudgeX, nudgeY }: EngineSettings,
): PlacedCard[] {
  const unit = cardWidth / 100;
  const along = (axis: 0 | 1, space: number): number[] => {
    const steps = cards.map(
      ({ display = 'stacked' }, index) => index && STEP[display][axis] * unit,
    );
    // A pile that starts at the edge or beyond is meant to leave the table.
    return offsetsOf(steps, space > 0 ? space : Infinity);
  };
  const across = along(0, room.width - origin.x - cardWidth);
  const down = along(1, room.height - origin.y - cardWidth * ASPECT);
  return cards.map((card, index) => {
    const [x, y] = card.nudge ? STEPS[card.nudge] : [0, 0];
    return {
      card,
      x: origin.x + across[index] + x * nudgeX * unit,
      y: origin.y + down[index] + y * nudgeY * unit,
    };
  });
}

export function isSideways(cards: readonly Card[]): boolean {
  return cards.some(({ display }, index) => index && display?.startsWith('x'));
}

/** A table without rules, drawn from the engine's state. */
export abstract class FreeGame<Config, Move extends AnyMove> extends TableGame<
  Config,
  EngineState,
  Move
> {
  override readonly isFree = true;
  readonly words = this.context.translator(messages);

  readonly usual = {};
  /** Set where the player has chosen this table, and may choose another game. */
  changeGame: ((name: string) => void) | undefined;

  override get fixed(): Options {
    return identityOf({ decks: this.attributes.decks }, { decks: 1 });
  }

  targets(spot: Spot): string[] {
    return this.scene.piles.flatMap(({ id }) =>
      id !== spot.pile && this.state.piles[id] ? id : [],
    );
  }

  /** The host holds the engine, so it is told of ids and of face-down cards too. */
  override ask(type: CardEventType, spot: Spot, more?: Partial<CardDropDetail>): boolean {
    const card = this.cardAt(spot);
    return super.ask(type, spot, { pile: Number(spot.pile), card: card && { ...card }, ...more });
  }

  activate(_spot: Spot, _quick: boolean): boolean {
    return false;
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./help.js')).freePanels(this);
  }
}

import { nothing } from 'lit';
import { Match } from '../../core/match.js';
import type { AnyMove } from '../../core/rules.js';
import type { Action, Effects } from '../../shell/index.js';
import type { CardDropDetail, CardEventType } from '../events.js';
import type { CardAttributes } from '../options.js';
import { CardEngine } from '../rules/engine/card-engine.js';
import { ENGINE_LIMITS, type EngineState, type PileSetup } from '../rules/engine/types.js';
import { scriptedTable, type ScriptedConfig } from '../rules/scripted.js';
import { TableEffects } from '../view/effects.js';
import type { TableView } from '../view/model.js';
import type { Point, Scene, ScenePile, Size, Spot } from '../view/scene.js';
import { FreeGame, isSideways, spreadCards } from './game.js';

/** An element keeps its engine when it opens anew, so that a script may hold on to it. */
const engines = new WeakMap<HTMLElement, { engine: CardEngine; unsubscribe(): void }>();

/** The engine's table, as large as it fits, in the middle of the felt. */
function fit({ settings }: EngineState, size: Size): { unit: number; origin: Point } {
  const unit = Math.min(size.width / settings.width, size.height / settings.height);
  return { unit, origin: { x: (size.width - settings.width * unit) / 2, y: 0 } };
}

/** `game="none"`: draws and saves whatever a script does to the engine. */
export class ScriptedGame extends FreeGame<ScriptedConfig, AnyMove> {
  readonly rules = scriptedTable;
  readonly engine: CardEngine;

  constructor(
    context: TableView<ScriptedConfig, EngineState>['context'],
    attributes: CardAttributes,
  ) {
    super(context, attributes);
    const { engine = new CardEngine(), unsubscribe } = engines.get(context.host) ?? {};
    unsubscribe?.();
    engines.set(context.host, { engine, unsubscribe: engine.subscribe(() => this.#adoptTable()) });
    this.engine = engine;
  }

  override get actions(): Action[] {
    return this.controls.actions;
  }

  config(): ScriptedConfig {
    return { decks: this.attributes.decks };
  }

  arrange(state: EngineState, size: Size): Scene {
    const { unit, origin } = fit(state, size);
    const cardWidth = unit * 100;
    const at = ({ x, y }: Point): Point => ({ x: origin.x + x * unit, y: origin.y + y * unit });
    const arrangePile = (pile: PileSetup): ScenePile => {
      const cards = state.contents[pile.id];
      return {
        ...at(pile),
        id: String(pile.id),
        label: this.words('ownedPile', { number: String(pile.id), owner: pile.owner }),
        cards: spreadCards(cards, at(pile), cardWidth, size, state.settings),
        placeholder: pile.showPlaceholder ? (pile.placeholder ?? 'outline') : undefined,
        sideways: isSideways(cards),
        aside: !cards.length && !pile.showPlaceholder,
      };
    };
    const allCards = state.shownCards.length ? Object.values(state.contents).flat() : [];
    const singles = state.shownCards.map((shown, index): ScenePile => ({
      ...at(shown),
      id: `single-${index}`,
      label: this.words('loose'),
      cards: [{ ...at(shown), card: allCards.find(({ id }) => id === shown.id)! }],
    }));
    const piles = Object.values(state.piles).filter(({ shown }) => shown);
    return { cardWidth, piles: [...piles.map(arrangePile), ...singles] };
  }

  /** A card comes with all that lie on it, but out of a hand it comes alone. */
  carried({ pile, position }: Spot): number {
    const cards = this.state.contents[pile];
    if (!cards || !position) return 0;
    return isSideways(cards) ? 1 : cards.length - position + 1;
  }

  override targets(spot: Spot): string[] {
    return super.targets(spot).filter((id) => !this.pileAt(id)?.aside);
  }

  override ask(type: CardEventType, spot: Spot, more?: Partial<CardDropDetail>): boolean {
    if (this.state.piles[spot.pile]) return super.ask(type, spot, more);
    const { id } = this.cardAt(spot)!;
    const home = this.engine.pileOf(id);
    const position = home.cards.findIndex((card) => card.id === id) + 1;
    return super.ask(type, spot, { pile: home.id, position });
  }

  drop(spot: Spot, target: string | undefined, point: Point): void {
    const { unit, origin } = fit(this.state, this.size);
    const [x, y] = [point.x - origin.x, point.y - origin.y].map((pixels) =>
      Math.round(pixels / unit),
    );
    const count = this.carried(spot);
    const isFull = !target && Object.keys(this.state.piles).length >= ENGINE_LIMITS.piles;
    if (isFull || !this.ask('card-drop', spot, { to: Number(target ?? 0), count, x, y })) return;
    const engine = this.engine;
    const from = engine.pile(Number(spot.pile));
    if (!target && count === from.cards.length && !from.showPlaceholder) {
      return engine.placePile(from, x, y);
    }
    engine.batch(() => {
      const to = target
        ? engine.pile(Number(target))
        : engine.newPile(from.owner, x, y, false, null, false);
      for (let moved = 0; moved < count; moved++) {
        engine.moveCard(from, spot.position, to, 0, undefined, to.cards.at(-1)?.display);
      }
    });
  }

  renderRail(): unknown {
    return nothing;
  }

  override reset(): void {
    super.reset();
    this.engine.snapshot = this.state;
  }

  /** A script's first changes come before anything late could, and should move too. */
  override async loadEffects(): Promise<Effects> {
    return new TableEffects(this);
  }

  #adoptTable(): void {
    const { match, replace } = this.context;
    if (!match) return;
    const table = this.engine.snapshot;
    replace(Match.start(this.rules, { ...match.origin, config: { table }, arranged: true }, table));
  }
}

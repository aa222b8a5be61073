import { nothing } from 'lit';
import type { AnyMove } from '../../core/rules.js';
import type { Action } from '../../shell/actions.js';
import { Session } from '../../shell/session.js';
import type { Shell } from '../../shell/shell.js';
import type { CardTable } from '../element.js';
import type { CardDropDetail, CardEventType } from '../events.js';
import { CardEngine } from '../rules/engine/card-engine.js';
import { ENGINE_LIMITS, type EngineState, type PileSetup } from '../rules/engine/types.js';
import { scriptedTable, type ScriptedConfig } from '../rules/scripted.js';
import type { Point, Scene, ScenePile, Size, Spot } from '../view/scene.js';
import { FreeGame, isSideways, spreadCards } from './game.js';

/** An element keeps its engine when it opens anew, so that a script may hold on to it. */
const engines = new WeakMap<CardTable, { engine: CardEngine; unsubscribe(): void }>();

/** The engine's table, as large as it fits, in the middle of the felt. */
function fit({ settings }: EngineState, size: Size): { unit: number; origin: Point } {
  const unit = Math.min(size.width / settings.width, size.height / settings.height);
  return { unit, origin: { x: (size.width - settings.width * unit) / 2, y: 0 } };
}

/** `game="none"`: draws and saves whatever a script does to the engine. */
export class ScriptedGame extends FreeGame<ScriptedConfig, AnyMove> {
  readonly rules = scriptedTable;
  readonly #engine: CardEngine;

  constructor(shell: Shell) {
    super(shell);
    const { element } = this;
    const { engine = new CardEngine(), unsubscribe } = engines.get(element) ?? {};
    unsubscribe?.();
    engines.set(element, { engine, unsubscribe: engine.subscribe(() => this.#adoptTable()) });
    this.#engine = engine;
  }

  get engine(): CardEngine | undefined {
    return this.shell.session && this.#engine;
  }

  get actions(): Action[] {
    return this.controls.actions;
  }

  config(): ScriptedConfig {
    return { decks: this.element.decks };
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
    const home = this.#engine.pileOf(id);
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
    const engine = this.#engine;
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
    this.#engine.snapshot = this.state;
  }

  /** A script's first changes should move too, though no player may have come near by then. */
  override async prepare(): Promise<void> {
    await this.shell.loadEffects();
  }

  #adoptTable(): void {
    const { shell } = this;
    if (shell.disposed || !shell.session) return;
    const table = this.#engine.snapshot;
    const origin = { ...shell.session.origin, config: { table } };
    shell.flow.replace(Session.start(this.rules, origin, table));
  }
}

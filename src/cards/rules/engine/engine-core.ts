import { jsonCopy, quote } from '../../../core/checks.js';
import { Random } from '../../../core/random.js';
import { SUITS, type Card } from '../cards.js';
import { Piles } from '../piles.js';
import { oneOf, readSettings, refuseCall } from './arguments.js';
import { readState } from './check-state.js';
import type { CardRef, EngineSettings, EngineState, PileRef, PileSetup } from './types.js';

export const STOCK: PileSetup = {
  id: 1,
  owner: 'dealer',
  x: 0,
  y: 0,
  hidden: true,
  shown: false,
  placeholder: null,
  showPlaceholder: false,
};
export const EMPTY_TABLE = {
  piles: { 1: STOCK },
  contents: { 1: [] },
  shownCards: [],
  nextPile: 2,
};
const SETTINGS = { width: 800, height: 560, nudgeX: 20, nudgeY: 24, suitOrder: SUITS };

export function idOf(reference: PileRef | CardRef): number {
  return typeof reference === 'object' ? reference?.id : reference;
}

/** The engine's state: reading and restoring it, changing it all or not at all, and telling of that. */
export class EngineCore {
  /** The id of the stock. */
  readonly stock = STOCK.id;
  #state: EngineState;
  #depth = 0;
  readonly #listeners = new Set<() => void>();

  /** An empty table whose shuffles follow from a seed, or the table of an earlier `state`. */
  constructor(source: string | EngineState = '') {
    this.#state =
      typeof source === 'string'
        ? { ...EMPTY_TABLE, random: Random.from(source, 'cards').state, settings: SETTINGS }
        : readState(source);
  }

  /** A copy of everything, as JSON. Setting it restores a table. */
  get state(): EngineState {
    return jsonCopy(this.#state);
  }

  set state(state: EngineState) {
    this.update(readState(state));
  }

  /**
   * The state itself, which is never changed in place. It is neither copied nor checked.
   * @internal
   */
  get snapshot(): EngineState {
    return this.#state;
  }

  set snapshot(state: EngineState) {
    this.#state = state;
  }

  /** Calls `listener` after each change. Gives a function that ends that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Makes several calls as one: if `work` throws, none of them has happened. */
  batch<Result>(work: () => Result): Result {
    const before = this.#state;
    let result;
    this.#depth++;
    try {
      result = work();
    } catch (error) {
      this.#state = before;
      throw error;
    } finally {
      this.#depth--;
    }
    if (!this.#depth && this.#state !== before) this.#listeners.forEach((listener) => listener());
    return result;
  }

  configure(settings: Partial<EngineSettings>): void {
    for (const name of Object.keys(settings ?? {})) oneOf('setting', name, Object.keys(SETTINGS));
    this.update({ settings: readSettings({ ...this.#state.settings, ...settings }) });
  }

  /** @internal */
  protected setupOf(pile: PileRef): PileSetup {
    const id = idOf(pile);
    const setup = Number.isInteger(id) ? this.#state.piles[id] : undefined;
    return setup ?? refuseCall(`There is no pile ${quote(id ?? pile)}.`);
  }

  /** @internal */
  protected cardsOf(pile: PileRef): readonly Card[] {
    return this.#state.contents[this.setupOf(pile).id];
  }

  /** @internal */
  protected rearrange(work: (piles: Piles<number>) => void): void {
    const piles = new Piles<number>(this.#state.contents);
    work(piles);
    this.update({ contents: piles.contents });
  }

  /** @internal */
  protected update(changes: Partial<EngineState>): void {
    this.batch(() => (this.#state = { ...this.#state, ...changes }));
  }
}

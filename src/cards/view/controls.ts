import type { AnyMove } from '../../core/rules.js';
import { directionOfKey, readAgain, type Action } from '../../shell/index.js';
import { describeCard } from '../messages.js';
import { nearestPile, nextSpot, stopNear } from './cursor.js';
import type { TableView } from './model.js';
import { Pointer } from './pointer.js';
import { isSameSpot, stopsOf, type Point, type ScenePile, type Spot } from './scene.js';

/** The cursor and the cards in the player's hand, for pointer and keys alike. */
export class Controls {
  readonly pointer: Pointer;
  held: Spot | undefined;
  hint: { spot?: Spot; to?: string } | undefined;
  /** The cursor is drawn only for those who use keys. */
  byPointer = false;
  readonly #game: TableView;
  #cursor: Spot | undefined;

  constructor(game: TableView) {
    this.#game = game;
    this.pointer = new Pointer(game, this);
  }

  /** The nearest stop to where the cursor was left. Undefined on an empty table. */
  get cursor(): Spot | undefined {
    const piles = this.#piles;
    const pile =
      piles.find(({ id }) => id === this.#cursor?.pile) ??
      nearestPile(piles, this.#game.pileAt(this.#cursor?.pile));
    if (!pile) return undefined;
    return stopNear(pile, pile.id === this.#cursor?.pile ? this.#cursor.position : undefined);
  }

  set cursor(spot: Spot | undefined) {
    this.#cursor = spot;
  }

  get shownTargets(): string[] {
    if (this.held && !this.#game.isFree) return this.#game.targets(this.held);
    return this.hint?.to ? [this.hint.to] : [];
  }

  get actions(): Action[] {
    const action = (
      id: 'play' | 'lift' | 'release' | 'read',
      key: string,
      run: () => void,
    ): Action => ({
      id,
      label: this.#game.text(id),
      keys: [key],
      place: 'board',
      disabled: id === 'release' ? !this.held : !this.#piles.length,
      run,
    });
    return [
      action('play', 'Enter', () => this.tap(this.cursor!, true)),
      action('lift', ' ', () => this.tap(this.cursor!, false)),
      action('release', 'Escape', () => this.#putBack()),
      action('read', 'i', () => this.#readPile()),
    ];
  }

  get #piles(): ScenePile[] {
    return this.#game.scene.piles.filter(({ aside, passive }) => !aside && !passive);
  }

  isHeld({ pile, position }: Spot): boolean {
    const { held } = this;
    if (pile !== held?.pile) return false;
    const above = position - held.position;
    return !held.position || (above >= 0 && above < this.#game.carried(held));
  }

  /** The pile that takes a card which is put on `pile`: that one, or another of its group. */
  targetAt(spot: Spot, pile: string | undefined): string | undefined {
    const game = this.#game;
    const targets = game.targets(spot);
    const group = game.pileAt(pile)?.group;
    if (targets.includes(pile!)) return pile;
    return group && targets.find((target) => game.pileAt(target)?.group === group);
  }

  tap(spot: Spot, quick: boolean): void {
    const game = this.#game;
    const { held } = this;
    this.#cursor = spot;
    if (isSameSpot(spot, held)) return this.#putBack();
    if (held && held.pile !== spot.pile) {
      const takesOver = !this.targetAt(held, spot.pile) && this.byPointer && game.carried(spot);
      if (!takesOver) return this.putDown(spot.pile, game.pileAt(spot.pile)!);
    }
    this.release();
    if (!game.ask('card-activate', spot) || game.activate(spot, quick)) return;
    this.pickUp(spot);
  }

  pickUp(spot: Spot): void {
    const game = this.#game;
    const card = game.cardAt(spot);
    if (!game.carried(spot)) return;
    this.held = spot;
    game.context.voice.say(
      game.text('held', { card: card ? describeCard(game.text, card) : game.text('whole') }),
    );
  }

  putDown(pile: string | undefined, point: Point): void {
    const game = this.#game;
    const { held } = this;
    if (!held) return;
    const to = this.targetAt(held, pile);
    this.release();
    if (to || (game.isFree && !pile)) game.drop(held, to, point);
    else if (pile) this.refuse(game.refusal(held, pile));
  }

  release(): void {
    if (this.held) this.#game.context.voice.show('');
    this.held = this.hint = undefined;
    this.pointer.cancel();
    this.#game.context.requestUpdate();
  }

  usePointer(byPointer: boolean): void {
    if (byPointer !== this.byPointer) void this.#game.context.requestUpdate();
    this.byPointer = byPointer;
  }

  steer(key: string): boolean {
    const direction = directionOfKey(key);
    const { cursor } = this;
    const { scene, context } = this.#game;
    this.usePointer(false);
    if (!direction || !cursor) return !!direction;
    const manner = { entersFans: !this.held, mirrored: scene.mirrored };
    this.#cursor = nextSpot(this.#piles, cursor, direction, manner);
    if (isSameSpot(this.#cursor, cursor)) readAgain(context);
    void context.requestUpdate();
    return true;
  }

  #readPile(): void {
    const { text, context } = this.#game;
    const pile = this.#game.pileAt(this.cursor!.pile)!;
    const cards = stopsOf(pile).flatMap((position) => pile.cards[position - 1]?.card ?? []);
    const names = cards.map((card) => describeCard(text, card)).join(', ');
    context.voice.announce(
      names ? `${pile.label}: ${names}.` : text('empty', { pile: pile.label }),
    );
  }

  #putBack(): void {
    this.release();
    this.#game.context.voice.announce(this.#game.text('released'));
  }

  refuse(reason: string): void {
    this.#game.context.voice.say(reason);
    this.#game.context.sound.play('refuse');
  }
}

/** A table with the player's hand on it, as it is drawn. */
export interface HandledTable<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends TableView<Config, State, Move> {
  readonly controls: Controls;
}

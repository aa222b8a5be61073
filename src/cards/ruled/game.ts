import type { TemplateResult } from 'lit';
import type { AutomaticStep } from '../../core/driver.js';
import type { Options } from '../../core/identity.js';
import type { Measure } from '../../core/manifest.js';
import type { Change } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { Standing } from '../../core/result.js';
import {
  messageTable,
  type Action,
  type ConfigRequest,
  type Panels,
  type Seated,
  type Translate,
} from '../../shell/index.js';
import { TableGame } from '../game.js';
import { obviousMove } from '../games/patience.js';
import { cardManifest } from '../manifest.js';
import type { CardAttributes } from '../options.js';
import {
  Table,
  withDefaults,
  type CardConfig,
  type CardMove,
  type CardRules,
  type CardState,
  type GameOption,
} from '../rules/table-rules.js';
import type { Scene, Size, Spot } from '../view/scene.js';
import { ruledActions } from './actions.js';
import { configFor, fixedBy } from './configs.js';
import type { CardGame, Phrase, Picture, PileLayout, Thought } from './definition.js';
import { Facts } from './facts.js';
import { aliasOf } from './labels.js';
import type { RuledView } from './model.js';
import type { Gallery } from './pictures.js';
import { renderRail, showsClock } from './rail.js';
import { sceneOf } from './scene.js';
import { computersStep } from './solo.js';
import type { Seating } from '../../core/seating.js';

const NO_PICTURES: Picture[] = [];

/** Plays any `CardGame`, built in or the host's. */
export class RuledGame extends TableGame<CardConfig, CardState, CardMove> implements RuledView {
  readonly rules: CardRules;
  readonly usual: Options;
  override readonly measure: Measure<CardState>;
  readonly #words: Translate<string>;
  /** Ends when the position is left. */
  #position = new AbortController();
  #layouts = new Map<string, PileLayout>();
  #known: Facts | undefined;
  #thought: { move?: CardMove } | undefined;
  #gallery: Gallery | undefined;
  #clockTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    context: RuledView['context'],
    attributes: CardAttributes,
    readonly definition: CardGame,
    readonly changeGame: RuledView['changeGame'],
  ) {
    super(context, attributes);
    ({
      rules: this.rules,
      usual: this.usual,
      measure: this.measure,
    } = cardManifest(definition, definition.name));
    this.mainActions.push(...Object.keys(definition.keys ?? {}).slice(0, 1), 'read');
    this.#words = context.translator(messageTable(definition.name, definition.texts));
  }

  override get title(): string {
    return this.word('title');
  }

  override get goal(): string {
    if (this.isStuck) {
      const isForScore = this.definition.resignation?.(this.table) === 'finished';
      return this.text(isForScore ? 'noMoveForScore' : 'noMove');
    }
    return this.word(this.definition.status?.(this.table) ?? 'goal');
  }

  override get fixed(): CardConfig {
    return fixedBy(this.attributes, this.definition, this.pictures);
  }

  override get variant(): string | undefined {
    return this.#gallery?.variant;
  }

  get preferences(): CardConfig {
    return withDefaults(this.definition.preferences ?? {}, this.settings.options as CardConfig);
  }

  get pictures(): Picture[] {
    return this.#gallery?.pictures ?? NO_PICTURES;
  }

  get isStuck(): boolean {
    return this.#facts.isStuck;
  }

  override get isCleared(): boolean {
    return !!this.definition.cascade && this.rules.outcome(this.state) === 'won';
  }

  get options(): Record<string, GameOption> {
    return this.definition.options ?? {};
  }

  get table(): Table {
    return new Table(this.state, this.context.room?.seat);
  }

  override get hasSeats(): boolean {
    return !!this.definition.seats;
  }

  get moves(): CardMove[] {
    return this.#facts.own;
  }

  override get resignMove(): CardMove {
    return { type: 'resign' };
  }

  override get actions(): Action[] {
    return ruledActions(this);
  }

  get #facts(): Facts {
    const offered = this.context.room?.moves;
    if (this.#known?.state !== this.state || this.#known.offered !== offered)
      this.#known = new Facts(this.definition, this.rules, this.state, offered);
    return this.#known;
  }

  advise(adviser: string): void {
    const { context } = this;
    const { signal } = this.#position;
    void context.attempt(async () => (await import('./advice.js')).advise(this, adviser, signal));
  }

  word(phrase: Phrase): string {
    const [key, given = {}] = typeof phrase === 'string' ? [phrase] : phrase;
    const name = this.#nameFor(key);
    if (name || !Object.hasOwn(this.definition.texts, key)) return name || key;
    const values = Object.entries(given).map(([placeholder, value]) => [
      placeholder,
      Array.isArray(value) ? this.word(value[0]) : value,
    ]);
    return this.#words(key, Object.fromEntries(values));
  }

  config(request: ConfigRequest): CardConfig {
    return configFor(this, request);
  }

  arrange(state: CardState, size: Size): Scene {
    const table = new Table(state, this.context.room?.seat);
    const ratio = size.width / size.height;
    const wide = ratio >= 1.7;
    const shape = { narrow: ratio < 1.2, wide, low: wide && size.height < 400, ratio };
    const layout = this.definition.layout(table, shape);
    this.#layouts = new Map(layout.piles.map((pile) => [pile.name, pile]));
    return sceneOf(this, table, layout, size);
  }

  spotOf(move: CardMove): Spot {
    return this.#facts.spotOf(move);
  }

  movesAt(spot: Spot): CardMove[] {
    return this.#facts.movesAt(spot);
  }

  /** A top card may be lifted even with nowhere to go, as at a real table. */
  carried(spot: Spot): number {
    const { tap, aside, passive, fan } = this.#layouts.get(spot.pile) ?? {};
    const [move] = this.movesAt(spot);
    if (move?.to) return move.count ?? 1;
    const cards = this.state.piles[spot.pile] ?? [];
    const isTop = spot.position === cards.length && cards.at(-1)?.faceUp;
    return Number(!!isTop && !tap && !aside && !passive && fan !== 'centre');
  }

  targets(spot: Spot): string[] {
    return this.movesAt(spot).flatMap(({ to }) => to ?? []);
  }

  drop(spot: Spot, to: string | undefined): void {
    const move = this.movesAt(spot).find((candidate) => candidate.to === to)!;
    if (this.ask('card-drop', spot, { to, count: move.count ?? 1 })) this.context.play(move);
  }

  activate(spot: Spot, quick: boolean): boolean {
    const type = this.#layouts.get(spot.pile)?.tap;
    const moves = this.movesAt(spot);
    if (type) this.playType(type, spot.pile);
    else if (!moves.length) this.#complain(spot);
    else {
      const move = quick && (this.definition.obvious ?? obviousMove)(this.table, moves);
      if (!move) return false;
      this.drop(spot, move.to);
    }
    return true;
  }

  override refusal(spot: Spot, to?: string): string {
    const reason = this.definition.refusal?.(this.table, spot, to);
    return reason ? this.word(reason) : super.refusal(spot, to);
  }

  renderRail(): TemplateResult {
    return renderRail(this);
  }

  tapPile(type: string): string | undefined {
    return [...this.#layouts.values()].find(({ tap }) => tap === type)?.name;
  }

  /** Games are compared with those that share their choices. Switches and deal numbers do not count. */
  override standing({ config }: CardState): Standing {
    const names = Object.keys(this.options).filter(
      (name) => Array.isArray(this.options[name]) && typeof config[name] !== 'boolean',
    );
    const category = JSON.stringify([
      ...names.map((name) => [name, config[name]]),
      ...Object.entries(this.definition.category?.(config) ?? {}),
    ]);
    return { category, ranking: this.definition.ranking };
  }

  override rate(): Rating | undefined {
    const { state, origin } = this.context.match;
    const start = this.rules.start(origin.config, origin.seed);
    return this.definition.rate?.(new Table(state), new Table(start));
  }

  override automatic(): AutomaticStep<CardMove> | undefined {
    const { definition, table } = this;
    const { legal } = this.#facts;
    if (definition.seats && this.context.room) return undefined;
    const step = definition.automatic
      ? definition.automatic(table, legal)
      : definition.seats && computersStep(definition.seats, table, legal);
    const move = typeof step?.move === 'function' ? this.#think(step.move) : step?.move;
    return move && { move, delay: step!.delay };
  }

  override async prepare(): Promise<void> {
    if (!this.definition.picture) return;
    this.#gallery = new (await import('./pictures.js')).Gallery(
      this.context,
      this.attributes.pictures,
    );
  }

  /** The clock is drawn again when its next second is due. */
  override updated(): void {
    const { match, interactive, connection, elapsed, requestUpdate } = this.context;
    super.updated();
    clearTimeout(this.#clockTimer);
    if (!connection || !interactive || !match.underway || !showsClock(this)) return;
    this.#clockTimer = setTimeout(requestUpdate, 1010 - (elapsed % 1000));
  }

  override connected(signal: AbortSignal): void {
    super.connected(signal);
    this.#gallery?.watch(signal);
    signal.addEventListener('abort', () => {
      clearTimeout(this.#clockTimer);
      this.#leavePosition();
    });
  }

  override reset(): void {
    super.reset();
    this.#leavePosition();
  }

  override changed(change: Change<CardState, CardMove>): void {
    super.changed(change);
    this.#leavePosition();
    if (change.move) this.context.voice.show('');
  }

  async loadPanels(): Promise<Panels> {
    return (await import('../dialogs/panels.js')).ruledPanels(this);
  }

  override async loadSeats(): Promise<Seated> {
    return (await import('./seated.js')).seated(this);
  }

  override async loadContest(): Promise<{ seating: Seating }> {
    return { seating: (await import('../rules/contest.js')).contestSeating(this.definition) };
  }

  playType(type: string, pile = this.tapPile(type)): void {
    const moves = this.moves.filter((move) => aliasOf(this, move).type === type);
    const move =
      moves.find(({ from }) => from === pile) ??
      moves.find(({ from }) => !from || this.#layouts.get(from)?.tap !== type);
    if (move) return void this.context.play(move);
    const spot = pile && { pile, position: this.state.piles[pile]?.length ?? 0 };
    const { definition, table } = this;
    const reason =
      definition.unavailable?.(table, type) ??
      (spot && spot.position ? definition.refusal?.(table, spot) : undefined);
    const action = Object.hasOwn(definition.texts, type) ? this.word(type) : this.text('play');
    this.controls.refuse(reason ? this.word(reason) : this.context.text('notNow', { action }));
  }

  /** If the text stands for a player whom the room or the host has named. */
  #nameFor(key: string): string | undefined {
    const { names = [], players = [] } = this.definition;
    const { room } = this.context;
    const seat = names.indexOf(key);
    if (!room) return this.attributes.players?.split(',')[players.indexOf(key)]?.trim();
    if (seat < 0) return undefined;
    return seat === room.seat ? this.#words(names[0]) : room.nameOf(seat);
  }

  #leavePosition(): void {
    this.#position.abort();
    this.#position = new AbortController();
    this.#thought = undefined;
  }

  /** Starts to work a move out, and gives it once it is there. */
  #think(work: Exclude<Thought, CardMove>): CardMove | undefined {
    if (this.#thought) return this.#thought.move;
    const thought: { move?: CardMove } = (this.#thought = {});
    const { signal } = this.#position;
    void this.context.attempt(async () => {
      thought.move = await work(signal);
      if (!signal.aborted) await this.context.requestUpdate();
    });
    return undefined;
  }

  #complain(spot: Spot): void {
    const pile = this.pileAt(spot.pile)!.label;
    if (spot.position) this.controls.refuse(this.refusal(spot));
    else this.context.voice.announce(this.text('empty', { pile }));
  }
}

import type { TemplateResult } from 'lit';
import type { AutomaticStep } from '../../core/driver.js';
import type { Options } from '../../core/identity.js';
import type { Change } from '../../core/match.js';
import type { Feat, Rating } from '../../core/rating.js';
import type { Standing } from '../../core/result.js';
import {
  hintAction,
  messageTable,
  newGameAction,
  undoAction,
  type Action,
  type ConfigRequest,
  type Panels,
  type Translate,
} from '../../shell/index.js';
import { TableGame } from '../game.js';
import { obviousMove } from '../games/patience.js';
import type { CardAttributes } from '../options.js';
import {
  defineCardGame,
  Table,
  withDefaults,
  type CardConfig,
  type CardMove,
  type CardRules,
  type CardState,
  type GameOption,
} from '../rules/table-rules.js';
import type { Scene, Size, Spot } from '../view/scene.js';
import type { CardGame, Phrase, PileLayout } from './definition.js';
import type { RuledView } from './model.js';
import { renderRail } from './rail.js';
import { sceneOf } from './scene.js';

/** Plays any `CardGame`, built in or the host's. */
export class RuledGame extends TableGame<CardConfig, CardState, CardMove> implements RuledView {
  readonly rules: CardRules;
  readonly usual: Options;
  readonly #words: Translate<string>;
  /** Ends when the position is left. */
  #position = new AbortController();
  #layouts: PileLayout[] = [];
  #known: { state?: CardState; moves: CardMove[] } = { moves: [] };

  constructor(
    context: RuledView['context'],
    attributes: CardAttributes,
    readonly definition: CardGame,
  ) {
    super(context, attributes);
    this.usual = withDefaults(definition.options ?? {}, {});
    this.rules = defineCardGame(definition);
    this.#words = context.translator(messageTable(definition.name, definition.texts));
  }

  override get title(): string {
    return this.word('title');
  }

  override get goal(): string {
    return this.word(this.definition.status?.(this.table) ?? 'goal');
  }

  get fixed(): CardConfig {
    const { draw, suits, scoring, deal, daily } = this.attributes;
    // A daily game is another each day, and one that can be won.
    return this.#allowed({ draw, suits, scoring, deal: daily ? undefined : deal });
  }

  get options(): Record<string, GameOption> {
    return this.definition.options ?? {};
  }

  get table(): Table {
    return new Table(this.state);
  }

  get moves(): CardMove[] {
    const { state } = this;
    if (this.#known.state !== state) this.#known = { state, moves: this.rules.legalMoves(state) };
    return this.#known.moves;
  }

  override get resignMove(): CardMove {
    return { type: 'resign' };
  }

  override get actions(): Action[] {
    const { context, definition } = this;
    const hint = hintAction(this.text('hint'), !this.moves.length, () => this.advise('hint'));
    const shortcuts = Object.entries(definition.keys ?? {}).map(([type, key]): Action => ({
      id: type,
      label: this.word(type),
      keys: [key],
      place: 'board',
      run: () => this.#playType(type),
    }));
    const undo = definition.undo === false ? [] : [undoAction(context, ['u'])];
    return [
      ...undo,
      ...(definition.advisers?.hint ? [hint] : []),
      newGameAction(context),
      ...shortcuts,
      ...this.controls.actions,
    ];
  }

  advise(adviser: string): void {
    const { context } = this;
    const { signal } = this.#position;
    void context.attempt(async () => (await import('./advice.js')).advise(this, adviser, signal));
  }

  word(phrase: Phrase): string {
    const [key, values] = typeof phrase === 'string' ? [phrase] : phrase;
    return Object.hasOwn(this.definition.texts, key) ? this.#words(key, values) : key;
  }

  config({ day, shared }: ConfigRequest): CardConfig {
    return { ...this.#allowed(shared ?? (day ? {} : this.settings.options)), ...this.fixed };
  }

  arrange(state: CardState, size: Size): Scene {
    const table = new Table(state);
    const layout = this.definition.layout(table, { narrow: size.width < size.height * 1.2 });
    this.#layouts = layout.piles;
    return sceneOf(this, table, layout, size);
  }

  spotOf({ type, from = '', position = 0, count = 1 }: CardMove): Spot {
    const height = this.state.piles[from]?.length ?? 0;
    return { pile: from, position: type === 'pick' ? position : height - count + 1 };
  }

  movesAt({ pile, position }: Spot): CardMove[] {
    return this.moves.filter(
      (move) => move.from === pile && this.spotOf(move).position === position,
    );
  }

  /** A top card may be lifted even with nowhere to go, as at a real table. */
  carried(spot: Spot): number {
    const [move] = this.movesAt(spot);
    if (move) return move.count ?? 1;
    const cards = this.state.piles[spot.pile] ?? [];
    const { tap, aside, fan } = this.#layoutOf(spot.pile) ?? {};
    const isTop = spot.position === cards.length && cards.at(-1)?.faceUp;
    return Number(!!isTop && !tap && !aside && fan !== 'centre');
  }

  targets(spot: Spot): string[] {
    return this.movesAt(spot).map(({ to }) => to!);
  }

  drop(spot: Spot, to: string | undefined): void {
    const move = this.movesAt(spot).find((candidate) => candidate.to === to)!;
    if (this.ask('card-drop', spot, { to, count: move.count ?? 1 })) this.context.play(move);
  }

  activate(spot: Spot, quick: boolean): boolean {
    const type = this.#layoutOf(spot.pile)?.tap;
    const moves = this.movesAt(spot);
    if (type) this.#playType(type);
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
    return this.#layouts.find(({ tap }) => tap === type)?.name;
  }

  /** Games are compared with those that share their choices. Switches and deal numbers do not count. */
  override standing({ config }: CardState): Standing {
    const names = Object.keys(this.options).filter(
      (name) => Array.isArray(this.options[name]) && typeof config[name] !== 'boolean',
    );
    const category = JSON.stringify(names.map((name) => [name, config[name]]));
    return { category, ranking: this.definition.ranking };
  }

  override feat(): Feat {
    const { state, score } = this.context.match;
    return this.definition.feat?.(new Table(state)) ?? { unit: 'points', value: score };
  }

  override rate(): Rating | undefined {
    const { state, origin } = this.context.match;
    return this.definition.rate?.(
      new Table(state),
      new Table(this.rules.start(origin.config, origin.seed)),
    );
  }

  override automatic(): AutomaticStep<CardMove> | undefined {
    return this.definition.automatic?.(this.table, this.moves);
  }

  override connected(signal: AbortSignal): void {
    super.connected(signal);
    signal.addEventListener('abort', () => this.#leavePosition());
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

  #leavePosition(): void {
    this.#position.abort();
    this.#position = new AbortController();
  }

  /** Those of the values that are options of this game. */
  #allowed(values: Record<string, unknown>): CardConfig {
    const isAllowed = ([name, value]: [string, unknown]): boolean => {
      const option = this.options[name] as unknown[] | undefined;
      return !!option && (option.includes?.(value) ?? !!value);
    };
    return Object.fromEntries(Object.entries(values).filter(isAllowed)) as CardConfig;
  }

  #layoutOf(pile: string): PileLayout | undefined {
    return this.#layouts.find(({ name }) => name === pile);
  }

  #playType(type: string): void {
    const move = this.moves.find((candidate) => candidate.type === type);
    const pile = this.tapPile(type);
    if (move) this.context.play(move);
    else if (pile) this.#complain({ pile, position: this.state.piles[pile]?.length ?? 0 });
  }

  #complain(spot: Spot): void {
    if (spot.position) this.controls.refuse(this.refusal(spot));
  }
}

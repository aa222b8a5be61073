import { html, type TemplateResult } from 'lit';
import type { Action } from '../shell/actions.js';
import { newGameAction, undoAction } from '../shell/common-actions.js';
import type { Panels } from '../shell/dialogs/panels.js';
import type { Change, ConfigRequest, Effects } from '../shell/game.js';
import type { Shell } from '../shell/shell.js';
import { messageTable, type Translate } from '../shell/translation.js';
import { renderReadout } from '../shell/view/readout.js';
import type { CardGame, Phrase, PileLayout } from './card-game.js';
import type { CardTable } from './element.js';
import { obviousMove } from './games/patience.js';
import { Table, tableRules } from './rules/table-rules.js';
import type {
  CardConfig,
  CardMove,
  CardRules,
  CardState,
  GameOption,
} from './rules/table-rules.js';
import { TableGame } from './table-game.js';
import { Grid } from './view/layout.js';
import type { RuledEffects } from './view/ruled-effects.js';
import type { Scene, ScenePile, Size, Spot } from './view/scene.js';

const HINT_ICON = 'M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5z';

/** Plays any `CardGame`, built in or the host's. */
export class RuledGame extends TableGame<CardConfig, CardState, CardMove> {
  readonly rules: CardRules;
  readonly #words: Translate<string>;
  #layouts: PileLayout[] = [];
  #known: { state?: CardState; moves: CardMove[] } = { moves: [] };

  constructor(
    shell: Shell,
    element: CardTable,
    readonly definition: CardGame,
  ) {
    super(shell, element);
    this.rules = tableRules(definition);
    this.#words = shell.translator(messageTable(definition.name, definition.texts));
  }

  get title(): string {
    return this.word('title');
  }

  get goal(): string {
    return this.word(this.definition.status?.(this.table) ?? 'goal');
  }

  /** The options that the host has fixed. */
  get slot(): CardConfig {
    const { draw, suits, scoring, deal, daily } = this.element;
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

  get actions(): Action[] {
    const { shell, definition } = this;
    const hint: Action = {
      id: 'hint',
      label: this.text('hint'),
      icon: HINT_ICON,
      keys: ['h'],
      place: 'toolbar',
      disabled: !this.moves.length,
      run: () => this.advise('hint'),
    };
    const shortcuts = Object.entries(definition.keys ?? {}).map(([type, key]): Action => ({
      id: type,
      label: this.word(type),
      keys: [key],
      place: 'board',
      run: () => this.#playType(type),
    }));
    const undo = definition.undo === false ? [] : [undoAction(shell, ['u'])];
    return [
      ...undo,
      ...(definition.advisers?.hint ? [hint] : []),
      newGameAction(shell),
      ...shortcuts,
      ...this.controls.actions,
    ];
  }

  advise(adviser: string): void {
    const { shell } = this;
    void shell.attempt(async () => ((await shell.loadEffects()) as RuledEffects).advise(adviser));
  }

  /** One of the game's own texts. What is no key stands for itself. */
  word(phrase: Phrase): string {
    const [key, values] = typeof phrase === 'string' ? [phrase] : phrase;
    return Object.hasOwn(this.definition.texts, key) ? this.#words(key, values) : key;
  }

  config({ day, shared }: ConfigRequest): CardConfig {
    return { ...this.#allowed(shared ?? (day ? {} : this.settings.options)), ...this.slot };
  }

  arrange(state: CardState, size: Size): Scene {
    const table = new Table(state);
    const layout = this.definition.layout(table, { narrow: size.width < size.height * 1.2 });
    const grid = new Grid(layout, size);
    this.#layouts = layout.piles;
    const piles = layout.piles.map((pile): ScenePile => {
      const { name, label = name, caption, placeholder = 'outline', fan, dims } = pile;
      const isStuck = (position: number): boolean =>
        !this.#movesAt({ pile: name, position }).length;
      return {
        ...pile,
        ...grid.pointOf(pile),
        id: name,
        label: this.word(label),
        caption: caption && this.word(caption),
        placeholder: placeholder === 'none' ? undefined : placeholder,
        sideways: fan && fan !== 'down',
        cards: grid
          .spread(pile, table.getPile(name))
          .map((card, index) => ({ ...card, dimmed: dims && isStuck(index + 1) })),
      };
    });
    return { cardWidth: grid.cardWidth, piles };
  }

  /** The lowest card that a move takes. */
  spotOf({ type, from = '', position = 0, count = 1 }: CardMove): Spot {
    const height = this.state.piles[from]?.length ?? 0;
    return { pile: from, position: type === 'pick' ? position : height - count + 1 };
  }

  /** A top card may be lifted even with nowhere to go, as at a real table. */
  carried(spot: Spot): number {
    const [move] = this.#movesAt(spot);
    if (move) return move.count ?? 1;
    const cards = this.state.piles[spot.pile] ?? [];
    const { tap, aside, fan } = this.#layoutOf(spot.pile) ?? {};
    const isTop = spot.position === cards.length && cards.at(-1)?.faceUp;
    return Number(!!isTop && !tap && !aside && fan !== 'centre');
  }

  targets(spot: Spot): string[] {
    return this.#movesAt(spot).map(({ to }) => to!);
  }

  drop(spot: Spot, to: string | undefined): void {
    const move = this.#movesAt(spot).find((candidate) => candidate.to === to)!;
    if (this.ask('card-drop', spot, { to, count: move.count ?? 1 })) this.play(move);
  }

  activate(spot: Spot, quick: boolean): boolean {
    const type = this.#layoutOf(spot.pile)?.tap;
    const moves = this.#movesAt(spot);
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
    const { shell, state, definition } = this;
    const own = definition.readouts?.(this.table);
    const readouts = own?.map(([label, value]) => [this.word(label), value] as const) ?? [
      [shell.text('score'), this.rules.score(state)],
      [this.text('moves'), state.moves],
    ];
    const buttons = this.moves.filter(
      ({ type, from }) => !from && definition.texts[type] && !this.tapPile(type),
    );
    return html`<div class="rail">
      ${readouts.map(([label, value]) => renderReadout(label, shell.number(value)))}
      ${buttons.map(
        (move) =>
          html`<button class="button" data-move=${move.type} @click=${() => this.play(move)}>
            ${this.word(move.type)}
          </button>`,
      )}
    </div>`;
  }

  /** The pile whose tap plays moves of a type. */
  tapPile(type: string): string | undefined {
    return this.#layouts.find(({ tap }) => tap === type)?.name;
  }

  override changed(change: Change<CardState, CardMove>): void {
    super.changed(change);
    if (change.move) this.shell.status = '';
  }

  /** A move that the element plays by itself may be due before any player has come near. */
  override updated(): void {
    super.updated();
    if (this.definition.automatic?.(this.table, this.moves)) void this.shell.loadEffects();
  }

  override async loadFullRules(): Promise<CardRules> {
    return (await import('./rules/define-game.js')).defineCardGame(this.definition);
  }

  async loadEffects(): Promise<Effects<CardState, CardMove>> {
    return new (await import('./view/ruled-effects.js')).RuledEffects(this);
  }

  async loadPanels(): Promise<Panels<CardState>> {
    return (await import('./dialogs/panels.js')).ruledPanels(this);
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

  #movesAt({ pile, position }: Spot): CardMove[] {
    return this.moves.filter(
      (move) => move.from === pile && this.spotOf(move).position === position,
    );
  }

  #playType(type: string): void {
    const move = this.moves.find((candidate) => candidate.type === type);
    const pile = this.tapPile(type);
    if (move) this.play(move);
    else if (pile) this.#complain({ pile, position: this.state.piles[pile]?.length ?? 0 });
  }

  #complain(spot: Spot): void {
    if (spot.position) this.controls.refuse(this.refusal(spot));
  }
}

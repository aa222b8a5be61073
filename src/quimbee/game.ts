import { html, type TemplateResult } from 'lit';
import type { Action } from '../shell/actions.js';
import type { Panels } from '../shell/dialogs/panels.js';
import { Game, type Change, type ConfigRequest, type Effects } from '../shell/game.js';
import type { BestGame, Statistics } from '../shell/statistics.js';
import type { QuimbeeTable } from './element.js';
import { messages } from './messages.js';
import { BOXES } from './rules/boxes.js';
import { tableRules } from './rules/quimbee.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState, ScoreMove } from './rules/types.js';
import { actionsOf } from './view/actions.js';
import type { BotDriver } from './view/bot-driver.js';
import { Cursor } from './view/cursor.js';
import { Locks } from './view/locks.js';
import { renderPlayers, renderSheet } from './view/sheet.js';
import { styles } from './view/styles.js';
import { renderTray } from './view/tray.js';

export interface QuimbeeSettings {
  /** The names of the players who always see the preview. */
  previewFor: string[];
  pace: 'slow' | 'steady' | 'fast' | 'instant';
}

export type QuimbeeChange = Change<QuimbeeState, QuimbeeMove>;

export class QuimbeeGame extends Game<QuimbeeConfig, QuimbeeState, QuimbeeMove, QuimbeeSettings> {
  declare readonly element: QuimbeeTable;
  readonly rules = tableRules;
  readonly styles = [styles];
  override readonly shortcuts = { help: ['h', '?'], sound: ['F6'] };
  readonly text = this.shell.translator(messages);
  readonly locks = new Locks(this);
  readonly cursor = new Cursor(this);
  /** The player whose sheet is showing, if it is not the current one's. */
  viewed: number | undefined;
  /** Ends when the element leaves the page. */
  connection: AbortSignal | undefined;
  #statistics: Statistics | undefined;
  #hadDialog = false;
  #bots: Promise<BotDriver | undefined> | undefined;

  get slot(): unknown {
    const { players, level, coach } = this.element;
    return [players, level, coach];
  }

  get defaults(): QuimbeeSettings {
    return { previewFor: [], pace: 'steady' };
  }

  get actions(): Action[] {
    return actionsOf(this);
  }

  get shownPlayer(): number {
    return this.viewed ?? this.state.current;
  }

  get isBotsTurn(): boolean {
    const { players, current, outcome } = this.state;
    return outcome === 'playing' && !!players[current].bot;
  }

  /** Whether a person may move now. */
  get isPersonsTurn(): boolean {
    return this.shell.interactive && this.state.outcome === 'playing' && !this.isBotsTurn;
  }

  get alwaysPreviews(): boolean {
    return this.settings.previewFor.includes(this.state.players[this.state.current].name);
  }

  get scoreToBeat(): BestGame | undefined {
    return this.#statistics?.tallies[this.state.level]?.best[0];
  }

  /** Bots are named for their skill, and numbered if several have the same. */
  nameOf(index: number, { players } = this.state): string {
    const { name, bot } = players[index];
    if (!bot) return name;
    const alike = players.filter((other) => other.bot === bot);
    const number = alike.indexOf(players[index]) + 1;
    return alike[1] ? this.text('numbered', { name: this.text(bot), number }) : this.text(bot);
  }

  /** Columns and boxes are counted from 0. */
  boxName(column: number, row: number): string {
    const box = this.text(BOXES[row]);
    return this.state.level > 1 ? this.text('inColumn', { box, column: column + 1 }) : box;
  }

  override async prepare(): Promise<void> {
    await Promise.all([this.locks.load(), this.#readRecords()]);
  }

  /** A new game keeps the table of the last one, and a link sets only the level. */
  config({ day, shared }: ConfigRequest): QuimbeeConfig {
    const { players, level, coach } = this.element;
    const last = (day || shared ? {} : (this.shell.session?.origin.config ?? {})) as QuimbeeConfig;
    return {
      players: players ?? last.players ?? [this.text('you')],
      level: level ?? (shared?.level as number) ?? last.level ?? 1,
      coach: coach ?? last.coach ?? false,
    };
  }

  render(): TemplateResult {
    return html`<div class="quimbee" data-level=${this.state.level}>
      ${renderPlayers(this)}${renderTray(this)}${renderSheet(this)}
    </div>`;
  }

  view(player: number | undefined): void {
    this.viewed = player;
    this.shell.requestUpdate();
  }

  override connected(signal: AbortSignal): void {
    this.connection = signal;
  }

  override reset(): void {
    this.viewed = undefined;
    this.locks.reset();
    this.cursor.settle();
    if (!this.shell.session.moves.length) void this.#readRecords();
  }

  override changed(change: QuimbeeChange): void {
    this.viewed = undefined;
    this.locks.follow(change);
  }

  override updated(): void {
    const hasDialog = this.shell.dialogs.length > 0;
    // The records may have been reset in the dialog that has just closed.
    if (this.#hadDialog && !hasDialog) void this.#readRecords();
    this.#hadDialog = hasDialog;
    this.cursor.updated();
    if (this.isBotsTurn && this.shell.interactive) this.withBots((bots) => bots.wake());
  }

  override scoreReason({ move }: QuimbeeChange): string {
    return (move as ScoreMove).box;
  }

  /** A load that failed is tried again only for the player, who `insists` by skipping. */
  withBots(use: (bots: BotDriver) => void, insists = false): void {
    const load = (): Promise<BotDriver | undefined> =>
      this.shell.attempt(async () => new (await import('./view/bot-driver.js')).BotDriver(this));
    this.#bots = this.#bots?.then((bots) => bots ?? (insists ? load() : bots)) ?? load();
    void this.#bots.then((bots) => bots && use(bots));
  }

  override async loadFullRules(): Promise<typeof tableRules> {
    return (await import('./rules/index.js')).quimbee;
  }

  async loadPanels(): Promise<Panels<QuimbeeState>> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<QuimbeeState, QuimbeeMove>> {
    return new (await import('./view/effects.js')).QuimbeeEffects(this);
  }

  async #readRecords(): Promise<void> {
    this.#statistics = await this.shell.store.read('statistics');
    this.shell.requestUpdate();
  }
}

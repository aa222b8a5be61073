import { html, type TemplateResult } from 'lit';
import type { AutomaticStep } from '../core/driver.js';
import type { Rating } from '../core/rating.js';
import type { Standing } from '../core/result.js';
import {
  Game,
  runInSlices,
  type Action,
  type BestGame,
  type ConfigRequest,
  type Effects,
  type Panels,
  type Seated,
  type Statistics,
} from '../shell/index.js';
import { measure, usual } from './manifest.js';
import { messages } from './messages.js';
import { BOXES } from './rules/boxes.js';
import { quimbeeConfig } from './rules/config.js';
import { quimbee } from './rules/quimbee.js';
import { bestPerson } from './rules/sheet.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState, ScoreMove } from './rules/types.js';
import { actionsOf } from './view/actions.js';
import type { QuimbeeBoard } from './view/board.js';
import { Bots } from './view/bots.js';
import { Cursor } from './view/cursor.js';
import { Locks } from './view/locks.js';
import type { QuimbeeChange, QuimbeeSettings, QuimbeeView } from './view/model.js';
import { renderPlayers } from './view/players.js';
import { renderSheet } from './view/sheet.js';
import { styles } from './view/styles.js';
import { renderTray } from './view/tray.js';
import type { Seating } from '../core/seating.js';

export class QuimbeeGame
  extends Game<QuimbeeConfig, QuimbeeState, QuimbeeMove, QuimbeeSettings>
  implements QuimbeeBoard
{
  readonly rules = quimbee;
  readonly usual = usual;
  override readonly measure = measure;
  readonly styles = styles;
  override readonly shortcuts = { help: ['h', '?'], sound: ['F6'] };
  override readonly mainActions = ['roll', 'enter', 'preview'];
  readonly text = this.context.translator(messages);
  readonly locks: Locks = new Locks(this);
  readonly cursor: Cursor = new Cursor(this);
  readonly bots: Bots = new Bots(this, this.locks);
  #viewed: number | undefined;
  #statistics: Statistics | undefined;
  #hadDialog = false;
  /** Rates the match with this id. */
  #rater: { id: string; rate(state: QuimbeeState): Rating } | undefined;

  constructor(
    context: QuimbeeView['context'],
    readonly attributes: QuimbeeConfig,
  ) {
    super(context);
  }

  override get defaults(): QuimbeeSettings {
    return { previewFor: [], moreControls: false, pace: 'steady' };
  }

  override get steering(): string {
    return this.text('steering');
  }

  override get actions(): Action[] {
    return actionsOf(this);
  }

  get shownPlayer(): number {
    const { current, outcome } = this.state;
    const own = outcome === 'playing' ? undefined : this.context.room?.seat;
    return this.#viewed ?? Math.max(0, own ?? current);
  }

  get isBotsTurn(): boolean {
    const { players, current, outcome } = this.state;
    return outcome === 'playing' && !!players[current].bot;
  }

  get isPersonsTurn(): boolean {
    const { interactive, room } = this.context;
    if (room) return interactive && room.moves.length > 0;
    return interactive && this.state.outcome === 'playing' && !this.isBotsTurn;
  }

  override get hasSeats(): boolean {
    return true;
  }

  get alwaysPreviews(): boolean {
    return this.settings.previewFor.includes(this.state.players[this.state.current].name);
  }

  get scoreToBeat(): BestGame | undefined {
    return this.context.room ? undefined : this.#statistics?.tallies[this.state.level]?.best[0];
  }

  nameOf(index: number, { players } = this.state): string {
    const { name, bot } = players[index];
    const { room } = this.context;
    if (room) return index === room.seat ? this.text('you') : room.nameOf(index);
    if (!bot) return name;
    const alike = players.filter((other) => other.bot === bot);
    const number = alike.indexOf(players[index]) + 1;
    return alike[1] ? this.text('numbered', { name: this.text(bot), number }) : this.text(bot);
  }

  boxName(column: number, row: number): string {
    const box = this.text(BOXES[row]);
    return this.state.level > 1 ? this.text('inColumn', { box, column: column + 1 }) : box;
  }

  override prepare(): Promise<void> {
    return this.#readRecords();
  }

  /** A new game keeps the table of the last one, and a link sets only the level. */
  config({ day, shared, previous }: ConfigRequest<QuimbeeConfig>): QuimbeeConfig {
    const wished = shared ? { level: shared.level as number } : day ? {} : previous?.config;
    return quimbeeConfig(this.attributes, this.text('you'), wished);
  }

  render(): TemplateResult {
    return html`<div class="quimbee" data-level=${this.state.level}>
      ${renderPlayers(this)}${renderSheet(this)}${renderTray(this)}
    </div>`;
  }

  view(player?: number): void {
    this.#viewed = player;
    this.context.requestUpdate();
  }

  override standing(state: QuimbeeState): Standing | undefined {
    if (state.players.every(({ bot }) => bot)) return undefined;
    return { category: String(state.level), name: bestPerson(state).name };
  }

  override rate(): Rating | undefined {
    const { id, state } = this.context.match;
    return this.#rater?.id === id ? this.#rater.rate(state) : undefined;
  }

  override async loadYardstick(): Promise<void> {
    const { match } = this.context;
    const steps = (await import('./solver/rating.js')).prepareRating(match.state);
    const signal = this.context.connection ?? AbortSignal.abort();
    // A game that has ended needs its stars, even if it has left the page.
    const rate =
      (await runInSlices(steps, { signal, betweenFrames: true })) ??
      (match.isOver ? await runInSlices(steps) : undefined);
    if (rate && match.id === this.context.match.id) this.#rater = { id: match.id, rate };
  }

  override automatic(): AutomaticStep<QuimbeeMove> | undefined {
    return this.bots.nextStep();
  }

  override reset(): void {
    this.#viewed = undefined;
    this.locks.reset();
    this.cursor.settle();
    this.bots.reset();
    if (!this.context.match.moves.length) void this.#readRecords();
  }

  override changed(change: QuimbeeChange): void {
    this.#viewed = undefined;
    this.cursor.settle();
    this.locks.follow(change);
  }

  override updated(): void {
    const hasDialog = this.context.hasDialog;
    // The records may have been reset in the dialog that has just closed.
    if (this.#hadDialog && !hasDialog) void this.#readRecords();
    this.#hadDialog = hasDialog;
    this.cursor.updated();
    this.#tellOfWaiting();
  }

  override scoreReason({ move }: QuimbeeChange): string {
    return (move as ScoreMove).box;
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  override async loadSeats(): Promise<Seated> {
    return (await import('./view/seated.js')).seated(this);
  }

  override loadContest(): Promise<{ seating: Seating }> {
    return import('./rules/contest.js');
  }

  async loadEffects(): Promise<Effects<QuimbeeState, QuimbeeMove>> {
    return new (await import('./view/effects.js')).QuimbeeEffects(this);
  }

  #tellOfWaiting(): void {
    const { voice } = this.context;
    const line = this.text('botWaits');
    const { isWaiting } = this.bots;
    if (isWaiting !== (voice.status === line)) voice.say(isWaiting ? line : '');
  }

  async #readRecords(): Promise<void> {
    this.#statistics = await this.context.store.read('statistics');
    this.context.requestUpdate();
  }
}

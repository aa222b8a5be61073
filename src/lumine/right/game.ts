import type { TemplateResult } from 'lit';
import type { Options } from '../../core/identity.js';
import type { Rating } from '../../core/rating.js';
import type { Standing } from '../../core/result.js';
import { TICK_MS, TICKS_PER_SECOND } from '../../core/rules.js';
import {
  hintAction,
  newGameAction,
  pauseAction,
  type Action,
  type ConfigRequest,
  type Effects,
  type Panels,
} from '../../shell/index.js';
import { TickingGame } from '../game.js';
import { minesConfig, usualDaily } from '../rules/right/config.js';
import { OPEN, PRESETS } from '../rules/right/grid.js';
import { rateMines } from '../rules/right/rating.js';
import { lumineRight, mostMines, sizeOf } from '../rules/right/rules.js';
import { PASS_TICKS } from '../rules/right/sweeper.js';
import type {
  LumineRightConfig,
  LumineRightMove,
  LumineRightState,
  Size,
} from '../rules/right/types.js';
import type { Hint } from '../solver/hint.js';
import { nightStyles } from '../view/styles.js';
import { measure, usual } from './manifest.js';
import { messages } from './messages.js';
import { placeBar } from './view/bar.js';
import { renderBoard, secondsOf } from './view/board.js';
import { Controls } from './view/controls.js';
import type { RightEffects } from './view/effects.js';
import { layoutOf, type RightChange, type RightSettings, type RightView } from './view/model.js';
import { styles } from './view/styles.js';
import type { Seating } from '../../core/seating.js';

export class RightGame
  extends TickingGame<LumineRightConfig, LumineRightState, LumineRightMove, RightSettings>
  implements RightView
{
  readonly rules = lumineRight;
  override readonly measure = measure;
  override readonly mainActions = ['uncover', 'flag', 'next-open'];
  readonly styles = [nightStyles, styles];
  readonly text = this.context.translator(messages);
  readonly fixedSize = this.#findFixedSize();
  readonly #controls = new Controls(this);
  #effects: RightEffects | undefined;
  #hint: Hint | undefined;
  /** The milliseconds of play that had not become ticks when time last stopped. */
  #owed = 0;

  override get goal(): string {
    const { layout, field, fair, plain } = this.state;
    if (layout !== 'random' && field.length && !fair) return this.text('unfair');
    return this.text(plain ? 'plain' : 'goal');
  }

  /** Both layouts without guessing are the usual daily game, so a streak goes on from one to the other. */
  get usual(): Options {
    return { ...usual, ...(this.attributes.layout === 'puzzle' && { layout: 'puzzle' }) };
  }

  override get fixed(): Options {
    const { sweeper, layout } = this.attributes;
    return { ...this.fixedSize, sweeper, layout };
  }

  get hint(): Hint | undefined {
    return this.#hint;
  }

  override get defaults(): RightSettings {
    return { size: PRESETS[0], sweeper: true, layout: 'logic', puzzle: true };
  }

  override get actions(): Action[] {
    const { context } = this;
    const hint = hintAction(this.text('hint'), this.state.outcome !== 'playing', () => {
      void context.attempt(async () => (await import('./view/hints.js')).giveHint(this));
    });
    return [hint, newGameAction(context), pauseAction(context, true), ...this.#controls.actions];
  }

  config({ day, shared }: ConfigRequest): LumineRightConfig {
    const { size, sweeper } = this.settings;
    const own = { ...size, sweeper, layout: layoutOf(this.settings), opening: false };
    return minesConfig(this.fixed, shared ?? (day ? usualDaily(day) : own));
  }

  render(): TemplateResult {
    return renderBoard(this, this.#controls);
  }

  renderZoom(): unknown {
    return this.#effects?.zoom.render();
  }

  override reset(): void {
    super.reset();
    this.#owed = 0;
    this.#hint = undefined;
    this.#controls.reset();
  }

  override changed({ before, after }: RightChange): void {
    if (this.#hint && after.outcome !== 'lost' && after.covers[this.#hint.cell] === OPEN) {
      this.#hint = undefined;
      this.context.voice.show('');
    }
    const isNews = before.covers !== after.covers || secondsOf(before) !== secondsOf(after);
    if (isNews) this.context.requestUpdate();
  }

  override updated(): void {
    super.updated();
    this.#controls.updated();
  }

  override keyDown(key: string): boolean {
    return this.#controls.navigate(key);
  }

  override scoreReason(): string {
    return 'uncover';
  }

  override standing(state: LumineRightState): Standing {
    const { columns, rows, mines, sweeper, layout } = state;
    const kind = layout === 'puzzle' ? [layout] : [];
    const category = [columns, rows, mines, Number(sweeper), ...kind].join();
    return { category, ranking: 'time' };
  }

  override rate(): Rating {
    return rateMines(this.context.match.state);
  }

  markHint(hint: Hint): void {
    this.#hint = hint;
    void this.context.requestUpdate();
  }

  showSetUp(): void {
    void this.context.showDialog(async () =>
      (await import('./dialogs/index.js')).setUpDialog(this),
    );
  }

  override loadContest(): Promise<{ seating: Seating }> {
    return import('../rules/right/contest.js');
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<LumineRightState, LumineRightMove>> {
    const late = await import('./view/effects.js');
    return (this.#effects = new late.RightEffects(this, this.#controls));
  }

  /** Nothing happens before the next second, or before the sweeper leaves its row. */
  protected override get rest(): number {
    const { sweeper, ticks, rows } = this.state;
    const untilNext = (period: number): number => Math.ceil(period - (ticks % period));
    const wait = Math.min(
      untilNext(TICKS_PER_SECOND),
      sweeper ? untilNext(PASS_TICKS / rows) : Infinity,
    );
    return Math.max(0, wait - this.metronome.dueAt(performance.now())) * TICK_MS + 1;
  }

  protected runningChanged(): void {
    const now = performance.now();
    if (this.running) this.metronome.start(now - this.#owed);
    else this.#owed = this.metronome.dueAt(now) * TICK_MS;
  }

  protected passTicks(count: number): void {
    this.context.play({ type: 'tick', count });
  }

  protected draw(): void {
    const bar = this.context.root.querySelector<HTMLElement>('.bar');
    if (bar) placeBar(bar, this.state.ticks, this.running);
  }

  #findFixedSize(): Size | undefined {
    const { columns, rows, mines } = this.attributes;
    if (!(columns ?? rows ?? mines)) return undefined;
    const size = sizeOf({ columns, rows, mines });
    if (size.mines <= mostMines(size)) return size;
    const room = `${size.columns}×${size.rows} holds at most ${mostMines(size)}`;
    this.context.complain(`mines="${mines}" is ignored. ${room}.`);
    return sizeOf({ columns, rows });
  }
}

import type { TemplateResult } from 'lit';
import { TICK_MS, TICKS_PER_SECOND } from '../../core/rules.js';
import type { Action } from '../../shell/actions.js';
import { hintAction, newGameAction, pauseAction } from '../../shell/common-actions.js';
import type { Panels } from '../../shell/dialogs/panels.js';
import type { Change, ConfigRequest, Effects } from '../../shell/game.js';
import { TickingGame } from '../game.js';
import { PRESETS } from '../rules/right/grid.js';
import { minefieldRules, mostMines, sizeOf } from '../rules/right/rules.js';
import { PASS_TICKS } from '../rules/right/sweeper.js';
import type {
  Layout,
  LumineRightConfig,
  LumineRightMove,
  LumineRightState,
  Size,
} from '../rules/right/types.js';
import type { Hint } from '../solver/hint.js';
import { nightStyles } from '../view/styles.js';
import { messages } from './messages.js';
import { renderBoard, secondsOf } from './view/board.js';
import { Controls } from './view/controls.js';
import { styles } from './view/styles.js';

export interface RightSettings {
  size: Size;
  sweeper: boolean;
  layout: Layout;
}

export type RightChange = Change<LumineRightState, LumineRightMove>;

export class RightGame extends TickingGame<
  LumineRightConfig,
  LumineRightState,
  LumineRightMove,
  RightSettings
> {
  readonly rules = minefieldRules;
  readonly styles = [nightStyles, styles];
  readonly text = this.shell.translator(messages);
  readonly controls = new Controls(this);
  /** The size that the host has fixed. */
  fixedSize: Size | undefined;
  hint: Hint | undefined;
  /** The player's last move before the effects had loaded. */
  unannounced: RightChange | undefined;
  /** The milliseconds of play that had not become ticks when time last stopped. */
  #owed = 0;

  override get goal(): string {
    const { layout, field, fair } = this.state;
    return this.text(layout === 'logic' && field.length && !fair ? 'unfair' : 'goal');
  }

  get slot(): unknown {
    return [this.fixedSize, this.element.sweeper, this.element.layout];
  }

  get defaults(): RightSettings {
    return { size: PRESETS[0], sweeper: true, layout: 'logic' };
  }

  get actions(): Action[] {
    const { shell } = this;
    const hint = hintAction(this.text('hint'), this.state.outcome !== 'playing', () => {
      void shell.attempt(async () => (await import('./view/hints.js')).giveHint(this));
    });
    return [hint, newGameAction(shell), pauseAction(shell), ...this.controls.actions];
  }

  override async prepare(): Promise<void> {
    const { columns, rows, mines } = this.element;
    if (!(columns ?? rows ?? mines)) return;
    const size = sizeOf({ columns, rows, mines });
    const fits = size.mines <= mostMines(size);
    this.fixedSize = fits ? size : sizeOf({ columns, rows });
    if (fits) return;
    const room = `${size.columns}×${size.rows} holds at most ${mostMines(size)}`;
    this.element.optionChanged(false, `mines="${mines}" is ignored. ${room}.`);
  }

  config({ day, shared }: ConfigRequest): LumineRightConfig {
    const { size, ...own } = day ? { ...this.defaults, size: PRESETS[1] } : this.settings;
    const wished: LumineRightConfig = shared ?? { ...size, ...own, opening: !!day };
    return {
      ...(this.fixedSize ?? sizeOf(wished)),
      sweeper: this.element.sweeper ?? wished.sweeper,
      layout: this.element.layout ?? wished.layout,
      opening: wished.opening,
    };
  }

  render(): TemplateResult {
    return renderBoard(this);
  }

  override reset(): void {
    super.reset();
    this.#owed = 0;
    this.hint = this.unannounced = undefined;
    this.controls.reset();
  }

  override changed(change: RightChange): void {
    const { before, after, move } = change;
    if (!this.shell.effects && move?.type !== 'tick') this.unannounced = change;
    const isNews = before.covers !== after.covers || secondsOf(before) !== secondsOf(after);
    if (isNews) this.shell.requestUpdate();
  }

  override updated(): void {
    super.updated();
    this.controls.updated();
  }

  override keyDown(key: string): boolean {
    return this.controls.navigate(key);
  }

  override scoreReason(): string {
    return 'uncover';
  }

  showSetUp(): void {
    void this.shell.showDialog(async () => (await import('./dialogs/index.js')).setUpDialog(this));
  }

  override async loadFullRules(): Promise<typeof minefieldRules> {
    return (await import('../rules/right/index.js')).lumineRight;
  }

  async loadPanels(): Promise<Panels<LumineRightState>> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<LumineRightState, LumineRightMove>> {
    return new (await import('./view/effects.js')).RightEffects(this);
  }

  /** Without the sweeper only the clock moves. */
  protected override get rest(): number {
    const { sweeper, ticks } = this.state;
    const intoSecond = (ticks % TICKS_PER_SECOND) + this.metronome.dueAt(performance.now());
    return sweeper ? 0 : Math.max(0, TICKS_PER_SECOND - intoSecond) * TICK_MS + 1;
  }

  protected runningChanged(): void {
    const now = performance.now();
    if (this.running) this.metronome.start(now - this.#owed);
    else this.#owed = this.metronome.dueAt(now) * TICK_MS;
  }

  protected passTicks(count: number): void {
    this.play({ type: 'tick', count });
  }

  protected draw(): void {
    const progress = (this.state.ticks % PASS_TICKS) / PASS_TICKS;
    const bar = this.shell.root.querySelector<HTMLElement>('.bar');
    bar?.style.setProperty('translate', `0 ${progress * 100 - 100}%`);
  }
}

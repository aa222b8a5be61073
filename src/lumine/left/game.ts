import type { TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import { TICK_MS, TICKS_PER_SECOND } from '../../core/rules.js';
import type { Action } from '../../shell/actions.js';
import { newGameAction, pauseAction } from '../../shell/common-actions.js';
import type { Panels } from '../../shell/dialogs/panels.js';
import { watchFileDrops } from '../../shell/file-drop.js';
import type { Change, ConfigRequest, Effects } from '../../shell/game.js';
import type { Session } from '../../shell/session.js';
import { TickingGame } from '../game.js';
import { lumineLeft } from '../rules/left/rules.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from '../rules/left/types.js';
import { nightStyles } from '../view/styles.js';
import { messages } from './messages.js';
import { BUILT_IN_SKINS } from './skins/built-in.js';
import type { Skin } from './skins/skin.js';
import type { Wardrobe } from './skins/wardrobe.js';
import { renderBoard } from './view/board.js';
import { controlActions, watchInput } from './view/controls.js';
import { Gestures } from './view/gestures.js';
import { Screen } from './view/screen.js';
import { Steering, type Control, type RepeatSettings } from './view/steering.js';
import { styles } from './view/styles.js';

export interface LeftSettings extends RepeatSettings {
  buttons: boolean;
  music: boolean;
  /** The id of the player's own skin, or empty. */
  skin: string;
}

export type LeftChange = Change<LumineLeftState, LumineLeftMove>;

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 30;

export class LeftGame extends TickingGame<
  LumineLeftConfig,
  LumineLeftState,
  LumineLeftMove,
  LeftSettings
> {
  readonly rules = lumineLeft;
  readonly styles = [nightStyles, styles];
  readonly text = this.shell.translator(messages);
  readonly steering = new Steering(this);
  readonly gestures = new Gestures(this);
  readonly screen = new Screen();
  hostSkins = BUILT_IN_SKINS;
  ownSkins: Skin[] | undefined;
  /** The number that is showing while the game counts in after a pause, or 0. */
  count = 0;
  /** Called after each drawing, with the part of the next tick that has passed. */
  onDraw: ((fraction: number) => void) | undefined;
  #wardrobe: Promise<Wardrobe> | undefined;
  /** The attribute and the setting that the skins follow. */
  #wishes = ',';
  #wasPaused = false;
  #sizes: ResizeObserver | undefined;

  get slot(): unknown {
    return [this.element.bpm, this.element.skin];
  }

  get defaults(): LeftSettings {
    return { repeatDelay: 10, repeatInterval: 3, buttons: true, music: true, skin: '' };
  }

  get skins(): Skin[] {
    return this.ownSkins ?? this.hostSkins;
  }

  get skin(): Skin {
    return this.skins[this.state.stage % this.skins.length];
  }

  get actions(): Action[] {
    return [newGameAction(this.shell), pauseAction(this.shell), ...controlActions(this)];
  }

  override prepare(): Promise<void> {
    return this.#followWishes();
  }

  config({ shared, day }: Partial<ConfigRequest>): LumineLeftConfig {
    const wished = (shared as LumineLeftConfig | undefined)?.bpm;
    const skins = day ? this.hostSkins : this.skins;
    return { bpm: this.element.bpm ?? wished ?? skins.map(({ bpm }) => bpm) };
  }

  /** Starts the clock of a new game. */
  begin(): void {
    if (!this.shell.session.moves.length) this.play({ type: 'tick', count: 1 });
  }

  press(control: Control): void {
    if (!this.count && this.shell.interactive) this.steering.press(control);
  }

  render(): TemplateResult {
    return renderBoard(this);
  }

  override connected(signal: AbortSignal): void {
    const { element, shell } = this;
    super.connected(signal);
    watchInput(this, signal);
    addEventListener('resize', () => shell.requestUpdate(), { signal });
    this.#sizes = new ResizeObserver(([{ contentRect }]) => {
      this.screen.resize(contentRect.width, contentRect.height);
      this.draw(0);
    });
    signal.addEventListener('abort', () => this.#sizes!.disconnect());
    this.#wasPaused = shell.session.underway;
    watchFileDrops(element, signal, (files) => {
      void shell.attempt(async () => (await this.loadWardrobe()).onDrop(files));
    });
  }

  override reset(): void {
    super.reset();
    this.#wasPaused = false;
  }

  override changed({ before, after }: LeftChange): void {
    const shown = ({ ticks, stage, erased }: LumineLeftState): string =>
      [Math.floor(ticks / TICKS_PER_SECOND), stage, erased].join();
    if (!this.running || shown(before) !== shown(after)) this.shell.requestUpdate();
  }

  override updated(): void {
    const well = this.screen.canvas.parentElement!;
    if (this.shell.connected) this.#sizes?.observe(well);
    if (!this.screen.look) this.screen.resize(well.clientWidth, well.clientHeight);
    this.#wasPaused ||= this.shell.paused;
    super.updated();
    void this.#followWishes();
    this.#retune();
  }

  override keyDown(key: string): boolean {
    const starts = !this.shell.session.moves.length && (key === 'Enter' || key === ' ');
    if (starts) this.begin();
    return starts;
  }

  override scoreReason({ before, after }: LeftChange): string {
    if (after.allClears > before.allClears) return 'all-clear';
    if (after.oneColours > before.oneColours) return 'one-colour';
    return after.blawks > before.blawks ? 'blawk' : 'drop';
  }

  loadWardrobe(): Promise<Wardrobe> {
    return (this.#wardrobe ??= import('./skins/wardrobe.js').then(
      ({ Wardrobe }) => new Wardrobe(this),
    ));
  }

  async loadPanels(): Promise<Panels<LumineLeftState>> {
    return (await import('./dialogs/panels.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<LumineLeftState, LumineLeftMove>> {
    return new (await import('./view/effects.js')).LeftEffects(this);
  }

  protected runningChanged(): void {
    const countsIn = this.running && this.#wasPaused && this.shell.session.moves.length > 0;
    const wait = countsIn ? COUNT_FROM * TICKS_PER_COUNT * TICK_MS : 0;
    this.metronome.start(performance.now() + wait);
    this.#showCount(countsIn ? COUNT_FROM : 0);
    if (this.running) this.#wasPaused = false;
    else this.steering.releaseAll();
    this.onDraw?.(0);
  }

  protected passTicks(count: number): void {
    this.steering.passTicks(count);
  }

  protected draw(time: number): void {
    const due = time && this.metronome.dueAt(time);
    if (time && this.count)
      this.#showCount(clamp(Math.ceil(-due / TICKS_PER_COUNT), 0, COUNT_FROM));
    const fraction = clamp(due, 0, 1);
    this.screen.draw(this.skin, this.state, fraction);
    this.onDraw?.(fraction);
  }

  async #followWishes(): Promise<void> {
    const wishes = [this.element.skin, this.settings.skin].join();
    if (wishes === this.#wishes) return;
    this.#wishes = wishes;
    await this.shell.attempt(async () => (await this.loadWardrobe()).refresh());
  }

  /** A game that has not begun takes the tempos of new skins. */
  #retune(): void {
    const { session, occasion, flow } = this.shell;
    const { config, day, practice, seed } = session.origin;
    if (session.moves.length || practice || (occasion && !day)) return;
    const wanted = this.config({ day });
    if (String(wanted.bpm) !== String((config as LumineLeftConfig).bpm))
      flow.replace(flow.create(wanted, seed) as Session);
  }

  #showCount(count: number): void {
    if (count === this.count) return;
    this.count = count;
    this.shell.requestUpdate();
  }
}

import type { TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import { Match } from '../../core/match.js';
import type { Rating } from '../../core/rating.js';
import type { Standing } from '../../core/result.js';
import { TICK_MS, TICKS_PER_SECOND } from '../../core/rules.js';
import {
  newGameAction,
  pauseAction,
  watchFileDrops,
  type Action,
  type ConfigRequest,
  type Effects,
  type Panels,
} from '../../shell/index.js';
import { TickingGame } from '../game.js';
import { TEMPO_SCALE } from '../rules/left/pace.js';
import { rateBlocks } from '../rules/left/rating.js';
import { lumineLeft } from '../rules/left/rules.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from '../rules/left/types.js';
import { nightStyles } from '../view/styles.js';
import { measure, usual } from './manifest.js';
import { messages } from './messages.js';
import { BUILT_IN_SKINS } from './skins/built-in.js';
import type { Skin } from './skins/skin.js';
import type { Wardrobe } from './skins/wardrobe.js';
import { renderBoard } from './view/board.js';
import { controlActions, watchAttention } from './view/controls.js';
import type { LeftEffects } from './view/effects.js';
import { Gestures } from './view/gestures.js';
import type { LeftChange, LeftSettings, LeftView } from './view/model.js';
import { Screen } from './view/screen.js';
import { Steering, type Control } from './view/steering.js';
import { styles } from './view/styles.js';

const COUNT_FROM = 3;
const TICKS_PER_COUNT = 30;

export class LeftGame
  extends TickingGame<LumineLeftConfig, LumineLeftState, LumineLeftMove, LeftSettings>
  implements LeftView
{
  readonly rules = lumineLeft;
  readonly usual = usual;
  override readonly measure = measure;
  readonly styles = [nightStyles, styles];
  readonly text = this.context.translator(messages);
  override readonly mainActions = ['turnRight', 'drop'];
  readonly screen = new Screen();
  readonly #steering = new Steering(this);
  readonly #gestures = new Gestures(this);
  #count = 0;
  #effects: LeftEffects | undefined;
  #wardrobe: Wardrobe | undefined;
  /** The attribute and the setting that the skins follow. */
  #wishes = ',';
  #wasPaused = false;
  #sizes: ResizeObserver | undefined;

  override get steering(): string {
    return this.text('steering');
  }

  get count(): number {
    return this.#count;
  }

  override get defaults(): LeftSettings {
    return { repeatDelay: 10, repeatInterval: 3, buttons: true, music: true, skin: '' };
  }

  get skins(): Skin[] {
    return this.#wardrobe?.ownSkins ?? this.#hostSkins;
  }

  get #hostSkins(): Skin[] {
    return this.#wardrobe?.hostSkins ?? BUILT_IN_SKINS;
  }

  get skin(): Skin {
    return this.skins[this.state.stage % this.skins.length];
  }

  override get actions(): Action[] {
    return [newGameAction(this.context), pauseAction(this.context, true), ...controlActions(this)];
  }

  override prepare(): Promise<void> {
    return this.#followWishes();
  }

  config({ shared, day }: Partial<ConfigRequest>): LumineLeftConfig {
    const wished = (shared as LumineLeftConfig | undefined)?.bpm;
    const skins = day ? this.#hostSkins : this.skins;
    return { bpm: this.attributes.bpm ?? wished ?? skins.map(({ bpm }) => bpm) };
  }

  begin(): void {
    if (!this.context.match.moves.length) this.context.play({ type: 'tick', count: 1 });
  }

  press(control: Control): void {
    if (!this.count && this.context.interactive) this.#steering.press(control);
  }

  release(control: Control): void {
    this.#steering.release(control);
  }

  override standing({ tempos }: LumineLeftState): Standing {
    return { category: tempos.map((tempo) => tempo / TEMPO_SCALE).join(' / ') };
  }

  override rate(): Rating {
    const { state, origin } = this.context.match;
    return rateBlocks(state, origin.config, origin.seed);
  }

  render(): TemplateResult {
    return renderBoard(this, this.#gestures);
  }

  override connected(signal: AbortSignal): void {
    const { context } = this;
    super.connected(signal);
    watchAttention(context, signal);
    for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup']) {
      const options = { signal, capture: true };
      context.host.addEventListener(type, (event) => this.catchUp(event.timeStamp), options);
    }
    const view = context.host.ownerDocument.defaultView;
    view?.addEventListener('resize', () => context.requestUpdate(), { signal });
    this.#sizes = new ResizeObserver(([{ contentRect }]) => {
      this.screen.resize(contentRect.width, contentRect.height);
      this.draw(0);
    });
    signal.addEventListener('abort', () => this.#sizes!.disconnect());
    this.#wasPaused = context.match.underway;
    watchFileDrops(context.host, signal, (files) => {
      void context.attempt(async () => (await this.#loadWardrobe()).onDrop(files));
    });
  }

  override reset(): void {
    super.reset();
    this.#wasPaused = false;
  }

  override changed({ before, after }: LeftChange): void {
    const shown = ({ ticks, stage, erased }: LumineLeftState): string =>
      [Math.floor(ticks / TICKS_PER_SECOND), stage, erased].join();
    if (!this.running || shown(before) !== shown(after)) this.context.requestUpdate();
  }

  /** While time runs, `changed` asks for the few renders that are needed. */
  override leavesPageAlone(): boolean {
    return this.running;
  }

  override updated(): void {
    const well = this.screen.scene.parentElement!;
    if (this.context.connection) this.#sizes?.observe(well);
    if (!this.screen.look) this.screen.resize(well.clientWidth, well.clientHeight);
    this.#wasPaused ||= this.context.match.paused;
    super.updated();
    void this.#followWishes();
    this.#retune();
  }

  override keyDown(key: string): boolean {
    const starts = !this.context.match.moves.length && (key === 'Enter' || key === ' ');
    if (starts) this.begin();
    return starts;
  }

  override scoreReason({ before, after }: LeftChange): string {
    if (after.allClears > before.allClears) return 'all-clear';
    if (after.oneColours > before.oneColours) return 'one-colour';
    return after.blawks > before.blawks ? 'blawk' : 'drop';
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/panels.js')).panels(this, () => this.#loadWardrobe());
  }

  async loadEffects(): Promise<Effects<LumineLeftState, LumineLeftMove>> {
    return (this.#effects = new (await import('./view/effects.js')).LeftEffects(this));
  }

  protected runningChanged(): void {
    const countsIn = this.running && this.#wasPaused && this.context.match.moves.length > 0;
    const wait = countsIn ? COUNT_FROM * TICKS_PER_COUNT * TICK_MS : 0;
    this.metronome.start(performance.now() + wait);
    this.#showCount(countsIn ? COUNT_FROM : 0);
    if (this.running) this.#wasPaused = false;
    else this.#steering.releaseAll();
    this.#effects?.jukebox.follow(0);
  }

  protected passTicks(count: number): void {
    this.#steering.passTicks(count);
  }

  protected draw(time: number): void {
    const due = time && this.metronome.dueAt(time);
    if (time && this.count)
      this.#showCount(clamp(Math.ceil(-due / TICKS_PER_COUNT), 0, COUNT_FROM));
    const fraction = clamp(due, 0, 1);
    this.screen.draw(this.skin, this.state, fraction);
    this.#effects?.jukebox.follow(fraction);
  }

  async #followWishes(): Promise<void> {
    const wishes = [this.attributes.skin, this.settings.skin].join();
    if (wishes === this.#wishes) return;
    this.#wishes = wishes;
    await this.context.attempt(async () => (await this.#loadWardrobe()).refresh());
  }

  async #loadWardrobe(): Promise<Wardrobe> {
    const late = await import('./skins/wardrobe.js');
    return (this.#wardrobe ??= new late.Wardrobe(this));
  }

  /** A game that has not begun takes the tempos of new skins. */
  #retune(): void {
    const { match, occasion, replace } = this.context;
    const { config, day, practice } = match.origin;
    if (match.moves.length || practice || (occasion && !day)) return;
    const wanted = this.config({ day });
    if (String(wanted.bpm) !== String(config.bpm))
      replace(Match.start(lumineLeft, { ...match.origin, config: wanted }));
  }

  #showCount(count: number): void {
    if (count === this.count) return;
    this.#count = count;
    this.context.requestUpdate();
  }
}

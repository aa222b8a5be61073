import type { AnyMove } from '../core/rules.js';
import { Game, type GameContext } from '../shell/index.js';
import type { LumineAttributes } from './options.js';
import { LONGEST_STALL_TICKS, Metronome } from './view/metronome.js';
import type { TickingView } from './view/model.js';

/** What both games share: time passes while they are under way and in sight, and not otherwise. */
export abstract class TickingGame<Config, State, Move extends AnyMove, Settings extends object>
  extends Game<Config, State, Move, Settings>
  implements TickingView<Config, State, Move, Settings>
{
  protected readonly metronome = new Metronome();
  #running = false;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isInSight = true;

  constructor(
    context: GameContext<Config, State, Move, Settings>,
    readonly attributes: LumineAttributes,
    readonly goBack: (() => void) | undefined,
  ) {
    super(context);
  }

  protected abstract passTicks(count: number): void;
  protected abstract draw(time: number): void;

  /** Called when time starts or stops, to set the metronome. */
  protected abstract runningChanged(): void;
  /** The milliseconds for which nothing will move. With 0, the next frame is wanted. */
  protected get rest(): number {
    return 0;
  }

  override get timed(): boolean {
    return true;
  }

  get running(): boolean {
    return this.#running;
  }

  catchUp(time: number): void {
    const count = this.running ? this.metronome.take(time) : 0;
    if (count > LONGEST_STALL_TICKS) this.context.interrupt();
    else if (count) this.passTicks(count);
  }

  override connected(signal: AbortSignal): void {
    const sight = new IntersectionObserver((entries) => {
      const { isIntersecting } = entries.at(-1)!;
      if (!isIntersecting && this.running) this.context.interrupt();
      this.#isInSight = isIntersecting;
      this.context.requestUpdate();
    });
    sight.observe(this.context.host);
    signal.addEventListener('abort', () => {
      sight.disconnect();
      this.#run(false);
    });
  }

  override reset(): void {
    this.#run(false);
  }

  override updated(): void {
    const { connection, interactive, match } = this.context;
    this.#run(!!connection && interactive && match.underway && this.#isInSight);
    if (!this.running) this.draw(0);
  }

  #run(wanted: boolean): void {
    if (wanted === this.running) return;
    this.#running = wanted;
    this.runningChanged();
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    if (!this.running) return;
    const { rest } = this;
    if (rest) this.#timer = setTimeout(() => this.#wake(performance.now()), rest);
    else this.#frame = requestAnimationFrame((time) => this.#wake(time));
  }

  #wake(time: number): void {
    this.catchUp(time);
    this.#schedule();
    this.draw(time);
  }
}

import type { AnyMove } from '../core/rules.js';
import { Game } from '../shell/game.js';
import type { LumineSweeper } from './element.js';
import { LONGEST_STALL_TICKS, Metronome } from './view/metronome.js';

/** What both games share: time passes while they are under way and in sight, and not otherwise. */
export abstract class TickingGame<
  Config,
  State,
  Move extends AnyMove,
  Settings extends object,
> extends Game<Config, State, Move, Settings> {
  declare readonly element: LumineSweeper;
  override readonly realTime = true;
  readonly metronome = new Metronome();
  running = false;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isInSight = true;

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

  /** Plays the ticks that are due. An input calls it first, so that it acts at its own time. */
  catchUp(time: number): void {
    const count = this.running ? this.metronome.take(time) : 0;
    if (count > LONGEST_STALL_TICKS) this.shell.flow.interrupt();
    else if (count) this.passTicks(count);
  }

  override connected(signal: AbortSignal): void {
    const sight = new IntersectionObserver((entries) => {
      const { isIntersecting } = entries.at(-1)!;
      if (!isIntersecting && this.running) this.shell.flow.interrupt();
      this.#isInSight = isIntersecting;
      this.shell.requestUpdate();
    });
    sight.observe(this.element);
    signal.addEventListener('abort', () => {
      sight.disconnect();
      this.#run(false);
    });
  }

  override reset(): void {
    this.#run(false);
  }

  override updated(): void {
    const { connected, interactive, session } = this.shell;
    this.#run(connected && interactive && session.underway && this.#isInSight);
    if (!this.running) this.draw(0);
  }

  #run(wanted: boolean): void {
    if (wanted === this.running) return;
    this.running = wanted;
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

import type { AnyMove } from '../core/rules.js';
import { Game } from '../shell/game.js';
import type { LumineSweeper } from './element.js';
import { LONGEST_STALL_TICKS, Metronome } from './view/metronome.js';

/** What both games share: frames and ticks while they are under way and in sight, and none otherwise. */
export abstract class TickingGame<
  Config,
  State,
  Move extends AnyMove,
  Settings extends object,
> extends Game<Config, State, Move, Settings> {
  declare readonly element: LumineSweeper;
  override readonly realTime = true;
  readonly metronome = new Metronome();
  #frame = 0;
  #isInSight = true;

  protected abstract passTicks(count: number): void;
  protected abstract draw(time: number): void;

  /** Called when time starts or stops. */
  protected runningChanged(): void {
    this.metronome.start(performance.now());
  }

  override get timed(): boolean {
    return true;
  }

  get running(): boolean {
    return !!this.#frame;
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
    cancelAnimationFrame(this.#frame);
    this.#frame = wanted ? requestAnimationFrame(this.#onFrame) : 0;
    this.runningChanged();
  }

  readonly #onFrame = (time: number): void => {
    this.#frame = requestAnimationFrame(this.#onFrame);
    this.catchUp(time);
    this.draw(time);
  };
}

import { isTick, type AnyMove } from '../core/rules.js';
import type { Change } from './game.js';
import { watchPage } from './page.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';
import { Sound } from './sound/sound.js';
import { Stopwatch } from './stopwatch.js';
import { Autosave, type AutosaveOwner, type Bookkeeping } from './storage/autosave.js';
import type { Store } from './storage/store.js';
import { messageTable } from './translation.js';

/** Leaves room for a slow frame within the promised second. */
const TICK_SAVE_INTERVAL_MS = 800;

export const messages = messageTable('keeper', {
  takenUp: 'This game went on in another tab. You continue from there.',
});

/**
 * Keeps a game's save, time and sound. None of that is needed to make a move, so it loads right
 * after the board is playable, and then catches up with what has happened.
 */
export class Keeper implements AutosaveOwner {
  /** Those that are running. A browser does not list them once the element has left the page. */
  readonly animations = new Set<Animation>();
  readonly #shell: Shell;
  readonly #autosave: Autosave;
  readonly #sound: Sound;
  readonly #stopwatch = new Stopwatch();
  #savedAt = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#autosave = new Autosave(this, shell.game.rules, shell.saveName, shell.revision);
    this.#sound = shell.sound = new Sound(shell);
  }

  get store(): Store {
    return this.#shell.store;
  }

  get session(): Session {
    return this.#shell.session;
  }

  connected(signal: AbortSignal): void {
    watchPage(this.#shell, this, signal);
    signal.addEventListener('abort', () => {
      this.stopAnimations();
      this.#sound.close();
      this.syncClock();
      this.flush();
    });
    this.syncClock();
  }

  stopAnimations(): void {
    for (const animation of this.animations) animation.cancel();
  }

  /** Runs or stops the time of play, as the game and the page now are. */
  syncClock(): void {
    const { game, connected, interactive, flow, session } = this.#shell;
    const runs = connected && interactive && !document.hidden && session.underway;
    const tick = (count: number): boolean => flow.tryPlay({ type: 'tick', count } as AnyMove);
    this.#stopwatch.run(
      runs ? session : undefined,
      game.timed && !game.realTime ? tick : undefined,
    );
  }

  /** Saves a move at once, but the ticks of a real-time game only every so often. */
  follow({ move }: Change): void {
    this.syncClock();
    const mayWait = isTick(move) && this.#shell.game.realTime && this.session.outcome === 'playing';
    if (!mayWait || performance.now() - this.#savedAt > TICK_SAVE_INTERVAL_MS) this.save();
  }

  /** Saves what is still waiting. */
  flush(): void {
    if (this.#shell.flow.unsaved) this.save();
  }

  save(bookkeeping?: Bookkeeping): void {
    this.#stopwatch.settle();
    this.#shell.flow.unsaved = false;
    this.#savedAt = performance.now();
    this.#autosave.request(bookkeeping);
  }

  async takeUpNewer(): Promise<void> {
    const { session } = this;
    const newer = await this.#autosave.readNewer();
    if (newer && session === this.session) this.takeUp(newer);
  }

  takeUp(session: Session): void {
    const shell = this.#shell;
    if (shell.disposed) return;
    shell.flow.show(session);
    shell.say(shell.translator(messages)('takenUp'));
  }
}

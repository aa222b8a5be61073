import type { Shell } from '../shell.js';
import type { Note } from './notes.js';

/** Opens the audio output on the first gesture, and loads the synthesiser with the first sound. */
export class Sound {
  readonly #shell: Shell;
  #output: GainNode | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** What to connect music to, at the player's volume. Undefined while there may be no sound. */
  get output(): GainNode | undefined {
    const { settings, connected } = this.#shell;
    // Before a gesture, browsers keep a new context silent and log a warning.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (settings.sound === 'off' || !connected || !isAllowed || !globalThis.AudioContext) return;
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = context.createGain();
      this.#output.connect(context.destination);
    }
    const context = this.#output.context as AudioContext;
    if (context.state !== 'running') context.resume().catch(() => undefined);
    this.#output.gain.value = (settings.volume / 100) ** 2;
    return this.#output;
  }

  /** Plays notes, one of the game's effects, or `select`, `refuse` or `undo`. */
  play(effect: string | Note[]): void {
    const { output } = this;
    if (!output) return;
    void this.#shell.attempt(async () => {
      const [{ playEffect }, effects] = await Promise.all([
        import('./synthesiser.js'),
        this.#shell.loadEffects(),
      ]);
      const beep = this.#shell.settings.sound === 'beep';
      if (output === this.#output) playEffect(output, effect, effects?.sounds ?? {}, beep);
    });
  }

  close(): void {
    void (this.#output?.context as AudioContext | undefined)?.close();
    this.#output = undefined;
  }
}

import type { ScreenContext, Sound } from '../contract/context.js';
import type { Note, SoundTable } from '../contract/notes.js';
import { playEffect } from './synthesiser.js';

/** Opens the audio output on the first gesture, and closes it when the element leaves the page. */
export class Speaker implements Sound {
  readonly #context: ScreenContext;
  readonly #sounds: () => SoundTable | undefined;
  #output: GainNode | undefined;

  constructor(context: ScreenContext, sounds: () => SoundTable | undefined) {
    this.#context = context;
    this.#sounds = sounds;
  }

  get output(): GainNode | undefined {
    const { settings, connection } = this.#context;
    // Before a gesture, browsers keep a new context silent and log a warning.
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (settings.sound === 'off' || !connection || !isAllowed || !globalThis.AudioContext) return;
    this.#output ??= this.#open(connection);
    const audio = this.#output.context as AudioContext;
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    this.#output.gain.value = (settings.volume / 100) ** 2;
    return this.#output;
  }

  play(effect: string | Note[]): void {
    const { output } = this;
    const isBeep = this.#context.settings.sound === 'beep';
    if (output) playEffect(output, effect, this.#sounds() ?? {}, isBeep);
  }

  #open(connection: AbortSignal): GainNode {
    const audio = new AudioContext();
    const output = audio.createGain();
    output.connect(audio.destination);
    connection.addEventListener('abort', () => {
      void audio.close();
      this.#output = undefined;
    });
    return output;
  }
}

import type { SkinParts } from '../formats/skin/inspect.js';

/** Plays a skin's music by itself, so that its beat can be tapped and its loop heard. */
export class Audition {
  #context: AudioContext | undefined;

  get playing(): boolean {
    return !!this.#context;
  }

  async start(parts: SkinParts): Promise<void> {
    this.stop();
    const context = (this.#context = new AudioContext());
    const track = await (await import('../left/skins/recording.js')).loadRecording(context, parts);
    if (context !== this.#context) return;
    track({
      output: context.destination,
      origin: context.currentTime,
      secondsPerBeat: 60 / parts.values.MusicBPM,
    });
  }

  stop(): void {
    void this.#context?.close();
    this.#context = undefined;
  }
}

import type { ScreenContext, Sound } from '../contract/context.js';
import type { Note, SoundTable } from '../contract/notes.js';
import type { Speaker } from './speaker.js';

/** Loads the speaker when it is first wanted, and then plays the latest sound that it has missed. */
export function lateSound(context: ScreenContext, sounds: () => SoundTable | undefined): Sound {
  let speaker: Speaker | undefined;
  let loading: Promise<void> | undefined;
  let missed: string | Note[] = [];
  const load = async (): Promise<void> => {
    const late = await context.insist(() => import('./speaker.js'));
    speaker = new late.Speaker(context, sounds);
    speaker.play(missed);
  };
  const find = (): Speaker | undefined => {
    if (context.settings.sound !== 'off') loading ??= load();
    return speaker;
  };
  return {
    play(effect) {
      missed = effect;
      find()?.play(effect);
    },
    get output() {
      return find()?.output;
    },
  };
}

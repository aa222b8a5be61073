import type { Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';

/** Runs an action for the player, or says why it cannot be done now. */
export function runAction({ voice, sound, text }: ScreenContext, action: Action): void {
  if (!action.disabled) return action.run();
  if (action.refusal === undefined) return voice.announce(text('notNow', { action: action.label }));
  if (!action.refusal) return;
  voice.say(action.refusal);
  sound.play('refuse');
}

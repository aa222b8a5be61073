import type { ElementScreen } from '../contract/screen.js';
import { keyNames } from './keys.js';

/** How a board is played, in a few words and with the player's own keys. */
export function instructionsFor({ context, steering, mainActions }: ElementScreen): string {
  const lines = [...mainActions, 'help'].flatMap((id) => {
    const action = context.actions.find((candidate) => candidate.id === id);
    const [key] = action ? keyNames(context, action) : [];
    return key ? `${key}: ${action!.label}.` : [];
  });
  return [steering, ...lines].join(' ').trim();
}

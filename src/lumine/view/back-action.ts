import type { Action, Wording } from '../../shell/index.js';
import { messages } from '../chooser/messages.js';

/** The way back to the choice, unless the host has fixed the game. */
export function backActions(wording: Wording, goBack?: () => void): Action[] {
  const label = wording.translator(messages)('back');
  const icon = 'M3 6h7v12H3zM14 6h7v12h-7z';
  return goBack ? [{ id: 'choose-game', label, icon, run: goBack }] : [];
}

import type { Action } from '../../shell/actions.js';
import type { Shell } from '../../shell/shell.js';
import type { LumineSweeper } from '../element.js';
import { messages } from './messages.js';
import { pick } from './pick.js';

/** The way back to the choice, unless the host has fixed the game. */
export function backActions(shell: Shell, element: LumineSweeper): Action[] {
  const back: Action = {
    id: 'choose-game',
    label: shell.translator(messages)('back'),
    icon: 'M3 6h7v12H3zM14 6h7v12h-7z',
    run: () => void pick(element, 'none'),
  };
  return element.mode ? [] : [back];
}

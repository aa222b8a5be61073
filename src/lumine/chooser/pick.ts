import { decodeSharedGame, parameterName } from '../../shell/occasions/link.js';
import type { Shell } from '../../shell/shell.js';
import { playerPrefix, Store } from '../../shell/storage/store.js';
import type { LumineSweeper } from '../element.js';
import type { Mode } from '../options.js';

/** The name under which the choice is stored, and which its events carry. */
export const CHOOSER = 'lumine';

/** The game that is opened next reports any trouble with the storage. */
function storeOf({ storageKey, persist }: LumineSweeper): Store | undefined {
  const prefix = `${playerPrefix(storageKey)}lumine-sweeper/${CHOOSER}/`;
  return persist ? new Store(prefix, () => undefined) : undefined;
}

function modeOfLink({ element, tag }: Shell): Mode | undefined {
  const link = new URLSearchParams(location.search).get(parameterName(element, tag));
  const shared = decodeSharedGame(link ?? '');
  return shared && ('bpm' in shared.config ? 'left' : 'right');
}

/** The game of this visit, of a friend's link, or of the last visit. */
export async function findPick(
  shell: Shell,
  element: LumineSweeper,
): Promise<Mode | 'none' | undefined> {
  return (
    element.picked ?? modeOfLink(shell) ?? (await storeOf(element)?.read<Mode | 'none'>('pick'))
  );
}

/** Opens a game or the choice for the player, and remembers it. */
export async function pick(element: LumineSweeper, mode: Mode | 'none'): Promise<void> {
  element.picked = mode;
  void storeOf(element)?.update('pick', () => mode);
  element.reopen();
  await element.ready;
  element
    .shadowRoot!.querySelector<HTMLElement>('.cover button, .board:not([inert]) [data-focus]')
    ?.focus({ preventScroll: true });
}

/** Opens the game to which a record belongs. */
export async function pickFor(element: LumineSweeper, record?: { game?: unknown }): Promise<void> {
  await element.ready;
  const game = record?.game;
  if (game === element.record?.game || (game !== 'lumineLeft' && game !== 'lumineRight')) return;
  element.picked = game === 'lumineLeft' ? 'left' : 'right';
  element.reopen();
}

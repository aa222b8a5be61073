import { focusBoard } from '../../shell/index.js';
import type { Place } from '../address.js';
import type { ParlourElement } from '../../online/index.js';

/** Puts the focus on what has come, or back on what the reader had left by. */
export function focusAfterMove(root: ShadowRoot, from: Place, to: Place): void {
  const isWithinArchive = from.day && to.day && !from.game && !to.game;
  if (isWithinArchive) return;
  if (to.game || (to.day && !from.game)) return focusBack(root);
  const leftBy = from.game ? `[data-game=${CSS.escape(from.game)}]` : '[data-action=archive]';
  root.querySelector<HTMLElement>(leftBy)?.focus();
}

export function focusBack(root: ShadowRoot): void {
  root.host.scrollIntoView({ block: 'nearest' });
  root.querySelector<HTMLElement>('.back')?.focus();
}

/** The focus waits on Back while a game loads. If the reader has moved it since, it stays. */
export function focusGame(root: ShadowRoot, game: ParlourElement): void {
  if (root.activeElement?.matches('.back')) focusBoard(game.shadowRoot!);
}

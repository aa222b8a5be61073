import { focusBoard, type ParlourElement } from '../../shell/index.js';
import type { Place } from '../navigation.js';

/** Puts the focus on what has come, or back on what the reader had left by. */
export function focusAfterMove(root: ShadowRoot, from: Place, to: Place): void {
  const isWithinArchive = from.day && to.day && !from.game && !to.game;
  if (isWithinArchive) return;
  const isDeeper = to.game || (to.day && !from.game);
  const leftBy = from.game ? `[data-game=${CSS.escape(from.game)}]` : '[data-action=archive]';
  root
    .querySelector<HTMLElement>(isDeeper ? '.back' : leftBy)
    ?.focus({ preventScroll: !!isDeeper });
  if (isDeeper) root.host.scrollIntoView({ block: 'nearest' });
}

/** The focus waits on Back while a game loads. If the reader has moved it since, it stays. */
export function focusGame(root: ShadowRoot, game: ParlourElement): void {
  if (root.activeElement?.matches('.back')) focusBoard(game.shadowRoot!);
}

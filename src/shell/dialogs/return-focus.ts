import { focusBoard } from '../view/focus.js';

/** Long enough for a browser to report two changes of focus, and shorter than a player's next key. */
const STOPOVER_MS = 120;

/**
 * Orca misses the first change of focus after a dialog has gone: it stays silent, and keeps the
 * arrows for itself. So the focus goes back by way of the frame, or of the dialog below.
 * A key ends that stopover at once, and so does the function that this gives.
 */
export function returnFocusWithStopover(root: ShadowRoot): (() => void) | undefined {
  const target = root.activeElement as HTMLElement | null;
  const stop = target?.closest<HTMLElement>('dialog, .frame');
  if (!target || !stop || stop === target) return undefined;
  // The board's cursor may move meanwhile, as to the cell of a hint.
  const isCursor = target.matches('.board [data-focus]');
  const arrive = (): void => {
    clearTimeout(timer);
    stop.removeEventListener('keydown', arrive, true);
    stop.style.outline = '';
    if (root.activeElement === stop && (!isCursor || target.matches('[data-focus]')))
      target.focus({ preventScroll: true });
    if (root.activeElement === stop) focusBoard(root);
  };
  const timer = setTimeout(arrive, STOPOVER_MS);
  stop.addEventListener('keydown', arrive, true);
  stop.style.outline = 'none';
  stop.focus({ preventScroll: true });
  return arrive;
}

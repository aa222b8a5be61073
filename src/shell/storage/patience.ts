import { storageEvents } from './events.js';

/** With drawing, this keeps a page whose database never answers playable within a second. */
const PATIENCE_MS = 800;
const STEP_MS = 100;

/**
 * Gives whether `work` on the disk succeeds before the disk has been silent for too long. The time
 * is counted in steps, so that a page which is busy with something else does not use it up, and
 * starts again with each answer, so that a queue of other games does not either.
 */
export function isPrompt(work: Promise<unknown>, patience = PATIENCE_MS): Promise<boolean> {
  return new Promise((resolve) => {
    let steps = 0;
    const startAgain = (): number => (steps = 0);
    const settle = (answer: boolean): void => {
      clearTimeout(timer);
      storageEvents.removeEventListener('answered', startAgain);
      resolve(answer);
    };
    const wait = (): void => {
      if (++steps * STEP_MS >= patience) settle(false);
      else timer = setTimeout(wait, STEP_MS);
    };
    let timer = setTimeout(wait, STEP_MS);
    storageEvents.addEventListener('answered', startAgain);
    work.then(
      () => settle(true),
      () => settle(false),
    );
  });
}

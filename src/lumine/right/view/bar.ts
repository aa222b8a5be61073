import { TICK_MS } from '../../../core/rules.js';
import { PASS_TICKS } from '../../rules/right/sweeper.js';

const PASS_MS = PASS_TICKS * TICK_MS;
const TOLERANCE_MS = 60;

/** The bar glides by a CSS animation, which this keeps in step. Without motion it moves row by row. */
export function placeBar(bar: HTMLElement, ticks: number, isRunning: boolean): void {
  const time = ticks * TICK_MS;
  const [glide] = bar.getAnimations();
  if (!glide)
    return bar.style.setProperty('translate', `0 ${(100 * (time % PASS_MS)) / PASS_MS - 100}%`);
  if (!isRunning) glide.pause();
  else if (glide.playState === 'paused') glide.play();
  if (Math.abs(Number(glide.currentTime) - time) > TOLERANCE_MS) glide.currentTime = time;
}

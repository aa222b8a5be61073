import { isIntegerIn } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';

export const TICKS_PER_SECOND = 60;
const LONGEST_TICK = 1e9;

export function checkTickCount(count: unknown): void {
  if (!isIntegerIn(count, 1, LONGEST_TICK)) refuseMove(`A tick counts from 1 to ${LONGEST_TICK}.`);
}

import { isIntegerIn } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';

const LONGEST_TICK = 1e9;

export function checkTickCount(count: unknown): void {
  if (!isIntegerIn(count, 1, LONGEST_TICK)) refuseMove(`A tick counts from 1 to ${LONGEST_TICK}.`);
}

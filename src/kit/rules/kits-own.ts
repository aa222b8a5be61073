// The two moves that the kit plays for an author: the passing of time, and the taking of help.
import { isIntegerIn } from '../../core/checks.js';
import { refuseMove } from '../../core/errors.js';
import { isTick, type AnyMove } from '../../core/rules.js';
import type { GameClock } from '../../core/seating.js';

export const HINT = { type: 'hint' };
const LONGEST_TICK = 1e8;

interface Switches {
  clock?: boolean;
  hints?: boolean;
}

export interface Clocked {
  seconds: number;
}

export function isKitsOwn({ hints }: Switches, move: AnyMove): boolean {
  return isTick(move) || (!!hints && move.type === HINT.type);
}

export function playKitsOwn({ clock }: Switches, state: object, move: AnyMove): object {
  if (!isTick(move)) return { ...state, helped: true };
  if (!clock) refuseMove('This game has no ticks.');
  if (!isIntegerIn(move.count, 1, LONGEST_TICK)) refuseMove('A tick counts whole seconds, from 1.');
  return { ...state, seconds: (state as Clocked).seconds + move.count };
}

export function isHelped({ hints }: Switches, state: unknown): boolean {
  return !!hints && !!(state as { helped?: boolean }).helped;
}

/** For a contest. Rules that end a game by its seconds are asked at the next move. */
export const SERVERS_CLOCK: GameClock = {
  ticksPerSecond: 1,
  ticksIn: (state) => (state as Clocked).seconds,
  ticksToChange: () => undefined,
  withTicks: (view, seconds) => ({ ...(view as object), seconds }),
};

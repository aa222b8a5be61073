import type { AnyMove } from '../../core/rules.js';
import type { RoomChoices, Seating } from '../../core/seating.js';
import type { AnyRules } from './define-rules.js';
import { SERVERS_CLOCK } from './kits-own.js';
import { kitSeating } from './seating.js';

const AUTOMATIC_DELAY_MS = 600;

export interface Contested {
  rules: AnyRules;
  automatic?(state: unknown): AnyMove | undefined;
}

/** What comes by itself in a game of one is the server's to play, so that the entrant cannot choose it. */
export function contestSeating({ rules, automatic }: Contested, choices: RoomChoices): Seating {
  const seating = { ...kitSeating(rules, choices), clock: rules.clock ? SERVERS_CLOCK : undefined };
  if (!automatic || rules.seats?.count) return seating;
  return {
    ...seating,
    rules: { ...seating.rules, canUndo: undefined },
    toMove: (state) => (automatic(state) ? [] : [0]),
    automatic: (state) => ({ move: automatic(state)!, delay: AUTOMATIC_DELAY_MS }),
  };
}

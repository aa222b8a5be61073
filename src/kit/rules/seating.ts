import { canonical } from '../../core/canonical.js';
import { refuseMove } from '../../core/errors.js';
import type { AnyMove } from '../../core/rules.js';
import type { RoomChoices, Seating } from '../../core/seating.js';
import { defineRules, type AnyRules } from './define-rules.js';
import { isKitsOwn } from './kits-own.js';

const AUTOMATIC_DELAY_MS = 900;

/** For an author's rules that have `seats`. `choices` are the definition's `options`. */
export function kitSeating(given: AnyRules, choices: RoomChoices = {}): Seating {
  const rules = defineRules(given);
  const seats = rules.seats ?? {};
  const movesOf = (state: unknown, seat: number): AnyMove[] =>
    seats.moves?.(state, seat) ?? rules.legalMoves(state);
  return {
    rules,
    choices,
    range(options) {
      const count = seats.count?.(rules.start(options, '')) ?? 1;
      return [count, count];
    },
    config: (options) => options,
    toMove: (state) => seats.toMove?.(state) ?? [0],
    movesOf,
    admit(state, move, seat) {
      if (isKitsOwn(rules, move)) refuseMove(`A server takes no move of type ${move.type}.`);
      // Such rules list only some of their moves, and refuse a bad one themselves.
      if (rules.checksMoves && !seats.moves) return move;
      return (
        movesOf(state, seat).find((legal) => canonical(legal) === canonical(move)) ??
        refuseMove('Your seat has no such move now.')
      );
    },
    view: (state, seat) => (seats.view ? seats.view(state, seat) : state),
    viewOfMove: (move) => (seats.secret?.includes(move.type) ? { type: move.type } : move),
    foresee: (view, move) =>
      !seats.view || seats.open?.includes(move.type) ? rules.play(view, move) : undefined,
    automatic(state) {
      const [move] = rules.legalMoves(state);
      return move && { move, delay: AUTOMATIC_DELAY_MS };
    },
    scoreOf: (state, seat) =>
      seats.score?.(state, seat) ?? Number(rules.outcome(state) === (seat ? 'lost' : 'won')),
  };
}

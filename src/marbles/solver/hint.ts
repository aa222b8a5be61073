import { leftOver } from '../rules/scoring.js';
import type { MarblesState, Push } from '../rules/types.js';
import { searchUntil, type MarblesProgress, type MarblesSolution } from './solve.js';

/** For the position on the board: in all, and to improve a solution once there is one. */
const PRESENT_SECONDS = 8;
const IMPROVING_STEPS = 1_500_000;
/** For each earlier position. */
const PAST_SECONDS = 3;

/**
 * `plan` solves the level after `undo` moves are taken back. Without a plan, `dead` says that no
 * amount of undo helps, `lost` only that the present position is hopeless.
 */
export type Advice =
  { kind: 'plan'; undo: number; plan: Push[] } | { kind: 'dead' | 'lost' | 'unknown' };

export function movesLeft(state: MarblesState): number {
  return state.timed ? Infinity : leftOver(state);
}

function solve(
  state: MarblesState,
  seconds: number,
): Generator<MarblesProgress, MarblesSolution, void> {
  const isGood = ({ moves, steps }: MarblesProgress): boolean => !!moves && steps > IMPROVING_STEPS;
  return searchUntil(isGood, state, { seconds, maxMoves: movesLeft(state) });
}

/** `states` has the present position, then each one that undo leads to. */
export function* job(states: MarblesState[]): Generator<MarblesProgress, Advice, void> {
  const present = yield* solve(states[0], PRESENT_SECONDS);
  if (present.solution) return { kind: 'plan', undo: 0, plan: present.solution };
  if (!present.impossible) return { kind: 'unknown' };
  let advice: Advice = { kind: 'dead' };
  // What can be solved could be solved a move earlier too, so halving finds the latest such position.
  for (let hopeless = 0, solvable = states.length; solvable - hopeless > 1;) {
    const undo = (hopeless + solvable) >> 1;
    const { solution, impossible } = yield* solve(states[undo], PAST_SECONDS);
    if (solution) [solvable, advice] = [undo, { kind: 'plan', undo, plan: solution }];
    else hopeless = undo;
    if (!solution && advice.kind !== 'plan') advice = { kind: impossible ? 'dead' : 'lost' };
  }
  return advice;
}

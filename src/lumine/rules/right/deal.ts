import { range } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import { MINE, neighboursIn } from './grid.js';
import { findPuzzle } from './puzzle.js';
import { Survey } from './survey.js';
import type { LumineRightState, Size } from './types.js';

/** The bound on the work, in walks through the board and in mines moved, whatever the machine. */
const MOST_STEPS = 3000;

/** Moves one mine to or from the edge of what is known, where the survey is stuck. */
function nudge(survey: Survey, around: number[][], free: number[], random: Random): void {
  const { known, mined } = survey;
  const pick = (...tests: ((cell: number) => unknown)[]): number => {
    const cells = free.filter(tests.find((test) => free.some(test))!);
    return cells[random.below(cells.length)];
  };
  const isEdge = (cell: number): boolean =>
    !known[cell] && around[cell].some((other) => survey.isNumber(other));
  const isWall = (cell: number): boolean => !!known[cell] && around[cell].some((at) => !known[at]);
  const first = pick(isEdge, isWall);
  const differs = (cell: number): boolean => mined[cell] !== mined[first];
  const second = pick((cell) => differs(cell) && !known[cell] && !isEdge(cell), differs);
  survey.toggle(first);
  survey.toggle(second);
}

/** Moves mines until one walk from the first click needs no nudge. Gives whether it got there. */
function makeFair(
  size: Size,
  mined: Uint8Array,
  start: number,
  free: number[],
  random: Random,
): boolean {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const survey = new Survey(size, mined);
    survey.learn(start);
    if (survey.deduce()) return true;
    do nudge(survey, neighboursIn(size), free, random);
    while (++steps < MOST_STEPS && !survey.deduce());
  }
  return false;
}

function scatter(state: LumineRightState, start: number): { mined: Uint8Array; fair: boolean } {
  const around = neighboursIn(state);
  const random = new Random(state.random);
  const free = range(around.length).filter(
    (cell) => cell !== start && !around[start].includes(cell),
  );
  const scattered = new Uint8Array(around.length);
  for (const cell of random.shuffled(free).slice(0, state.mines)) scattered[cell] = 1;
  const arranged = scattered.slice();
  const fair = state.layout !== 'random' && makeFair(state, arranged, start, free, random);
  return { mined: fair ? arranged : scattered, fair };
}

/** Lays the mines, away from the first click and its neighbours. Each layout falls back on the next plainer one. */
export function deal(
  state: LumineRightState,
  start: number,
): Pick<LumineRightState, 'field' | 'fair' | 'plain'> {
  const puzzle = state.layout === 'puzzle' && findPuzzle(state, start, new Random(state.random));
  const { mined, fair } = puzzle ? { mined: puzzle, fair: true } : scatter(state, start);
  const field = neighboursIn(state).map((cells, cell) =>
    mined[cell] ? MINE : cells.reduce((count, other) => count + mined[other], 0),
  );
  return { field, fair, ...(state.layout === 'puzzle' && !puzzle && { plain: true }) };
}

import { range } from '../../core/lists.js';
import { neighboursIn, OPEN, SWEPT } from '../rules/right/grid.js';
import type { LumineRightState } from '../rules/right/types.js';
import { canBeMine, type Budget, type Clue } from './satisfy.js';

export interface Hint {
  cell: number;
  /** The uncovered numbers that prove it safe, together with the swept mines. */
  numbers: number[];
  /** Whether the proof needs the count of mines too. */
  usesCounter: boolean;
}

const STEPS_PER_ROUND = 150_000;
const STEPS_PER_CELL = 10_000;
const STEPS_PER_PAIR = 500;
/** Of so many safe cells, the one with the shortest proof is named. */
const CANDIDATES = 12;
/** How far a proof may reach, in numbers that overlap. Short proofs are sought first. */
const DEPTHS = [2, 4, Infinity];

function cluesOf(state: LumineRightState): Clue[] {
  const { covers, field } = state;
  const clue = (source: number, cells: number[], mines: number): Clue => ({
    source,
    cells: cells.filter((cell) => covers[cell] < SWEPT),
    mines: mines - cells.filter((cell) => covers[cell] === SWEPT).length,
  });
  const numbers = neighboursIn(state).flatMap((cells, cell) =>
    covers[cell] === OPEN ? clue(cell, cells, field[cell]) : [],
  );
  return [
    clue(-1, range(covers.length), state.mines),
    ...numbers.filter(({ cells }) => cells.length),
  ];
}

/** The clues within `depth` overlaps of a cell, nearest first. */
function cluesNear(cell: number, touching: Map<number, Clue[]>, depth: number): Clue[] {
  const distances = new Map(touching.get(cell)?.map((clue) => [clue, 1]));
  for (const [clue, distance] of distances) {
    if (distance === depth) break;
    for (const other of clue.cells.flatMap((shared) => touching.get(shared)!)) {
      if (!distances.has(other)) distances.set(other, distance + 1);
    }
  }
  return [...distances.keys()];
}

/** Takes two clues if they will do. Then drops each that the proof can do without, the farthest first. */
function hintFrom(cell: number, clues: Clue[]): Hint {
  const budget = { steps: STEPS_PER_ROUND };
  const pairs = clues
    .filter(({ cells, source }) => source >= 0 && cells.includes(cell))
    .flatMap((near) => clues.map((other) => [...new Set([near, other])]));
  const enough = pairs.find((pair) => !canBeMine(cell, pair, { steps: STEPS_PER_PAIR })) ?? clues;
  const proof = enough.reduceRight((kept, clue) => {
    const fewer = kept.filter((other) => other !== clue);
    return canBeMine(cell, fewer, budget) ? kept : fewer;
  }, enough);
  const sources = proof.map(({ source }) => source).sort((first, second) => first - second);
  return { cell, numbers: sources.filter((source) => source >= 0), usesCounter: sources[0] < 0 };
}

/**
 * A covered cell that is safe by what is visible, without trusting a flag. Gives `none` if there
 * is no such cell, and `unsure` if the search ran out of steps.
 */
export function findHint(state: LumineRightState): Hint | 'none' | 'unsure' {
  const [counter, ...numbers] = cluesOf(state);
  const touching = new Map<number, Clue[]>();
  for (const clue of numbers) {
    for (const cell of clue.cells) touching.set(cell, [...(touching.get(cell) ?? []), clue]);
  }
  // No number tells the inner cells apart, so one stands for all.
  const inner = counter.cells.filter((cell) => !touching.has(cell)).slice(0, 1);
  const rounds = [
    ...DEPTHS.map((depth) => (cell: number) => cluesNear(cell, touching, depth)),
    (cell: number) => [...new Set([...cluesNear(cell, touching, Infinity), ...numbers, counter])],
  ];
  let isSure = true;
  for (const cluesFor of rounds) {
    let steps = STEPS_PER_ROUND;
    const hints: Hint[] = [];
    isSure = true;
    for (const cell of [...touching.keys(), ...inner]) {
      const clues = cluesFor(cell);
      const budget: Budget = { steps: Math.min(steps, STEPS_PER_CELL) };
      steps -= budget.steps;
      if (!canBeMine(cell, clues, budget)) hints.push(hintFrom(cell, clues));
      if (hints.length === CANDIDATES || hints.at(-1)?.numbers.length === 1) break;
      steps += budget.steps;
      isSure &&= budget.steps >= 0;
    }
    if (hints.length)
      return hints.sort((first, second) => first.numbers.length - second.numbers.length)[0];
  }
  return isSure ? 'none' : 'unsure';
}

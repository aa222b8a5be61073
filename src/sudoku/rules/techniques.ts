// What a person can see without guessing, beyond singles. Each finder gives steps that strike a candidate out.
import {
  BOXES,
  columnOf,
  COLUMNS,
  HOUSES,
  PEERS,
  rowOf,
  ROWS,
  sees,
  SIZES,
  type House,
} from './geometry.js';

export type Technique =
  | 'hiddenSingle'
  | 'nakedSingle'
  | 'lockedDigit'
  | 'nakedPair'
  | 'hiddenPair'
  | 'nakedTriple'
  | 'xWing'
  | 'skyscraper'
  | 'xyWing';

export interface Step {
  technique: Technique;
  /** The cells that make the pattern. */
  cells: number[];
  /** The digits that it is about, as a mask. */
  digits: number;
  house?: House;
  /** These cells lose these digits. */
  targets: number[];
  struck: number;
}

type Candidates = readonly number[];
type Pattern = Omit<Step, 'targets' | 'struck'>;
type Finder = (candidates: Candidates) => Generator<Step>;

function unionOf(candidates: Candidates, cells: number[]): number {
  let union = 0;
  for (const cell of cells) union |= candidates[cell];
  return union;
}

/** The step, unless it would strike nothing out. */
function striking(
  candidates: Candidates,
  pattern: Pattern,
  cells: number[],
  struck = pattern.digits,
): Step[] {
  const targets = cells.filter((cell) => candidates[cell] & struck);
  return targets.length ? [Object.assign(pattern, { targets, struck })] : [];
}

const without = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));
const seenByBoth = (one: number, other: number): number[] =>
  PEERS[one].filter((cell) => sees(cell, other));

/** The digits that have exactly two places in a house. */
function twinsIn(candidates: Candidates, { cells }: House): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (const cell of cells) {
    thrice |= twice & candidates[cell];
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  return twice & ~thrice;
}

/** Where a box and a line cross, seen from either: `house` has `shared` and `own`, and the other `shared` and `beyond`. */
const CROSSINGS = BOXES.flatMap((box) =>
  [...ROWS, ...COLUMNS].flatMap((line) => {
    const shared = box.cells.filter((cell) => line.cells.includes(cell));
    const [inBox, inLine] = [without(box.cells, shared), without(line.cells, shared)];
    if (!shared.length) return [];
    return [
      { house: box, shared, own: inBox, beyond: inLine },
      { house: line, shared, own: inLine, beyond: inBox },
    ];
  }),
);

function* lockedDigits(candidates: Candidates): Generator<Step> {
  for (const { house, shared, own, beyond } of CROSSINGS) {
    const here = unionOf(candidates, shared);
    const locked = here && here & ~unionOf(candidates, own) & unionOf(candidates, beyond);
    if (!locked) continue;
    const digits = locked & -locked;
    const cells = shared.filter((cell) => candidates[cell] & digits);
    yield* striking(candidates, { technique: 'lockedDigit', cells, digits, house }, beyond);
  }
}

/** The groups of so many cells in a house that have no more candidates than that between them. */
function closedGroups(candidates: Candidates, house: number[], size: number): number[][] {
  const groups: number[][] = [];
  const extend = (cells: number[], union: number, from: number): void => {
    if (cells.length === size) return void groups.push(cells);
    for (let index = from; index < 9; index++) {
      const own = candidates[house[index]];
      if (own && SIZES[union | own] <= size)
        extend([...cells, house[index]], union | own, index + 1);
    }
  };
  extend([], 0, 0);
  return groups;
}

function nakedGroups(technique: Technique, size: number): Finder {
  return function* (candidates) {
    for (const house of HOUSES) {
      if (SIZES[unionOf(candidates, house.cells)] < size + 2) continue;
      for (const cells of closedGroups(candidates, house.cells, size)) {
        const [digits, others] = [unionOf(candidates, cells), without(house.cells, cells)];
        if (unionOf(candidates, others) & digits)
          yield* striking(candidates, { technique, cells, digits, house }, others);
      }
    }
  };
}

function* hiddenPairs(candidates: Candidates): Generator<Step> {
  for (const house of HOUSES) {
    const twins = twinsIn(candidates, house);
    for (let first = 0; SIZES[twins] > 1 && first < 8; first++) {
      for (let second = first + 1; second < 9; second++) {
        const [one, other] = [house.cells[first], house.cells[second]];
        const digits = candidates[one] & candidates[other] & twins;
        const struck = (candidates[one] | candidates[other]) & ~digits;
        if (SIZES[digits] !== 2 || !struck) continue;
        yield* striking(
          candidates,
          { technique: 'hiddenPair', cells: [one, other], digits, house },
          [one, other],
          struck,
        );
      }
    }
  }
}

/** In each of two parallel lines a digit has two places. `across` are the lines that cross them. */
function wingOrSkyscraper(
  candidates: Candidates,
  digits: number,
  cells: number[],
  across: House[],
): Step[] {
  const lineOf = across === COLUMNS ? columnOf : rowOf;
  const isLevel = (cell: number): boolean =>
    cells.some((other) => other !== cell && lineOf(other) === lineOf(cell));
  const roofs = cells.filter((cell) => !isLevel(cell));
  if (roofs.length === 4) return [];
  if (!roofs.length) {
    const crossing = [...across[lineOf(cells[0])].cells, ...across[lineOf(cells[1])].cells];
    return striking(candidates, { technique: 'xWing', cells, digits }, without(crossing, cells));
  }
  const pattern: Pattern = {
    technique: 'skyscraper',
    cells: [...roofs, ...without(cells, roofs)],
    digits,
  };
  return striking(candidates, pattern, without(seenByBoth(roofs[0], roofs[1]), cells));
}

function twinLines(lines: House[], across: House[]): Finder {
  return function* (candidates) {
    const twins = lines.map((line) => twinsIn(candidates, line));
    for (let first = 0; first < 8; first++) {
      for (let second = first + 1; second < 9; second++) {
        for (let common = twins[first] & twins[second]; common; common &= common - 1) {
          const digits = common & -common;
          const cells = [...lines[first].cells, ...lines[second].cells].filter(
            (cell) => candidates[cell] & digits,
          );
          yield* wingOrSkyscraper(candidates, digits, cells, across);
        }
      }
    }
  };
}

/** Whichever digit the pivot gets, one of its two wings gets the third. */
function* xyWings(candidates: Candidates): Generator<Step> {
  for (let pivot = 0; pivot < 81; pivot++) {
    const own = candidates[pivot];
    if (SIZES[own] !== 2) continue;
    const wings = PEERS[pivot].filter(
      (cell) => SIZES[candidates[cell]] === 2 && SIZES[candidates[cell] & own] === 1,
    );
    for (const one of wings) {
      for (const other of wings) {
        if (one > other || (candidates[one] ^ candidates[other]) !== own) continue;
        const pattern: Pattern = {
          technique: 'xyWing',
          cells: [one, other, pivot],
          digits: candidates[one] & candidates[other],
        };
        yield* striking(candidates, pattern, seenByBoth(one, other));
      }
    }
  }
}

/** From the plainest on, each with the level of the puzzles that need it. Level 0 needs only hidden singles. */
export const FINDERS: [level: number, find: Finder][] = [
  [1, lockedDigits],
  [2, nakedGroups('nakedPair', 2)],
  [2, hiddenPairs],
  [2, nakedGroups('nakedTriple', 3)],
  [3, twinLines(ROWS, COLUMNS)],
  [3, twinLines(COLUMNS, ROWS)],
  [3, xyWings],
];

/** The plainest step there is. */
export function firstStep(candidates: Candidates): [level: number, step: Step] | undefined {
  for (const [level, find] of FINDERS) {
    for (const step of find(candidates)) return [level, step];
  }
  return undefined;
}

export function strikeOut(candidates: number[], { targets, struck }: Step): void {
  for (const cell of targets) candidates[cell] &= ~struck;
}

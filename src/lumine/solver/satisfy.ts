/** So many of these cells are mines. `source` is the number that says so, or -1 for the counter. */
export interface Clue {
  source: number;
  cells: number[];
  mines: number;
}

/** The steps that a search may still take. */
export interface Budget {
  steps: number;
}

/** Whether `suspect` can be a mine under these clues. When the budget runs out, it can. */
export function canBeMine(suspect: number, clues: Clue[], budget: Budget): boolean {
  const open = clues.map(({ cells }) => cells.length);
  const needed = clues.map(({ mines }) => mines);
  const cluesOf = new Map<number, number[]>([[suspect, []]]);
  for (const [index, { cells }] of clues.entries()) {
    for (const cell of cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), index]);
  }
  const undecided = new Set(cluesOf.keys());

  const count = (cell: number, mine: number, sign: number): void => {
    for (const index of cluesOf.get(cell)!) {
      open[index] -= sign;
      needed[index] -= sign * mine;
    }
  };
  const assume = (cell: number, mine: number): boolean => {
    undecided.delete(cell);
    count(cell, mine, 1);
    const holds = (index: number): boolean => needed[index] >= 0 && needed[index] <= open[index];
    const isPossible = cluesOf.get(cell)!.every(holds) && search();
    count(cell, mine, -1);
    undecided.add(cell);
    return isPossible;
  };
  // Forced cells come first, then those of the first open clue: clues are sorted from the suspect out.
  const search = (): boolean => {
    if (--budget.steps < 0) return true;
    const forced = open.findIndex((left, at) => left && (!needed[at] || needed[at] === left));
    const clue = clues[forced < 0 ? open.findIndex(Boolean) : forced];
    const cell = clue?.cells.find((candidate) => undecided.has(candidate));
    return cell === undefined || assume(cell, 0) || assume(cell, 1);
  };
  return assume(suspect, 1);
}

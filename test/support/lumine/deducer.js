// A minesweeper player that shares no code with the generator. It sees a cell only by opening it.

export function cellsAround({ columns, rows }, cell) {
  const [x, y] = [cell % columns, Math.floor(cell / columns)];
  const found = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(rows - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(columns - 1, x + 1); column++) {
      if (row !== y || column !== x) found.push(row * columns + column);
    }
  }
  return found;
}

/** Whether the board can be finished from `first` with no guess. Throws if it opens a mine. */
export function finishesByLogic(board, first) {
  const [seen, mines] = [new Set(), new Set()];
  const isUnknown = (cell) => !seen.has(cell) && !mines.has(cell);
  let facts = [];
  const open = (cell) => {
    if (seen.has(cell)) return;
    if (board.field[cell] < 0) throw new Error(`Cell ${cell} was deduced safe, but is a mine.`);
    seen.add(cell);
    facts.push({ cells: cellsAround(board, cell), count: board.field[cell] });
  };
  const reduce = ({ cells, count }) => ({
    cells: cells.filter(isUnknown),
    count: count - cells.filter((cell) => mines.has(cell)).length,
  });
  const settle = (cells, least, most) => {
    if (most === 0) cells.forEach(open);
    else if (least === cells.length) cells.forEach((cell) => mines.add(cell));
  };
  // The mines that two facts share lie between bounds, and so do those of the first alone.
  const cross = (one, other) => {
    const shared = one.cells.filter((cell) => other.cells.includes(cell)).length;
    if (!shared) return;
    const least = Math.max(0, other.count - (other.cells.length - shared));
    const most = Math.min(shared, other.count);
    settle(
      one.cells.filter((cell) => !other.cells.includes(cell)),
      one.count - most,
      one.count - least,
    );
  };
  const stages = [
    (known) => known.forEach(({ cells, count }) => settle(cells, count, count)),
    (known) => known.forEach((one) => known.forEach((other) => cross(one, other))),
    () => settle([...board.field.keys()].filter(isUnknown), undefined, board.mines - mines.size),
  ];
  const progresses = (stage) => {
    const before = seen.size + mines.size;
    facts = facts.map(reduce).filter(({ cells }) => cells.length);
    stage([...facts]);
    return seen.size + mines.size > before;
  };
  open(first);
  while (stages.some(progresses));
  return seen.size === board.field.length - board.mines;
}

/**
 * Waits for the sweeper, and opens what `choose` names whenever that is stuck. Gives the last state,
 * and for each click the part of the safe cells that was open before it.
 */
export function playWithSweeper(rules, start, choose) {
  const wait = (state) =>
    state.outcome === 'playing' ? rules.play(state, { type: 'tick', count: 1e6 }) : state;
  const clicks = [];
  let state = wait(start);
  while (state.outcome === 'playing') {
    const { columns, covers, mines } = state;
    const cell = choose(state);
    clicks.push(covers.filter((cover) => cover === 3).length / (covers.length - mines));
    state = wait(
      rules.play(state, { type: 'uncover', x: cell % columns, y: Math.floor(cell / columns) }),
    );
  }
  return { state, clicks };
}

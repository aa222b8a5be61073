import { FAR } from './distances.js';
import { NONE, type Maze } from './maze.js';
import { Mover } from './mover.js';

/** Where the figure may lie: the target cells of each group, sorted. */
export type Place = number[][];

/** How many states before a finished figure are looked at to see whether it can be built at all. */
const DEAD_END_STATES = 40;

/** The places whose every cell some marble of the right kind may reach. */
export function placesOf(maze: Maze, distances: Uint16Array): Place[] {
  const { cells, groups, start } = maze;
  const [anchor] = groups[0].targets;
  const isReached = (target: number, index: number): boolean =>
    target !== NONE &&
    start
      .subarray(groups[index].first, groups[index].first + groups[index].size)
      .some((from) => distances[from * cells.length + target] < FAR);
  return cells
    .map((cell) =>
      groups.map(({ targets }) =>
        targets.map(({ x, y }) =>
          maze.cellAt({ x: x - anchor.x + cell.x, y: y - anchor.y + cell.y }),
        ),
      ),
    )
    .filter((place) =>
      place.every((targets, index) => targets.every((target) => isReached(target, index))),
    );
}

/** Whether a place fixes the whole state, so that a search can start from it and go backwards. */
export function isReversible({ walls, groups }: Maze): boolean {
  return !walls.length && groups.every(({ size, targets }) => size === targets.length);
}

export function stateOf(maze: Maze, place: Place): Int32Array {
  const state = new Uint8Array(maze.words * 4);
  state.set(place.flat());
  return new Int32Array(state.buffer);
}

/** Drops the places of a reversible maze where nothing could have stopped the marbles. */
export function buildablePlaces(maze: Maze, places: Place[]): Place[] {
  const mover = new Mover(maze);
  const start = mover.stateWords.join();
  return places.filter((place) => {
    const goal = stateOf(maze, place);
    const states = new Map([[goal.join(), goal]]);
    for (const state of states.values()) {
      if (states.size > DEAD_END_STATES) return true;
      mover.stateWords.set(state);
      for (let move = mover.list(true) - 1; move >= 0; move--) {
        mover.apply(move);
        states.set(mover.childWords.join(), mover.childWords.slice());
      }
    }
    return states.has(start);
  });
}

import { DIRECTIONS, STEPS } from '../../core/directions.js';
import { admits, mayLeave, twinOf } from '../rules/slide.js';
import { cellsMatching, hitsLeft, kindOf, marblesOf, pointing, tileAt } from '../rules/tiles.js';
import type { Board, Cell, Marble } from '../rules/types.js';

export const NONE = -1;

/** A board and the figure to build on it. A state of the game is one. */
export interface Position extends Board {
  figure: string[];
}

/** Marbles that are interchangeable, and the bytes of a packed state that hold their cells. */
export interface Group {
  first: number;
  size: number;
  /** Their places in the figure. */
  targets: Cell[];
}

/**
 * A level as tables. Cells are numbered, and a heading is `cell * 4 + direction`. A packed state has
 * a byte for each marble's cell, sorted within its group, then one for each crumbling wall's hits.
 */
export class Maze {
  readonly cells: Cell[];
  /** By heading: the cell that a marble may enter next, and the one from which it may have come. */
  readonly ahead: Int16Array;
  readonly behind: Int16Array;
  /** By heading: whether a push may start so. */
  readonly pushable: Uint8Array;
  /** By cell: an arrow's direction, a teleport's twin, and a crumbling wall's byte in a state. */
  readonly turns: Int16Array;
  readonly twins: Int16Array;
  readonly wallBytes: Int16Array;
  readonly walls: number[];
  readonly groups: Group[] = [];
  /** By byte of a state: the index of that marble's group. */
  readonly groupOf: number[] = [];
  readonly marbleCount: number;
  /** The length of a state, in words of four bytes. */
  readonly words: number;
  readonly start: Uint8Array;
  readonly #numbers = new Map<string, number>();

  constructor({ tiles, marbles, figure }: Position) {
    this.cells = cellsMatching(tiles, /[^abc.]/);
    this.cells.forEach(({ x, y }, cell) => this.#numbers.set(`${x},${y}`, cell));
    const letters = this.cells.map((cell) => tileAt(tiles, cell));
    const kinds = letters.map(kindOf);
    this.marbleCount = marbles.length;
    this.walls = [...kinds.keys()].filter((cell) => kinds[cell] === 'crumbling');
    this.wallBytes = Int16Array.from(kinds, (kind, cell) =>
      kind === 'crumbling' ? marbles.length + this.walls.indexOf(cell) : NONE,
    );
    this.turns = Int16Array.from(kinds, (kind, cell) =>
      kind === 'arrow' ? DIRECTIONS.indexOf(pointing(letters[cell])) : NONE,
    );
    this.twins = Int16Array.from(kinds, (kind, cell) =>
      kind === 'teleport' ? this.cellAt(twinOf(tiles, this.cells[cell])) : NONE,
    );
    this.ahead = new Int16Array(letters.length * 4).fill(NONE);
    this.behind = this.ahead.slice();
    this.pushable = new Uint8Array(letters.length * 4);
    this.#link(letters);
    this.words = Math.ceil((marbles.length + this.walls.length) / 4);
    this.start = new Uint8Array(this.words * 4);
    this.start.set([
      ...this.#group(marbles, marblesOf(figure)),
      ...this.walls.map((cell) => hitsLeft(letters[cell])),
    ]);
  }

  cellAt({ x, y }: Cell): number {
    return this.#numbers.get(`${x},${y}`) ?? NONE;
  }

  #link(letters: string[]): void {
    this.cells.forEach(({ x, y }, cell) =>
      DIRECTIONS.forEach((name, direction) => {
        this.pushable[cell * 4 + direction] = +mayLeave(letters[cell], name);
        const next = this.cellAt({ x: x + STEPS[name][0], y: y + STEPS[name][1] });
        if (next === NONE || !(this.wallBytes[next] !== NONE || admits(letters[next], name)))
          return;
        this.ahead[cell * 4 + direction] = next;
        this.behind[next * 4 + direction] = cell;
      }),
    );
  }

  /** Gives the marbles' cells in packed order. All kinds that the figure lacks make one group. */
  #group(marbles: Marble[], wanted: Marble[]): number[] {
    const kinds = new Set(wanted.map(({ kind }) => kind));
    return [...kinds, ''].flatMap((name) => {
      const members = marbles.filter(({ kind }) => (name ? kind === name : !kinds.has(kind)));
      if (!name && !members.length) return [];
      const first = this.groupOf.length;
      const targets = wanted.filter(({ kind }) => kind === name);
      this.groupOf.push(...members.map(() => this.groups.length));
      this.groups.push({ first, size: members.length, targets });
      return members.map((marble) => this.cellAt(marble)).sort((low, high) => low - high);
    });
  }
}

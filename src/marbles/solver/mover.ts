import { DIRECTIONS } from '../../core/directions.js';
import type { Push } from '../rules/types.js';
import { NONE, type Maze } from './maze.js';

/** Lists the pushes from a packed state, or those that lead to it, without allocating. */
export class Mover {
  readonly state: Uint8Array;
  readonly stateWords: Int32Array;
  /** What `apply` made. */
  readonly child: Uint8Array;
  readonly childWords: Int32Array;
  /** For each listed move: the marble's byte, its new cell, the push, and a hit wall's byte. */
  readonly marbles: Uint8Array;
  readonly #cells: Uint8Array;
  readonly #directions: Uint8Array;
  readonly #hits: Int16Array;
  readonly #maze: Maze;
  readonly #blocked: Uint8Array;
  #count = 0;

  constructor(maze: Maze) {
    const most = maze.marbleCount * maze.ahead.length;
    this.#maze = maze;
    this.state = maze.start.slice();
    this.stateWords = new Int32Array(this.state.buffer);
    this.child = maze.start.slice();
    this.childWords = new Int32Array(this.child.buffer);
    this.marbles = new Uint8Array(most);
    this.#cells = new Uint8Array(most);
    this.#directions = new Uint8Array(most);
    this.#hits = new Int16Array(most);
    this.#blocked = new Uint8Array(maze.cells.length);
  }

  /** Gives the number of moves. Going `backwards` needs a maze without crumbling walls. */
  list(backwards: boolean): number {
    const { marbleCount, walls } = this.#maze;
    const { state } = this;
    const blocked = this.#blocked;
    this.#count = 0;
    for (let wall = 0; wall < walls.length; wall++)
      blocked[walls[wall]] = state[marbleCount + wall];
    for (let marble = 0; marble < marbleCount; marble++) blocked[state[marble]] = 1;
    for (let marble = 0; marble < marbleCount; marble++) {
      blocked[state[marble]] = 0;
      for (let direction = 0; direction < 4; direction++) {
        if (backwards) this.#pull(marble, direction);
        else this.#push(marble, direction);
      }
      blocked[state[marble]] = 1;
    }
    for (let marble = 0; marble < marbleCount; marble++) blocked[state[marble]] = 0;
    return this.#count;
  }

  /** Puts the state after a listed move into `child`. */
  apply(move: number): void {
    const { groups, groupOf, words } = this.#maze;
    const { child, childWords, stateWords } = this;
    for (let word = 0; word < words; word++) childWords[word] = stateWords[word];
    const cell = this.#cells[move];
    let byte = this.marbles[move];
    const { first, size } = groups[groupOf[byte]];
    for (; byte > first && child[byte - 1] > cell; byte--) child[byte] = child[byte - 1];
    for (; byte < first + size - 1 && child[byte + 1] < cell; byte++) child[byte] = child[byte + 1];
    child[byte] = cell;
    if (this.#hits[move] !== NONE) child[this.#hits[move]]--;
  }

  /** The push that turns one state into the next. */
  pushBetween(before: Int32Array, after: Int32Array): Push {
    this.stateWords.set(before);
    const count = this.list(false);
    for (let move = 0; move < count; move++) {
      this.apply(move);
      if (!after.every((word, index) => word === this.childWords[index])) continue;
      const { x, y } = this.#maze.cells[this.state[this.marbles[move]]];
      return { type: 'push', x, y, direction: DIRECTIONS[this.#directions[move]] };
    }
    throw new Error('No push joins two states of a solution.');
  }

  #push(marble: number, push: number): void {
    const { ahead, pushable, turns, twins, wallBytes } = this.#maze;
    const blocked = this.#blocked;
    let cell = this.state[marble];
    let direction = push;
    if (!pushable[cell * 4 + push]) return;
    // Only a circle is longer than there are headings.
    for (let steps = 0; steps <= ahead.length; steps++) {
      const next = ahead[cell * 4 + direction];
      if (next === NONE || blocked[next]) {
        const wall = next === NONE ? NONE : wallBytes[next];
        if (steps) this.#add(marble, cell, push, wall !== NONE && this.state[wall] ? wall : NONE);
        return;
      }
      if (turns[next] !== NONE) direction = turns[next];
      cell = twins[next] !== NONE && !blocked[twins[next]] ? twins[next] : next;
    }
  }

  #pull(marble: number, direction: number): void {
    const cell = this.state[marble];
    const next = this.#maze.ahead[cell * 4 + direction];
    if (next === NONE || this.#blocked[next]) this.#retrace(marble, cell, direction);
  }

  /** Adds each start from which a marble comes to be on `cell`, heading in `direction`. */
  #retrace(marble: number, cell: number, direction: number): void {
    const { behind, pushable, turns, twins } = this.#maze;
    const blocked = this.#blocked;
    const isArrow = turns[cell] !== NONE;
    if (isArrow && turns[cell] !== direction) return;
    const entered = twins[cell] !== NONE && !blocked[twins[cell]] ? twins[cell] : cell;
    const last = isArrow ? 3 : direction;
    for (let earlier = isArrow ? 0 : direction; earlier <= last; earlier++) {
      const from = behind[entered * 4 + earlier];
      if (from === NONE || blocked[from]) continue;
      if (pushable[from * 4 + earlier]) this.#add(marble, from, earlier, NONE);
      this.#retrace(marble, from, earlier);
    }
  }

  #add(marble: number, cell: number, direction: number, hit: number): void {
    const move = this.#count++;
    this.marbles[move] = marble;
    this.#cells[move] = cell;
    this.#directions[move] = direction;
    this.#hits[move] = hit;
  }
}

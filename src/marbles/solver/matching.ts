const UNSEEN = 2 ** 29;

/** The Hungarian method: the least cost of giving each row a column of its own. */
export class Matching {
  /** To be filled before `leastCost`, at `row * columns + column`. */
  readonly costs: Int32Array;
  readonly #rows: number;
  readonly #columns: number;
  readonly #rowPrices: Int32Array;
  readonly #columnPrices: Int32Array;
  readonly #owners: Int32Array;
  readonly #slack: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #visited: Int32Array;

  constructor(rows: number, columns: number) {
    this.#rows = rows;
    this.#columns = columns;
    this.costs = new Int32Array(rows * columns);
    this.#rowPrices = new Int32Array(rows);
    // One more column holds the row that is being placed.
    this.#columnPrices = new Int32Array(columns + 1);
    this.#owners = new Int32Array(columns + 1);
    this.#slack = new Int32Array(columns + 1);
    this.#cameFrom = new Int32Array(columns + 1);
    this.#visited = new Int32Array(columns + 1);
  }

  leastCost(): number {
    for (let column = 0; column <= this.#columns; column++) {
      this.#columnPrices[column] = 0;
      this.#owners[column] = this.#visited[column] = -1;
    }
    for (let row = 0; row < this.#rows; row++) this.#place(row);
    return Math.abs(this.#columnPrices[this.#columns]);
  }

  #place(row: number): void {
    const spare = this.#columns;
    const owners = this.#owners;
    for (let column = 0; column < spare; column++) this.#slack[column] = UNSEEN;
    this.#rowPrices[row] = 0;
    owners[spare] = row;
    let column = spare;
    while (owners[column] >= 0) column = this.#extend(row, column);
    for (; column !== spare; column = this.#cameFrom[column]) {
      owners[column] = owners[this.#cameFrom[column]];
    }
  }

  /** Adds a column to the tree of `row`, adjusts the prices, and gives the nearest column outside. */
  #extend(row: number, added: number): number {
    const columns = this.#columns;
    const slack = this.#slack;
    const visited = this.#visited;
    const prices = this.#columnPrices;
    const owner = this.#owners[added];
    let least = UNSEEN;
    let nearest = 0;
    visited[added] = row;
    for (let column = 0; column < columns; column++) {
      if (visited[column] === row) continue;
      const cost = this.costs[owner * columns + column] - this.#rowPrices[owner] - prices[column];
      if (cost < slack[column]) {
        slack[column] = cost;
        this.#cameFrom[column] = added;
      }
      if (slack[column] < least) least = slack[(nearest = column)];
    }
    for (let column = 0; column <= columns; column++) {
      if (visited[column] === row) {
        this.#rowPrices[this.#owners[column]] += least;
        prices[column] -= least;
      } else {
        slack[column] -= least;
      }
    }
    return nearest;
  }
}

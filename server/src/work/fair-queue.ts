/** Items under paths, such as an address and a player. At each fork the branches take turns. */
export class FairQueue<Item> {
  size = 0;
  readonly #items: Item[] = [];
  readonly #branches = new Map<string, FairQueue<Item>>();

  push([name, ...rest]: string[], item: Item): void {
    this.size++;
    if (name === undefined) return void this.#items.push(item);
    if (!this.#branches.has(name)) this.#branches.set(name, new FairQueue());
    this.#branches.get(name)!.push(rest, item);
  }

  /** The queue must not be empty. */
  takeNext(): Item {
    this.size--;
    if (this.#items.length) return this.#items.shift()!;
    const [[name, branch]] = this.#branches;
    this.#branches.delete(name);
    if (branch.size > 1) this.#branches.set(name, branch);
    return branch.takeNext();
  }

  /** The newest item of whoever has the most. */
  takeSurplus(): Item {
    this.size--;
    if (this.#items.length) return this.#items.pop()!;
    const [name, branch] = [...this.#branches].reduce((longest, other) =>
      other[1].size >= longest[1].size ? other : longest,
    );
    if (branch.size === 1) this.#branches.delete(name);
    return branch.takeSurplus();
  }
}

import { LIMITS } from '../limits.js';

/** What a request takes before any of its body has come. */
const OWN_BYTES = 16_000;

/** The bytes of a body or an answer that is under way. */
export class Holding {
  readonly chunks: Buffer[] = [];
  bytes = 0;
  isEvicted = false;
  onEvicted?: () => void;
}

/** Bounds the memory of all that is under way. The largest gives way, so a small request always passes. */
export class Holdings {
  readonly #all = new Set<Holding>();
  #bytes = 0;

  open(): Holding {
    const holding = new Holding();
    this.#all.add(holding);
    this.#bytes += OWN_BYTES;
    return holding;
  }

  add(holding: Holding, chunk: Buffer): void {
    if (!this.#all.has(holding)) return;
    holding.chunks.push(chunk);
    holding.bytes += chunk.length;
    this.#bytes += chunk.length;
    while (this.#bytes > LIMITS.heldBytes) this.#evictLargest();
  }

  release(holding: Holding): void {
    if (this.#all.delete(holding)) this.#bytes -= OWN_BYTES + holding.bytes;
    holding.chunks.length = 0;
  }

  #evictLargest(): void {
    const largest = [...this.#all].reduce((one, other) => (other.bytes > one.bytes ? other : one));
    this.release(largest);
    largest.isEvicted = true;
    largest.onEvicted?.();
  }
}

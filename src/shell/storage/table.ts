/** The stored keys and values, as one transaction sees them. */
export interface Table {
  get(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

/** Runs `work` as one transaction, after all earlier ones. It may run twice, and may await nothing but its table. */
export type Backend = <Result>(work: (table: Table) => Promise<Result>) => Promise<Result>;

export function memoryBackend(): Backend {
  const values = new Map<string, unknown>();
  const table: Table = {
    get: async (key) => structuredClone(values.get(key)),
    keys: async (prefix) => [...values.keys()].filter((key) => key.startsWith(prefix)),
    put: (key, value) => values.set(key, structuredClone(value)),
    delete: (key) => values.delete(key),
  };
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = queue.then(() => work(table));
    queue = result.catch(() => undefined);
    return result;
  };
}

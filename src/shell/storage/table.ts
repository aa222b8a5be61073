/** The stored keys and values, as one transaction sees them. */
export interface Table {
  get(key: string): Promise<unknown>;
  entries(prefix: string): Promise<[string, unknown][]>;
  put(key: string, value: unknown): void;
  delete(key: string): void;
}

export interface Backend {
  /** Runs `work` as one transaction. It may run twice, and may await nothing but its table. */
  transact<Result>(work: (table: Table) => Promise<Result>): Promise<Result>;
}

export function memoryBackend(): Backend {
  const values = new Map<string, unknown>();
  const table: Table = {
    get: async (key) => structuredClone(values.get(key)),
    entries: async (prefix) =>
      structuredClone([...values].filter(([key]) => key.startsWith(prefix))),
    put: (key, value) => values.set(key, structuredClone(value)),
    delete: (key) => values.delete(key),
  };
  return { transact: (work) => work(table) };
}

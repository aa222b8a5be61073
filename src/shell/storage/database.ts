import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { memoryBackend, type Backend, type Table } from './table.js';

/** With drawing, this keeps a page whose database never answers playable within a second. */
const OPEN_PATIENCE_MS = 800;

/**
 * `opened`: the database answered after we had given up on it. `closed`: the browser ended the
 * connection.
 */
export const storageEvents = new EventTarget();

let store: UseStore;
let opening: Promise<Backend> | undefined;
let fallback: Backend | undefined;

function connect(): Promise<void> {
  store = createStore('parlour', 'values');
  return store('readonly', ({ transaction: { db } }) => {
    db.addEventListener('close', () => storageEvents.dispatchEvent(new Event('closed')));
    db.onversionchange = () => db.close();
  });
}

function tableOf(values: IDBObjectStore): Table {
  return {
    get: (key) => promisifyRequest(values.get(key)),
    async entries(prefix) {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const keys = await promisifyRequest(values.getAllKeys(range));
      const found = await promisifyRequest(values.getAll(range));
      return keys.map((key, index) => [key as string, found[index]]);
    },
    put: (key, value) => values.put(value, key),
    delete: (key) => values.delete(key),
  };
}

function transactOnce<Result>(work: (table: Table) => Promise<Result>): Promise<Result> {
  return store('readwrite', async (values) => {
    const committed = promisifyRequest(values.transaction);
    const worked = work(tableOf(values)).catch((error: unknown) => {
      values.transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, committed]))[0];
  });
}

export const disk: Backend = {
  async transact(work) {
    try {
      return await transactOnce(work);
    } catch (error) {
      // These two are what browsers throw on a connection that they have closed.
      if (!/InvalidState|Unknown/.test((error as Error | null)?.name ?? '')) throw error;
      await connect();
      return transactOnce(work);
    }
  },
};

async function open(): Promise<Backend> {
  await connect();
  if (fallback) {
    opening = Promise.resolve(disk);
    storageEvents.dispatchEvent(new Event('opened'));
  }
  return disk;
}

/** The disk, or one store in memory for the whole page if the disk refuses or keeps us waiting. */
export function openBackend(): Promise<Backend> {
  return (opening ??= new Promise((resolve) => {
    const giveUp = (): void => resolve((fallback ??= memoryBackend()));
    const timer = setTimeout(giveUp, OPEN_PATIENCE_MS);
    void open()
      .then(resolve, giveUp)
      .finally(() => clearTimeout(timer));
  }));
}

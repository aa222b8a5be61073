import { createStore, promisifyRequest } from 'idb-keyval';
import { storageEvents } from './events.js';
import { memoryBackend, type Backend, type Table } from './table.js';

let connection: Promise<IDBDatabase> | undefined;
let isRefused = false;
/** Settles when the transactions so far have ended. */
let transactions = Promise.resolve();

/** Whether the browser has denied us the database, as it does in a sandboxed frame. */
export function isDiskRefused(): boolean {
  return isRefused;
}

async function connect(): Promise<IDBDatabase> {
  isRefused = false;
  try {
    const db = await createStore('parlour', 'values')('readonly', (store) => store.transaction.db);
    db.addEventListener('close', () => storageEvents.dispatchEvent(new Event('closed')));
    db.onversionchange = () => db.close();
    return db;
  } catch (error) {
    isRefused = true;
    connection = undefined;
    throw error;
  }
}

function tableOf(values: IDBObjectStore): Table {
  return {
    get: (key) => promisifyRequest(values.get(key)),
    keys: (prefix) =>
      promisifyRequest(values.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) as Promise<
        string[]
      >,
    put: (key, value) => values.put(value, key),
    delete: (key) => values.delete(key),
  };
}

async function transactOnce<Result>(work: (table: Table) => Promise<Result>): Promise<Result> {
  const db = await (connection ??= Promise.resolve().then(connect));
  const transaction = db.transaction('values', 'readwrite', { durability: 'strict' });
  const committed = promisifyRequest(transaction);
  const worked = work(tableOf(transaction.objectStore('values'))).catch((error: unknown) => {
    transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, committed]))[0];
}

/** IndexedDB. One queue serves the page, so that an element reads what the one before it wrote. */
export const disk: Backend = (work) => {
  const result = transactions.then(() =>
    transactOnce(work).catch((error: Error | null) => {
      // These two are what browsers throw on a connection that they have closed.
      if (!/InvalidState|Unknown/.test(error?.name ?? '')) throw error;
      connection = undefined;
      return transactOnce(work);
    }),
  );
  transactions = result.then(
    () => void storageEvents.dispatchEvent(new Event('answered')),
    () => undefined,
  );
  return result;
};

/** Holds what is played on this page while the disk does not answer. */
export const standIn = memoryBackend();

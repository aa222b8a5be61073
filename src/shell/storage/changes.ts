import { isSound } from './envelope.js';
import { storageEvents } from './events.js';
import { prefixOf } from './keys.js';
import type { Table } from './table.js';

/** Whether it is being set aside, whether it is of this format, the account, and `tag/game/name`. */
const ACCOUNT_KEY = /^(!aside\/\w+\/)?(v2\/)?(@%u[^/]*\/)([^#]*)/;

/** `former` is a change to a document of format 1. What is `cleared` is the start of items' names. */
export type Happening = 'changed' | 'former' | 'damaged' | 'cleared';

/** Under this prefix, each name holds when that last happened to it. */
export function marksOf(accountPath: string, happening: Happening): string {
  return prefixOf(`${happening}/${accountPath}`);
}

/** Also what a server holds under that path, and this device has not yet seen, is to go. */
export function markCleared(table: Table, path: string): void {
  if (!path.startsWith('@%u')) return;
  table.put(marksOf(path, 'cleared'), Date.now());
  storageEvents.dispatchEvent(new Event('changed'));
}

/** Marks what is written for an account, so that no synchronisation has to read the rest. */
export function marking(table: Table): Table {
  function mark(key: string, value?: unknown): void {
    const [, isAside, isPresent, account, name] = ACCOUNT_KEY.exec(key) ?? [];
    if (!account || (isAside && isSound(value))) return;
    const happening = isAside ? 'damaged' : isPresent ? 'changed' : 'former';
    table.put(marksOf(account, happening) + name, Date.now());
    storageEvents.dispatchEvent(new Event('changed'));
  }
  return {
    ...table,
    put(key, value) {
      table.put(key, value);
      mark(key, value);
    },
    delete(key) {
      table.delete(key);
      mark(key);
    },
  };
}

import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import { FILE_KEYS } from '../formats/skin/lspec.js';
import { NUMBER_KEYS, type DraftContent, type DraftFile } from './draft.js';

/** Version 0.1 kept the whole draft under this key. The parts lie over it. */
const WHOLE = 'draft';

let store: UseStore | undefined;

/** A draft holds photos and songs, and is no player's progress, so it stays out of the games' database and exports. */
function drafts(): UseStore {
  return (store ??= createStore('parlour-skin-maker', 'drafts'));
}

function isSameFile(one?: DraftFile, other?: DraftFile): boolean {
  return one?.bytes === other?.bytes && JSON.stringify(one?.fit) === JSON.stringify(other?.fit);
}

/** What is stored, over the `template`. */
export async function readDraft(template: DraftContent): Promise<DraftContent> {
  const stored = new Map(await entries<string, never>(drafts()));
  const base: DraftContent = stored.get(WHOLE) ?? template;
  const over = <Key extends string, Part>(
    keys: readonly Key[],
    parts: Partial<Record<Key, Part>>,
  ): typeof parts =>
    Object.fromEntries(
      keys
        .map((key) => [key, stored.has(key) ? stored.get(key) : parts[key]])
        .filter(([, part]) => part !== undefined),
    );
  return {
    name: stored.get('name') ?? base.name,
    files: over(FILE_KEYS, base.files),
    numbers: over(NUMBER_KEYS, base.numbers),
  };
}

/** Stores only the parts that have changed, so that one tab undoes nothing of another's. */
export function keepChanges(before: DraftContent, after: DraftContent): Promise<void> {
  return drafts()('readwrite', (parts) => {
    if (after.name !== before.name) parts.put(after.name, 'name');
    for (const key of NUMBER_KEYS)
      if (after.numbers[key] !== before.numbers[key]) parts.put(after.numbers[key], key);
    for (const key of FILE_KEYS)
      if (!isSameFile(after.files[key], before.files[key])) parts.put(after.files[key], key);
    // The page may be gone before the transaction would end by itself.
    parts.transaction.commit();
    return promisifyRequest(parts.transaction);
  });
}

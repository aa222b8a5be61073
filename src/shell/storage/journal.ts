import { uniqueId } from '../../core/unique-id.js';
import { disk } from './database.js';
import { Documents } from './documents.js';
import type { Table } from './table.js';
import { applyWrites, type Write } from './writes.js';
import { marking } from './changes.js';

/** What a page had not yet got into the database when it went away. */
export interface JournalEntry {
  path: string;
  era?: string;
  writes: Write[];
}

const FOLDER = 'parlour-unsaved/';

/** A page may be denied `localStorage`, or have filled it. */
function withLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Keys sort by age. */
export function newJournalKey(path: string): string {
  return `${FOLDER}${path}${Date.now()}-${uniqueId()}`;
}

/** A transaction needs a page that lives on for some turns. `localStorage` is written at once. */
export function writeJournal(key: string, entry?: JournalEntry): void {
  withLocalStorage((storage) =>
    entry ? storage.setItem(key, JSON.stringify(entry)) : storage.removeItem(key),
  );
}

/** Whether something from `era` still belongs: not if the data was cleared or imported since. */
export function isOfEra(era: string | undefined, present: string): boolean {
  return era === undefined || !present || era === present;
}

async function applyEntry(table: Table, text: string): Promise<void> {
  const { path, era, writes }: JournalEntry = JSON.parse(text);
  const documents = new Documents(marking(table), path);
  if (isOfEra(era, await documents.era())) await applyWrites(documents, writes);
}

/** Carries out what earlier pages have left under a path. What fails stays for the next time. */
export async function replayJournal(path: string): Promise<void> {
  const entries = withLocalStorage(Object.entries<string>)?.filter(([key]) =>
    key.startsWith(FOLDER + path),
  );
  const replays = entries?.sort().map(async ([key, text]) => {
    await disk((table) => applyEntry(table, text));
    // A tab that is still open may have added to it meanwhile.
    if (localStorage.getItem(key) === text) writeJournal(key);
  });
  await Promise.allSettled(replays ?? []);
}

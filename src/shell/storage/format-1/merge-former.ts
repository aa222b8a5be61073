import type { Documents } from '../documents.js';
import { seal } from '../envelope.js';
import { pageNumbers } from '../saves.js';
import { FORMER_VERSION, FormerDocuments, type FormerHead } from './former-documents.js';
import { HASHED_SAVE } from './former-saves.js';

/**
 * Takes over what only a visit to its page can migrate. Days are united, and of two saves under one
 * hash the longer stands. Gives how many saves were taken.
 */
export async function mergeFormer(
  own: Documents,
  other: Documents,
  counted: Set<string>,
): Promise<number> {
  const [ours, theirs] = [await FormerDocuments.read(own), await FormerDocuments.read(other)];
  const put = (name: string, data = theirs.get(name)): void =>
    own.table.put(own.path + name, seal(data, FORMER_VERSION));
  for (const name of theirs.names(/^daily-/)) {
    put(name, { ...theirs.get<object>(name), ...ours.get<object>(name) });
  }
  for (const name of theirs.names(/^(picks|draft)-/)) if (!ours.get(name)) put(name);
  const saves = theirs.names(HASHED_SAVE).filter((name) => {
    const { moveCount, snapshot } = theirs.get<FormerHead>(name)!;
    return moveCount > (ours.get<FormerHead>(name)?.moveCount ?? -1) && !counted.has(snapshot.id);
  });
  for (const name of saves) {
    put(name);
    for (const page of pageNumbers(theirs.get<FormerHead>(name)!.moveCount)) put(`${name}#${page}`);
  }
  return saves.length;
}

/** All that is left of format 1, by name. */
export async function readFormer(documents: Documents): Promise<Record<string, unknown>> {
  const former = await FormerDocuments.read(documents);
  return Object.fromEntries(former.names(/./).map((name) => [name, former.get(name)]));
}

export async function writeFormer(
  { table, path }: Documents,
  all: Record<string, unknown>,
): Promise<void> {
  for (const key of await table.keys(path)) table.delete(key);
  for (const name in all) table.put(path + name, seal(all[name], FORMER_VERSION));
}

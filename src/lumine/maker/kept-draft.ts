import { createStore, get, set, type UseStore } from 'idb-keyval';
import type { DraftContent } from './draft.js';

let store: UseStore | undefined;

/** A draft holds photos and songs, and is no player's progress, so it stays out of the games' database and exports. */
function drafts(): UseStore {
  return (store ??= createStore('parlour-skin-maker', 'drafts'));
}

export async function readDraft(): Promise<DraftContent | undefined> {
  return get('draft', drafts());
}

export async function keepDraft(content: DraftContent): Promise<void> {
  return set('draft', content, drafts());
}

import type { Result } from '../../core/result.js';
import { recordAttempt, type KeptGame } from './days.js';
import type { Documents } from './documents.js';
import {
  readParked,
  readSave,
  writeParked,
  writeSave,
  type Revision,
  type Save,
  type SaveHead,
} from './saves.js';
import { countGame } from './statistics.js';

const MOST_PARKED = 20;

export interface SaveWrite {
  kind: 'save';
  name: string;
  save: Save;
  /** The revision that the writer last read. */
  base?: Revision;
  /** The moves before this index are stored already. */
  firstChanged: number;
  /** Set if the writer could not read what is stored. */
  blind?: boolean;
  /** The id of a stored game that the writer cannot show, and that must wait for a page which can. */
  parks?: string;
  /** The parked game that the writer has taken out. */
  resumes?: Revision;
  /** Set if nothing but time has passed, which brings no deleted save back. */
  isIdle?: boolean;
}

export interface ResultWrite {
  kind: 'result';
  result: Result;
  date: number;
  /** The document of the days, for a daily game. */
  name?: string;
  game?: KeptGame;
}

/** Sets members of a document, and deletes those that are null. */
export interface PatchWrite {
  kind: 'patch';
  name: string;
  changes: object;
}

/**
 * What a player's doing changes in the storage. It is JSON, so that it can outlive the page, and
 * carrying it out twice does no harm.
 */
export type Write = SaveWrite | ResultWrite | PatchWrite;

export function patched<Data extends object>(data: Data | undefined, changes: object): Data {
  const members = Object.entries({ ...data, ...changes });
  return Object.fromEntries(members.filter(([, value]) => (value ?? null) !== null)) as Data;
}

/** Whether a write may replace a save that another tab has made since. */
function outranks({ save, blind }: SaveWrite, stored: SaveHead): boolean {
  if (save.snapshot.id === stored.snapshot.id) {
    return save.status === 'over' && stored.status !== 'over';
  }
  if (blind) return save.status !== 'untouched';
  return stored.status === 'over' || (save.status === 'over' && stored.status === 'untouched');
}

/** A game under way that its replacer never saw waits for its turn. One that comes back no longer does. */
async function repark(
  documents: Documents,
  write: SaveWrite,
  stored?: SaveHead,
  parks?: boolean,
): Promise<void> {
  const { name, save, resumes } = write;
  const { id } = save.snapshot;
  const endsForks = id !== stored?.snapshot.id || save.status === 'over';
  if (!endsForks && !resumes) return;
  const others = (await readParked(documents, name)).filter(
    ({ snapshot, revision }) =>
      `${revision}` !== `${resumes}` && !(endsForks && snapshot.id === id),
  );
  const unseen = parks && (await readSave(documents, name));
  writeParked(documents, name, unseen ? [...others, unseen].slice(-MOST_PARKED) : others);
}

/** A wrong clock cannot put a save before the one that it replaces. */
function dateOf({ revision, date = 0 }: Save, stored?: SaveHead): number | undefined {
  if (`${revision}` === `${stored?.revision}`) return stored!.date;
  return Math.max(date, (stored?.date ?? 0) + 1);
}

async function applySave(documents: Documents, write: SaveWrite): Promise<boolean> {
  const { name, save, base } = write;
  const stored = await documents.get<SaveHead>(name);
  if (!stored && write.isIdle) return true;
  const isOwn = stored?.revision[0] === save.revision[0];
  if (isOwn && stored.revision[1] > save.revision[1]) return true;
  const isKnown = !stored || isOwn || String(stored.revision) === String(base);
  if (!isKnown && !outranks(write, stored)) return false;
  const isSameGame = stored?.snapshot.id === save.snapshot.id;
  const isSpared =
    stored?.status === 'underway' && (!isKnown || stored.snapshot.id === write.parks);
  await repark(documents, write, stored, isSpared && !isSameGame);
  const dated = { ...save, date: dateOf(save, stored) };
  await writeSave(documents, name, dated, stored, isKnown && isSameGame ? write.firstChanged : 0);
  return true;
}

/** Only a day's first attempt counts, whichever tab has made it. */
async function applyResult(
  documents: Documents,
  { result, date, name, game }: ResultWrite,
): Promise<void> {
  if (name && !(await recordAttempt(documents, name, result, date, game))) return;
  await countGame(documents, result, date);
}

/** Gives false if a save was refused, because another tab has gone further. */
export async function applyWrites(documents: Documents, writes: Write[]): Promise<boolean> {
  let isAccepted = true;
  for (const write of writes) {
    if (write.kind === 'save') isAccepted = await applySave(documents, write);
    else if (write.kind === 'result') await applyResult(documents, write);
    else documents.set(write.name, patched(await documents.get<object>(write.name), write.changes));
  }
  return isAccepted;
}

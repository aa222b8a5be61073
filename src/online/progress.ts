import { isObject } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import type { Player } from '../shell/storage/keys.js';
import { mergeData, previewMerge } from '../shell/storage/merge/merge.js';
import type { LeftGames } from '../shell/storage/merge/saves.js';
import { foldersOf, packData, readData, type PlayerData } from '../shell/storage/player-data.js';
import { tellOfChange, transact } from '../shell/storage/transfer.js';
import { localFolders, readFolder, type LocalFolder } from './local-folder.js';
import type { Notes } from './notes.js';
import { reasonOf } from './refusal.js';
import type { Caller } from './server.js';

const MOST_LEFT_GAMES = 200;

export interface Synchroniser {
  player: Player;
  notes: Notes;
  call: Caller;
  /** A merge opens a game anew, and so waits while the player is at it. */
  isBusy(folder: string): boolean;
}

/** How a folder was when this device and the server last agreed on it. */
interface Agreement extends Omit<LocalFolder, 'values'> {
  revision: string;
  left: LeftGames;
}

interface RemoteFolder {
  revision: string;
  data: PlayerData & { left?: LeftGames };
}

function pathFor(folder: string): string {
  return `progress/${folder.split('/', 2).map(encodeURIComponent).join('/')}`;
}

/** A merge removes nothing, so without this list a game that was left would come back from each other device. */
function leftSince(
  agreement: Agreement | undefined,
  { underway }: LocalFolder,
  remote?: unknown,
): LeftGames {
  const gone = Object.entries(agreement?.underway ?? {}).filter(([id]) => !(id in underway));
  const all = { ...(isObject(remote) && remote), ...agreement?.left, ...Object.fromEntries(gone) };
  return Object.fromEntries(Object.entries(all).slice(-MOST_LEFT_GAMES)) as LeftGames;
}

async function download({ call }: Synchroniser, folder: string): Promise<RemoteFolder> {
  const { revision, data } = await call<RemoteFolder>(pathFor(folder), {
    isLarge: true,
    expect: (answer) => typeof answer.revision === 'string' && isObject(answer.data),
  });
  if (foldersOf(await readData(data)).some((other) => other !== folder)) {
    throw new ParlourError('bad-data', `The server has sent another game's data for ${folder}.`);
  }
  return { revision, data };
}

/** Gives the new revision. */
async function upload(
  { call }: Synchroniser,
  folder: string,
  body: object,
  base?: string,
): Promise<string> {
  const query = base ? `?base=${encodeURIComponent(base)}` : '';
  const { revision } = await call<{ revision: string }>(pathFor(folder) + query, {
    method: 'PUT',
    body,
    expect: (answer) => typeof answer.revision === 'string',
  });
  return revision;
}

/** Gives the folder as it has become. */
async function merge(
  { player }: Synchroniser,
  folder: string,
  data: PlayerData,
  left: LeftGames,
): Promise<LocalFolder> {
  const [before, after] = await transact(player, async (table) => {
    const present = await readFolder(table, player, folder);
    await mergeData(table, player, data, left);
    return [present, await readFolder(table, player, folder)];
  });
  if (after.fingerprint !== before.fingerprint) tellOfChange(player, [folder]);
  return after;
}

async function addsTo(remote: PlayerData, { values }: LocalFolder): Promise<boolean> {
  const additions = await previewMerge(remote, packData(values));
  return additions.some(({ days, results, saves, others }) => days + results + saves + others > 0);
}

async function synchroniseFolder(
  sync: Synchroniser,
  folder: string,
  stored?: string,
): Promise<void> {
  const { player, notes } = sync;
  let local = await transact(player, (table) => readFolder(table, player, folder));
  const noted = await notes.read<Agreement>(`agreed/${folder}`);
  // What was cleared here is like a new device, which must not overwrite what the server has.
  const agreed = noted?.era === local.era ? noted : undefined;
  const isBehind = !!stored && stored !== agreed?.revision;
  let isAhead = !!local.values.length && (!stored || local.fingerprint !== agreed?.fingerprint);
  if (isBehind ? sync.isBusy(folder) : !isAhead) return;
  const remote = isBehind ? await download(sync, folder) : undefined;
  if (remote && sync.isBusy(folder)) return;
  const left = leftSince(agreed, local, remote?.data.left);
  if (remote) {
    local = await merge(sync, folder, remote.data, left);
    isAhead ||= await addsTo(remote.data, local);
  }
  const { values, ...state } = local;
  const base = remote?.revision ?? stored;
  const revision = isAhead
    ? await upload(sync, folder, { ...packData(values), left }, base)
    : base!;
  await notes.update<Agreement>(`agreed/${folder}`, () => ({ ...state, revision, left }));
}

/** Merges what other devices have stored, then stores what this one has more. One game's fault holds up no other. */
export async function synchronise(sync: Synchroniser, only?: string[]): Promise<void> {
  const { revisions } = await sync.call<{ revisions: Record<string, string> }>('progress', {
    expect: (answer) => isObject(answer.revisions),
  });
  const here = only ?? (await transact(sync.player, (table) => localFolders(table, sync.player)));
  const faults: unknown[] = [];
  for (const folder of new Set([...here, ...(only ? [] : Object.keys(revisions))])) {
    await synchroniseFolder(sync, folder, revisions[folder]).catch((error: unknown) => {
      if ((error as ParlourError).code === 'server-unavailable') throw error;
      faults.push(error);
    });
  }
  if (faults.length) throw faults.find((error) => reasonOf(error) === 'outdated') ?? faults[0];
}

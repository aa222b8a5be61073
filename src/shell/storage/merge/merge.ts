import { Documents } from '../documents.js';
import { mergeFormer, migrateDays, migrateDocuments } from '../earlier-formats.js';
import { joinedDocument } from '../join.js';
import { pathOf, type Player } from '../keys.js';
import { foldersOf, putValues, type PlayerData } from '../player-data.js';
import { memoryBackend, type Table } from '../table.js';
import { mergeDays } from './days.js';
import { mergeSaves, type LeftGames } from './saves.js';
import { countedIds, mergeStatistics } from './statistics.js';
import type { Days } from '../days.js';

export const SAVE = /^(?:parked-)?((?:daily-)?save(?:\?[^#]*)?)$/;
const DAYS = /^days(\?|$)/;
/** What is merged along with a save, the days or the statistics. */
const DEPENDENT = /#|^(statistics$|idle-saves$|results-|kept-)/;

/** What a merge adds to one game. */
export interface Additions {
  /** The name of its rules. */
  game: string;
  days: number;
  results: number;
  saves: number;
  /** Settings, profiles, skins and the like. */
  others: number;
}

async function mergeOther(own: Documents, other: Documents, name: string): Promise<number> {
  const present = await own.get(name);
  const joined = await joinedDocument(own, name, await other.get(name));
  // Joining only ever adds.
  const isMore = JSON.stringify(joined).length > (JSON.stringify(present)?.length ?? 0);
  if (isMore) own.set(name, joined);
  return Number(isMore);
}

async function endedIds(documents: Documents): Promise<Set<string>> {
  const ids = await countedIds(documents);
  for (const name of (await documents.names()).filter((other) => DAYS.test(other))) {
    for (const { id } of Object.values((await documents.get<Days>(name)) ?? {}))
      if (id) ids.add(id);
  }
  return ids;
}

async function mergeGame(own: Documents, other: Documents, left: LeftGames): Promise<Additions> {
  for (const side of [own, other]) {
    await migrateDocuments(side, {});
    await migrateDays(side);
  }
  const names = (await other.names()).filter((name) => !DEPENDENT.test(name));
  const results = await mergeStatistics(own, other);
  const added = { game: own.path.split('/')[2], results, days: 0, saves: 0, others: 0 };
  for (const name of names.filter((any) => !SAVE.test(any))) {
    if (DAYS.test(name)) added.days += await mergeDays(own, other, name);
    else added.others += await mergeOther(own, other, name);
  }
  const ended = await endedIds(own);
  for (const name of new Set(names.flatMap((any) => SAVE.exec(any)?.[1] ?? []))) {
    added.saves += await mergeSaves(own, other, name, ended, left);
  }
  added.saves += await mergeFormer(own, other, ended);
  return added;
}

/** Adds a file's data to the player's. Doing so a second time changes nothing. */
export function mergeData(
  table: Table,
  player: Player,
  data: PlayerData,
  left: LeftGames = {},
): Promise<Additions[]> {
  return memoryBackend()(async (file) => {
    putValues(file, player, data);
    const additions: Additions[] = [];
    for (const path of foldersOf(data).map((folder) => pathOf(player, folder))) {
      additions.push(await mergeGame(new Documents(table, path), new Documents(file, path), left));
    }
    return additions;
  });
}

/** What merging `data` would add to a player whose export is `present`. */
export function previewMerge(present: PlayerData, data: PlayerData): Promise<Additions[]> {
  const player = { key: '' };
  return memoryBackend()((table) => {
    putValues(table, player, present);
    return mergeData(table, player, data);
  });
}

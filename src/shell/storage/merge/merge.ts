import { canonical } from '../../../core/canonical.js';
import { isNewer } from '../../../core/protocol/progress.js';
import { isEndingOf, type Days } from '../days.js';
import { Documents } from '../documents.js';
import { mergeFormer, migrateDays, migrateDocuments } from '../earlier-formats.js';
import { pathOf, type Player } from '../keys.js';
import { foldersOf, putValues, type PlayerData } from '../player-data.js';
import { HISTORY } from '../results-log.js';
import { readSaves } from '../saves.js';
import type { Statistics } from '../statistics.js';
import { memoryBackend, type Table } from '../table.js';
import { playedIn } from '../tallies.js';
import { changesIn, groupOf, kindOf, writeGroup } from './groups.js';
import { attemptsIn, DAYS } from './history.js';
import { contentsOf, type Items } from './kind.js';
import { plain } from './plain.js';
import { isOpen, isSameSave, saves } from './saves.js';

/** What a merge does to one game. */
export interface Additions {
  /** The name of its rules. */
  game: string;
  days: number;
  results: number;
  saves: number;
  /** Settings, profiles, skins and the like. */
  others: number;
  /** The days that both sides have played: those whose attempt has stayed, and those that have the file's now. */
  keptDays: string[];
  takenDays: string[];
}

interface Merged {
  ours: Items;
  theirs: Items;
  /** The names of those of theirs that have won. */
  taken: string[];
}

/** A file does not say when a setting was made, so the device's counts as the later. */
async function mergeGroup(own: Documents, file: Documents, group: string): Promise<Merged> {
  const ours = await changesIn(own, group, {}, { time: 1, device: 'own' });
  const theirs = await changesIn(file, group, {}, { time: 0, device: 'file' });
  const taken = Object.entries(theirs).filter(([name, { version }]) =>
    isNewer(version, ours[name]?.version),
  );
  if (taken.length) await writeGroup(own, group, { ...ours, ...Object.fromEntries(taken) });
  return { ours, theirs, taken: taken.map(([name]) => name) };
}

/** A file's attempts may have been ranked for somebody else, and give way to those ranked for this player. */
async function lowerRanks(file: Documents): Promise<void> {
  for (const name of (await file.names()).filter((other) => DAYS.test(other))) {
    const days = (await file.get<Days>(name))!;
    for (const attempt of Object.values(days)) attempt.ranked &&= 1;
    file.set(name, days);
  }
}

async function statisticsOf(documents: Documents): Promise<Statistics> {
  return (await documents.get<Statistics>('statistics')) ?? { recent: [], tallies: {} };
}

async function mergeHistory(
  own: Documents,
  file: Documents,
): Promise<Omit<Additions, 'game' | 'saves' | 'others'>> {
  await lowerRanks(file);
  const played = playedIn(await statisticsOf(own));
  const { ours, theirs, taken } = await mergeGroup(own, file, HISTORY);
  const [present, offered] = [
    new Map(attemptsIn(contentsOf(ours))),
    attemptsIn(contentsOf(theirs)),
  ];
  const contested = offered.filter(([name, attempt]) => {
    const other = present.get(name);
    return (
      other &&
      !isEndingOf(other, attempt.id!, attempt.date) &&
      canonical(other) !== canonical(attempt)
    );
  });
  const daysWhere = (isTaken: boolean): string[] =>
    contested
      .filter(([name]) => taken.includes(name) === isTaken)
      .map(([name]) => name.split('/')[1]);
  return {
    days: offered.filter(([name]) => !present.has(name)).length,
    results: Math.max(0, playedIn(await statisticsOf(own)) - played),
    keptDays: daysWhere(false),
    takenDays: daysWhere(true),
  };
}

/** Gives how many games under way were added or moved on. */
async function mergeSaves(own: Documents, file: Documents, group: string): Promise<number> {
  const before = await readSaves(own, group);
  await mergeGroup(own, file, group);
  const open = (await readSaves(own, group)).filter(isOpen);
  return open.filter((save) => !before.some((other) => isSameSave(save, other))).length;
}

async function mergeGame(own: Documents, file: Documents): Promise<Additions> {
  for (const side of [own, file]) {
    await migrateDocuments(side, {});
    await migrateDays(side);
  }
  const added = {
    game: own.path.split('/')[2],
    ...(await mergeHistory(own, file)),
    saves: 0,
    others: 0,
  };
  for (const group of new Set((await file.names()).flatMap((name) => groupOf(name) ?? []))) {
    if (kindOf(group) === saves) added.saves += await mergeSaves(own, file, group);
    else if (group !== HISTORY) {
      const { taken } = await mergeGroup(own, file, group);
      if (taken.length && kindOf(group) === plain) added.others++;
    }
  }
  added.saves += await mergeFormer(own, file, new Set((await statisticsOf(own)).recent));
  return added;
}

/** Adds a file's data to the player's, item by item. Doing so a second time changes nothing. */
export function mergeData(table: Table, player: Player, data: PlayerData): Promise<Additions[]> {
  return memoryBackend()(async (file) => {
    putValues(file, player, data);
    const additions: Additions[] = [];
    for (const path of foldersOf(data).map((folder) => pathOf(player, folder))) {
      additions.push(await mergeGame(new Documents(table, path), new Documents(file, path)));
    }
    return additions;
  });
}

/** What merging `data` would do for a player whose export is `present`. */
export function previewMerge(present: PlayerData, data: PlayerData): Promise<Additions[]> {
  const player = { key: '' };
  return memoryBackend()((table) => {
    putValues(table, player, present);
    return mergeData(table, player, data);
  });
}

import {
  isNewer,
  RELEASED_GROUP,
  type ReceivedItem,
  type SentItem,
} from '../../core/protocol/progress.js';
import { pathOf } from '../../shell/storage/keys.js';
import { kindOf, writeGroup } from '../../shell/storage/merge/groups.js';
import { mergeData } from '../../shell/storage/merge/merge.js';
import { checkedData, type PlayerData } from '../../shell/storage/player-data.js';
import { HISTORY } from '../../shell/storage/results-log.js';
import { capture } from './capture.js';
import type { Entry, Ledger } from './ledger.js';
import { readMarks, splitKey, type Marks } from './marks.js';

function byGroup<Named extends { name: string }>(
  items: Named[],
): [key: string, [member: string, Named][]][] {
  const groups = new Map<string, [string, Named][]>();
  for (const item of items) {
    const [key, member] = JSON.parse(item.name) as string[];
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push([member, item]);
  }
  return [...groups];
}

export async function confirm(ledger: Ledger, sent: SentItem[]): Promise<void> {
  for (const [key, items] of byGroup(sent)) {
    const entries = await ledger.entries(key);
    for (const [member, { name, version }] of items) ledger.hold(name, entries[member], version);
    await ledger.save(key);
  }
}

/** Goes by the time that has passed, since the device's clock may be wrong. */
function clearingAfter(cleared: Marks, path: string, { age }: ReceivedItem): number | undefined {
  return [...cleared].find(
    ([start, time]) => path.startsWith(start) && age > Date.now() - time,
  )?.[1];
}

/** Gives whether the group's documents must change. */
async function takeIn(
  ledger: Ledger,
  key: string,
  items: [string, ReceivedItem][],
  cleared: Marks,
): Promise<boolean> {
  const entries = await ledger.entries(key);
  let isChanged = false;
  for (const [member, item] of items) {
    const entry: Entry = (entries[member] ??= { version: [] });
    const { name, version, text } = item;
    ledger.hold(name, entry, version);
    if (!isNewer(version, entry.version)) continue;
    const isNew = entry.text === undefined;
    const clearing =
      isNew && text !== undefined ? clearingAfter(cleared, `${key}/${member}`, item) : undefined;
    if (clearing) entry.version = kindOf(splitKey(key)[1]).versionOf(undefined, version, clearing);
    else Object.assign(entry, { version, text });
    isChanged ||= !isNew || entry.text !== undefined;
  }
  await ledger.save(key);
  return isChanged;
}

function exportIn(text = ''): PlayerData | undefined {
  try {
    return checkedData(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** What version 0.1 stored becomes items, and is then deleted. What cannot be read stays as it is. */
async function unpackReleased(ledger: Ledger, key: string): Promise<void> {
  const entry = (await ledger.entries(key))[''];
  const data = exportIn(entry.text);
  if (!data) return;
  await mergeData(ledger.table, ledger.player, data);
  await capture(ledger, 0);
  Object.assign(entry, { version: [...entry.version, 0], text: undefined });
  await ledger.save(key);
}

async function write(ledger: Ledger, key: string): Promise<void> {
  await writeGroup(...ledger.placeOf(key), await ledger.entries(key));
}

/** Which of a day's games is kept depends on the attempt that stands. */
async function contestedGames(ledger: Ledger, historyKey: string): Promise<string[]> {
  const [folder] = splitKey(historyKey);
  const keys = (await ledger.placeOf(historyKey)[0].names('kept-days')).map(
    (name) => folder + name,
  );
  const groups = await Promise.all(keys.map((key) => ledger.entries(key)));
  return keys.filter((_, index) => Object.keys(groups[index]).length > 1);
}

/** Merges items into the ledger and the documents. Gives the folders that have changed. */
export async function receive(ledger: Ledger, items: ReceivedItem[]): Promise<string[]> {
  const cleared = await readMarks(ledger.table, pathOf(ledger.player), 'cleared');
  const taken = byGroup(items).map(async ([key, some]) =>
    (await takeIn(ledger, key, some, cleared)) ? key : [],
  );
  const changed = (await Promise.all(taken)).flat();
  const [histories, released] = [HISTORY, RELEASED_GROUP].map((group) =>
    changed.filter((key) => splitKey(key)[1] === group),
  );
  for (const key of histories) {
    await write(ledger, key);
    changed.push(...(await contestedGames(ledger, key)));
  }
  for (const key of new Set(changed))
    if (![...histories, ...released].includes(key)) await write(ledger, key);
  await capture(ledger);
  for (const key of released) await unpackReleased(ledger, key);
  return changed.map((key) => splitKey(key)[0]);
}

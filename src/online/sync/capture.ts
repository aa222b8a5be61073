import { isNewer, type Base } from '../../core/protocol/progress.js';
import { pathOf } from '../../shell/storage/keys.js';
import { changesIn, writeGroup, type Circumstances } from '../../shell/storage/merge/groups.js';
import type { Items } from '../../shell/storage/merge/kind.js';
import { nameOf, type Entry, type Ledger } from './ledger.js';
import { readMarks, splitKey, takeGroups } from './marks.js';
import { HISTORY } from '../../shell/storage/results-log.js';

/** A shorter one costs more to name than it saves. */
const SHORTEST_BASE = 300;

function commonLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The longest start that a text shares with one of those that it replaces, as far as the server has that. */
function baseFor(text: string, key: string, replaced: [string, Entry][]): Base | undefined {
  const bases = replaced.flatMap(([member, { version, held, base, text: former = '' }]) => {
    const start = isNewer(version, held)
      ? base
      : { name: nameOf(key, member), version, length: former.length };
    return start ? { ...start, length: Math.min(start.length, commonLength(text, former)) } : [];
  });
  return bases
    .sort((one, other) => other.length - one.length)
    .find(({ length }) => length >= SHORTEST_BASE);
}

function enter(entries: Items<Entry>, key: string, changes: Items): void {
  const replaced = Object.entries(entries).filter(
    ([member, { text = '' }]) => changes[member] && text.length >= SHORTEST_BASE,
  );
  for (const [member, item] of Object.entries(changes)) {
    const base = item.text === undefined ? undefined : baseFor(item.text, key, replaced);
    entries[member] = { ...item, held: entries[member]?.held, base };
  }
}

/** Gives whether damaged documents were made anew from their items. */
async function captureGroup(
  ledger: Ledger,
  key: string,
  circumstances: Circumstances,
): Promise<boolean> {
  const [documents, group] = ledger.placeOf(key);
  const entries = await ledger.entries(key);
  const changes = await changesIn(documents, group, entries, circumstances);
  enter(entries, key, changes);
  const isChanged = Object.keys(changes).length > 0;
  if (isChanged) await ledger.save(key);
  const isDamaged = !!circumstances.isDamaged || documents.foundDamage;
  // A new attempt may outdo a result that is counted here.
  if (isDamaged || (isChanged && group === HISTORY)) await writeGroup(documents, group, entries);
  return isDamaged;
}

/** Turns what has been written since into new versions of items. Gives the folders that it has mended. */
export async function capture(ledger: Ledger, time?: number): Promise<string[]> {
  const [{ table, position }, account] = [ledger, pathOf(ledger.player)];
  const damaged = await takeGroups(table, account, 'damaged');
  const changed = [
    ...(await takeGroups(table, account, 'changed')),
    ...(await takeGroups(table, account, 'former')),
  ];
  const cleared = [...(await readMarks(table, account, 'cleared')).keys()];
  const captured = changed.map(async ([key, changedAt]) => {
    const isMended = await captureGroup(ledger, key, {
      time: time ?? changedAt,
      device: position.device,
      isDamaged: damaged.has(key),
      isCleared: cleared.some((start) => key.startsWith(start) || start.startsWith(`${key}/`)),
    });
    return isMended ? splitKey(key)[0] : [];
  });
  return (await Promise.all(captured)).flat();
}

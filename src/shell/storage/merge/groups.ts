import { canonical } from '../../../core/canonical.js';
import type { Documents } from '../documents.js';
import { readFormer, writeFormer } from '../earlier-formats.js';
import { HISTORY } from '../results-log.js';
import { DAYS, history } from './history.js';
import { keptGame } from './kept.js';
import { contentsOf, timedVersion, type Items, type Kind } from './kind.js';
import { plain } from './plain.js';
import { saves } from './saves.js';

/** The group of what only a visit to its page can migrate from format 1. */
export const FORMER = '#format-1';

const SAVE = /^(?:parked-)?((?:daily-)?save(?:\?[^#]*)?)(#|$)/;

const former: Kind = {
  read: readFormer,
  write: (documents, _group, contents) => writeFormer(documents, contents),
  versionOf: timedVersion,
};

/** The documents of a group are read and written together. Undefined for one that is the device's own. */
export function groupOf(name: string): string | undefined {
  if (DAYS.test(name) || /^(statistics|results-\d+)$/.test(name)) return HISTORY;
  return name === 'idle-saves' ? undefined : (SAVE.exec(name)?.[1] ?? name);
}

export function kindOf(group: string): Kind {
  if (group === HISTORY) return history;
  if (group === FORMER) return former;
  if (group.startsWith('kept-days')) return keptGame;
  return SAVE.test(group) ? saves : plain;
}

/** How a group's documents came to differ from its items. */
export interface Circumstances {
  time: number;
  device: string;
  /** What they lack was lost, and not deleted. */
  isDamaged?: boolean;
  /** What they hide is deleted too. */
  isCleared?: boolean;
}

/** The new versions of those items that the documents no longer agree with. */
export async function changesIn(
  documents: Documents,
  group: string,
  items: Items,
  { time, device, isDamaged, isCleared }: Circumstances,
): Promise<Items> {
  const [kind, known] = [kindOf(group), contentsOf(items)];
  const found = await kind.read(documents, group, known, device);
  const hidden = new Set(kind.hidden?.(known, found));
  const isKept = (name: string): boolean =>
    !isCleared && (isDamaged || documents.foundDamage || hidden.has(name));
  const changes: Items = {};
  for (const name in { ...known, ...found }) {
    const text = JSON.stringify(found[name]) as string | undefined;
    const isSame = text === items[name]?.text || canonical(found[name]) === canonical(known[name]);
    if (name in found ? isSame : isKept(name)) continue;
    changes[name] = {
      version: kind.versionOf(found[name], items[name]?.version ?? [], time),
      text,
    };
  }
  return changes;
}

export function writeGroup(documents: Documents, group: string, items: Items): Promise<void> {
  return kindOf(group).write(documents, group, contentsOf(items));
}

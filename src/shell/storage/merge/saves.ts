import { canonical } from '../../../core/canonical.js';
import { readSaves, writeSaves, type Save } from '../saves.js';
import type { Statistics } from '../statistics.js';
import { hashOf, sorted, type Contents, type Kind } from './kind.js';

export function isOpen({ status }: Save): boolean {
  return status === 'underway';
}

/** Time that has passed makes no new revision, and so no change. */
export function isSameSave(one: Save, other: Save): boolean {
  return `${one.revision}` === `${other.revision}` && one.snapshot.id === other.snapshot.id;
}

/** The later comes first. Saves of version 0.1 have no date, and go by their progress. */
function byLateness(one: Save, other: Save): number {
  return (
    (other.date ?? 0) - (one.date ?? 0) ||
    Number(isOpen(other)) - Number(isOpen(one)) ||
    other.moveCount - one.moveCount ||
    hashOf(one.revision) - hashOf(other.revision)
  );
}

/** The last move is left out where it is a tick, which grows. */
function continues(later: Save, { snapshot, revision, moves }: Save): boolean {
  const length = moves.length - Number(moves.at(-1)?.type === 'tick');
  const [start, laterStart] = [moves, later.moves].map((all) => canonical(all.slice(0, length)));
  return (
    later.snapshot.id === snapshot.id && (later.revision[0] === revision[0] || start === laterStart)
  );
}

/** The latest is shown. Any other is kept if it is under way, and has gone a way of its own. */
function worthKeeping(all: Save[], counted: string[]): Save[] {
  const over = all.filter(({ status }) => status === 'over').map(({ snapshot }) => snapshot.id);
  const hasEnded = (save: Save): boolean =>
    isOpen(save) &&
    !save.snapshot.origin.practice &&
    [...counted, ...over].includes(save.snapshot.id);
  const saves = all.filter((save) => !hasEnded(save)).sort(byLateness);
  const isFork = (save: Save, index: number): boolean =>
    isOpen(save) && !saves.slice(0, index).some((later) => continues(later, save));
  return saves.filter((save, index) => !index || isFork(save, index));
}

/**
 * Each device has items of its own. One that plays on from another's save deletes just the version
 * that it has seen, so that what the other has played meanwhile survives as a fork.
 */
export const saves: Kind<Save> = {
  async read(documents, group, known, device) {
    const stored = await readSaves(documents, group);
    const knownAs = (save: Save): [string, Save] | undefined =>
      sorted(known).find(([, other]) => isSameSave(other, save));
    const found: Contents<Save> = Object.fromEntries(
      stored.map(knownAs).filter((entry) => !!entry),
    );
    let slot = 0;
    for (const { moves, ...head } of stored.filter((save) => !knownAs(save))) {
      while (found[`${device}/${slot}`]) slot++;
      // With the moves first, the text of the next save starts alike.
      found[`${device}/${slot}`] = { moves, ...head };
    }
    return found;
  },
  async write(documents, group, contents) {
    const { recent = [] } = (await documents.get<Statistics>('statistics')) ?? {};
    const all = sorted(contents).map(([, save]) => save);
    await writeSaves(documents, group, worthKeeping(all, recent));
  },
  versionOf: (save, previous) =>
    save ? [(previous[0] ?? -1) + 1, hashOf(save)] : [...previous, 0],
};

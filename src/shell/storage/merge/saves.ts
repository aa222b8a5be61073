import { uniqueId } from '../../../core/unique-id.js';
import type { Documents } from '../documents.js';
import { deleteSave, readParked, readSave, writeParked, writeSave, type Save } from '../saves.js';

/** The games that the player has left for others, by id, each with how many moves it had. */
export type LeftGames = Record<string, number>;

function isFurther(save: Save, than: Save): boolean {
  const [isOver, otherIsOver] = [save, than].map(({ status }) => status === 'over');
  return isOver === otherIsOver ? save.moveCount > than.moveCount : isOver;
}

/** Each game once, as far as either device has got with it. */
function furthestOf(saves: Save[]): Save[] {
  const games = new Map<string, Save>();
  for (const save of saves) {
    const known = games.get(save.snapshot.id);
    if (!known || isFurther(save, known)) games.set(save.snapshot.id, save);
  }
  return [...games.values()];
}

/** The later day comes first, then the longer game. */
function byProgress(one: Save, other: Save): number {
  const [day, otherDay] = [one, other].map(({ snapshot }) => snapshot.origin.day ?? '');
  return otherDay.localeCompare(day) || other.moveCount - one.moveCount;
}

async function savesUnder(documents: Documents, name: string): Promise<[Save | undefined, Save[]]> {
  return [await readSave(documents, name), await readParked(documents, name)];
}

/**
 * The game under way that is furthest gets the save, and any other waits for its turn. One that
 * has been `counted`, or was `left` and not played on, is no longer under way. Gives how many games under way were added or moved on.
 */
export async function mergeSaves(
  own: Documents,
  other: Documents,
  name: string,
  counted: Set<string>,
  left: LeftGames,
): Promise<number> {
  const [[present, parked], theirs] = [await savesUnder(own, name), await savesUnder(other, name)];
  const ours = [present ?? [], parked].flat();
  const games = furthestOf([...ours, ...theirs.flat().filter((save) => !!save)]);
  const isOpen = ({ status, moveCount, snapshot: { id } }: Save): boolean =>
    status === 'underway' && !counted.has(id) && !(moveCount <= left[id]);
  const open = games.filter(isOpen).sort(byProgress);
  const ended = games.filter(({ status }) => status === 'over').sort(byProgress);
  const chosen = open[0] ?? (present?.status === 'over' ? present : ended[0]);
  if (!chosen) {
    if (present?.status === 'underway') deleteSave(own, name, present);
  } else if (chosen !== present) {
    await writeSave(own, name, { ...chosen, revision: [uniqueId(), 0] }, present);
  }
  writeParked(own, name, open.slice(1));
  return open.filter((save) => !ours.includes(save)).length;
}

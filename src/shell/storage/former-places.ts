// Version 0.1 had one save for today's game, whichever day that was, and knew no variants.
import type { Origin } from '../../core/match.js';
import { keptNameOf, type Days } from './days.js';
import type { Documents } from './documents.js';
import { daysNameAt, saveNameAt, type Place } from './keys.js';
import { readSaves, writeSaves, type Save } from './saves.js';

async function moveSaves(
  documents: Documents,
  from: string,
  placeFor: (save: Save) => Place | undefined,
): Promise<void> {
  const saves = await readSaves(documents, from);
  const staying = saves.filter((save) => !placeFor(save));
  for (const save of saves.filter(placeFor)) {
    const to = saveNameAt(placeFor(save)!);
    const [first, ...parked] = await readSaves(documents, to);
    if (first?.status !== 'underway') await writeSaves(documents, to, [save, ...parked]);
    else if (save.status === 'underway') await writeSaves(documents, to, [first, ...parked, save]);
  }
  if (staying.length < saves.length) await writeSaves(documents, from, staying);
}

/** No stored day says in which variant it was played, so each variant starts with all of them. */
async function copyDays(documents: Documents, from: string, to: string): Promise<void> {
  if (await documents.get(to)) return;
  const days = Object.entries((await documents.get<Days>(from)) ?? {}).filter(
    ([, { date }]) => !date,
  );
  if (days.length) documents.set(to, Object.fromEntries(days));
  for (const [day] of days) {
    const game = await documents.get(keptNameOf(from, day));
    if (game) documents.set(keptNameOf(to, day), game);
  }
}

/** Gives each daily save its day, and a variant the game under way that `fits` it. */
export async function carryOverPlace(
  documents: Documents,
  place: Place,
  fits: (origin: Origin) => boolean,
): Promise<void> {
  const plain = { ...place, variant: undefined };
  const dayOf = ({ snapshot }: Save): Place => ({
    ...plain,
    day: snapshot.origin.day ?? place.day,
  });
  if (place.daily) await moveSaves(documents, saveNameAt({ ...plain, day: undefined }), dayOf);
  if (!place.variant) return;
  await moveSaves(documents, saveNameAt(plain), ({ date, status, snapshot }) =>
    !date && status === 'underway' && fits(snapshot.origin) ? place : undefined,
  );
  if (place.daily) await copyDays(documents, daysNameAt(plain), daysNameAt(place));
}

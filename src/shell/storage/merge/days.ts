import { keptNameOf, pruneKeptGames, type Attempt, type Days } from '../days.js';
import type { Documents } from '../documents.js';

/** Where both devices have played a day, this one's attempt stands, unless only the other's was on the day. */
function givesWay(present: Attempt | undefined, other: Attempt): boolean {
  return !present || (!!present.archive && !other.archive);
}

/** Gives how many days were added. */
export async function mergeDays(own: Documents, other: Documents, name: string): Promise<number> {
  const days = (await own.get<Days>(name)) ?? {};
  const added = Object.entries((await other.get<Days>(name)) ?? {}).filter(([day, attempt]) =>
    givesWay(days[day], attempt),
  );
  for (const [day] of added) {
    const kept = await other.get(keptNameOf(name, day));
    if (kept) own.set(keptNameOf(name, day), kept);
    else own.delete(keptNameOf(name, day));
  }
  if (added.length) own.set(name, { ...days, ...Object.fromEntries(added) });
  await pruneKeptGames(own, name);
  return added.length;
}

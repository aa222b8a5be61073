import { addDays } from '../../core/calendar.js';
import { range } from '../../core/lists.js';
import type { GameContext } from '../contract/context.js';
import type { Days } from '../storage/days.js';
import type { Documents } from '../storage/documents.js';
import { saveNameAt, type Place } from '../storage/keys.js';
import { dayTriedIn } from '../storage/saves.js';

/** For how many days an unfinished game is offered beside today's. The archive has it for good. */
export const DAYS_ON_OFFER = 7;

/** The day that a player has gone back to, with the player and the game. It lasts as long as the element. */
const choices = new WeakMap<Element, [game: string, day?: string]>();

export function chooseDay({ host, store }: GameContext, daysName: string, day?: string): void {
  choices.set(host, [store.path + daysName, day]);
}

export function chosenDay({ host, store }: GameContext, daysName: string): string | undefined {
  const [game, day] = choices.get(host) ?? [];
  return game === store.path + daysName ? day : undefined;
}

export async function latestUnfinished(
  documents: Documents,
  place: Place,
  days: Days,
): Promise<string | undefined> {
  const open = range(DAYS_ON_OFFER)
    .map((back) => addDays(place.day!, -1 - back))
    .filter((day) => !days[day]);
  const tried = open.map(async (day) =>
    dayTriedIn(await documents.get(saveNameAt({ ...place, day }))),
  );
  return (await Promise.all(tried)).find(Boolean);
}

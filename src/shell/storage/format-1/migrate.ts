import { identityOf, queryOf, type Options } from '../../../core/identity.js';
import { range } from '../../../core/lists.js';
import type { GameRecord } from '../../../core/record.js';
import type { Rules } from '../../../core/rules.js';
import type { Documents } from '../documents.js';
import { joinedDocument } from './join.js';
import { daysNameAt, saveNameAt, type Place } from '../keys.js';
import { FormerDocuments, type FormerHead } from './former-documents.js';
import { marblesChoices, splitProfiles, type FormerProfiles } from './former-marbles.js';
import { carryDays, carrySave, HASHED_SAVE } from './former-saves.js';
import { placesOf, seriesOf, spellingsOf, usualOptionsOf } from './guesses.js';
import {
  hashedDaysName,
  hashedDraftName,
  hashedSaveName,
  hashedTable,
  type FormerAttributes,
} from './hashes.js';

/** The game that is being opened. Its page knows what no stored value tells. */
export interface Opening {
  rules: Pick<Rules, 'version' | 'outcome'>;
  place: Place;
  attributes: FormerAttributes;
}

const HASHED = /^(save|daily|picks|draft)-/;

interface NamedSave {
  record: GameRecord;
  sessionId: string;
  elapsed: number;
  table?: string;
}

function convertNamedSave({ record, sessionId, elapsed, table }: NamedSave): object {
  const place = placesOf('quimbee', record).find((guess) => hashedTable(guess) === table);
  return { record, matchId: sessionId, elapsed, saveName: place && saveNameAt(place) };
}

/** The documents that one of format 1 has become, by name. */
function converted(name: string, data: unknown): Record<string, unknown> {
  if (name === 'statistics') return { statistics: { ...(data as object), earlier: [data] } };
  if (name === 'profiles') return splitProfiles(data as FormerProfiles);
  const isNamedSave = name.startsWith('named-') && name !== 'named-saves';
  return { [name]: isNamedSave ? convertNamedSave(data as NamedSave) : data };
}

/** A page with the old script may have stored anew what has been carried over before. */
async function add(documents: Documents, name: string, data: unknown): Promise<void> {
  if (data !== undefined) documents.set(name, await joinedDocument(documents, name, data));
}

async function carryDraft(
  former: FormerDocuments,
  documents: Documents,
  src: string,
): Promise<void> {
  const name = `draft${queryOf(identityOf({ src }, { src: '' }))}`;
  await add(documents, name, former.take(hashedDraftName(src)));
}

/** Carries over the documents whose names are no hashes, and the editor's draft for `src`. */
export async function migrateDocuments(
  documents: Documents,
  { src }: FormerAttributes,
): Promise<void> {
  const former = await FormerDocuments.read(documents);
  for (const name of former.names(/./).filter((other) => !HASHED.test(other))) {
    for (const entry of Object.entries(converted(name, former.take(name)))) {
      await add(documents, ...entry);
    }
  }
  for (const source of ['', src?.split('?')[0] ?? '']) await carryDraft(former, documents, source);
}

async function guessPlaces(former: FormerDocuments, documents: Documents): Promise<Place[]> {
  const { game } = former;
  const isFree = game === 'sandbox' || game === 'none';
  const decks = range(16).map((index) => (index ? index + 1 : undefined));
  const more = game === 'marbles' ? await marblesChoices(documents) : isFree ? { decks } : {};
  return former.names(HASHED_SAVE).flatMap((name) => {
    const origin = former.get<FormerHead>(name)!.snapshot?.origin;
    const guesses = origin ? placesOf(game, origin, more) : [];
    return guesses.find((guess) => hashedSaveName(game, guess) === name) ?? [];
  });
}

/** Carries over the streaks whose page can be worked out. It needs no game. */
export async function migrateDays(documents: Documents): Promise<void> {
  const former = await FormerDocuments.read(documents);
  const { game } = former;
  const everyday = { fixed: {}, usual: usualOptionsOf(game), daily: true };
  const places = [...(await guessPlaces(former, documents)), everyday];
  for (const place of places.filter(({ daily }) => daily).flatMap(spellingsOf)) {
    await carryDays(former, documents, [hashedDaysName(game, place), daysNameAt(place)]);
  }
  await carrySkinnedDays(former, documents);
}

/**
 * Carries over the saves and streaks of the game that is being opened, and all others whose page
 * can be worked out. The rest stay as they are until their page is visited.
 */
export async function migrateGames(documents: Documents, opening: Opening): Promise<void> {
  const former = await FormerDocuments.read(documents);
  const { game } = former;
  const everyday = { fixed: {}, usual: opening.place.usual, daily: true };
  const places = [
    { ...opening.place, day: undefined },
    ...(await guessPlaces(former, documents)),
    everyday,
  ];
  for (const place of places.flatMap(spellingsOf)) {
    for (const skin of new Set([opening.attributes.skin, undefined])) {
      const hashed = hashedSaveName(game, place, skin);
      await carrySave(former, documents, [hashed, saveNameAt(place)], opening.rules);
      if (!place.daily) continue;
      await carryDays(former, documents, [hashedDaysName(game, place, skin), daysNameAt(place)]);
    }
  }
  await carrySkinnedDays(former, documents);
  if (!former.names(HASHED_SAVE).length)
    former.names(/^picks-/).forEach((name) => former.take(name));
}

/** The skin that was hashed may be gone from the page. The streak is then told by its daily save. */
async function carrySkinnedDays(former: FormerDocuments, documents: Documents): Promise<void> {
  if (former.game !== 'lumineLeft') return;
  const origins = former
    .names(HASHED_SAVE)
    .map((name) => former.get<FormerHead>(name)!.snapshot.origin);
  const names = origins
    .filter(({ day }) => day)
    .map((origin) => {
      const { bpm } = origin.config as Options;
      const fixed = { bpm: Array.isArray(bpm) ? undefined : bpm };
      return daysNameAt({ fixed, usual: {}, seed: seriesOf(origin), daily: true });
    });
  if (new Set(names).size !== 1) return;
  for (const hashed of former.names(/^daily-/))
    await carryDays(former, documents, [hashed, names[0]]);
}

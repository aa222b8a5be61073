// Daily games whose config comes from an editor's calendar.
import { isObject, jsonCopy } from '../core/checks.js';
import { ParlourError } from '../core/errors.js';
import { identityOf, queryOf, type Options } from '../core/identity.js';
import type { RefereedManifest } from '../core/manifest.js';
import type { BoardName } from '../core/protocol/boards.js';
import { checkOptionNames } from '../daily/daily-game.js';

type Day = Pick<BoardName, 'day' | 'series'>;

/** What a calendar has for a day. */
export interface Row {
  /** Undefined if it has nothing. */
  config?: Options;
}

/** Whether a record's config, or a board's options, stand for a calendar's game. */
export function isPuzzle({ calendar }: RefereedManifest, options: Options): boolean {
  return !!calendar && !!(calendar.url || options.puzzles);
}

async function seededConfig(
  manifest: RefereedManifest,
  { day, series }: Day,
  options: Options,
): Promise<Options> {
  return (await manifest.daily(options, `${series}@${day}`, day)) as Options;
}

/** It is apart from the seeded game's, and names the options that the host has set. */
export async function boardOfPuzzle(
  manifest: RefereedManifest,
  { day, series }: Day,
  given: Options,
): Promise<BoardName> {
  const options = identityOf({ ...given, puzzles: undefined });
  checkOptionNames(manifest, options);
  const own = identityOf(
    await seededConfig(manifest, { day, series }, options),
    await seededConfig(manifest, { day, series }, {}),
  );
  const named = manifest.calendar!.url ? own : { ...own, puzzles: true };
  return { game: manifest.name, day, series, options: queryOf(named).slice(1) };
}

/** The options that the host had set, as a record's config notes them. */
export function hostsOptionsIn({ puzzles }: Options): Options {
  return isObject(puzzles) ? puzzles : {};
}

/** As the element makes it. */
export async function configOfPuzzle(
  manifest: RefereedManifest,
  day: Day,
  options: Options,
  { config }: Row,
): Promise<Options> {
  checkOptionNames(manifest, options);
  if (!config && !manifest.calendar!.orSeeded)
    throw new ParlourError('not-daily', `The calendar has no puzzle for ${day.day}.`);
  return jsonCopy({ ...(await seededConfig(manifest, day, options)), ...config, puzzles: options });
}

import { dayAt, isDay } from '../core/calendar.js';
import { isObject, jsonCopy, quote } from '../core/checks.js';
import { ParlourError, refuseConfig } from '../core/errors.js';
import { identityOf, type Options } from '../core/identity.js';
import type { RefereedManifest, Manifest } from '../core/manifest.js';
import { ownGames } from '../shell/contract/own-games.js';

export interface DailyRequest {
  /** As `2027-01-05`. Default: today, in the device's time zone. */
  day?: string;
  /** The element's `seed`, which gives a site a series of its own. */
  series?: string;
  /** The attributes that change the game, as the element's properties hold them. */
  options?: Options;
}

export interface DailyGame {
  /** The name of the rules, as in a record. */
  game: string;
  config: unknown;
  seed: string;
}

/** The games of a server's module, by the names of their rules. */
export const ownManifests = new Map<string, RefereedManifest>();

export async function allManifests(): Promise<RefereedManifest[]> {
  // It is fetched here, so that a page which only reads results gets no rules.
  const { MANIFESTS } = await import('../manifests.js');
  const builtIn = MANIFESTS.filter(({ rules }) => !ownManifests.has(rules.game));
  return [...builtIn, ...ownManifests.values()];
}

/** A game also goes by the name of its rules, and by its tag if no other game has that. */
export async function manifestNamed(game: string): Promise<RefereedManifest> {
  const manifests = await allManifests();
  const wanted = typeof game === 'string' && game.trim().toLowerCase();
  const [manifest, another] = manifests.filter(({ name, rules, tag }) =>
    [name, rules.game.toLowerCase(), tag].some((known) => known === wanted),
  );
  if (manifest && !another) return manifest;
  const names = manifests.map(({ name }) => name).join(', ');
  throw new ParlourError(
    'bad-game',
    `${quote(game)} names no daily game. Expected one of ${names}.`,
  );
}

/** A game that this program has defined can be named, or given as its class or its card definition. */
async function manifestFor(game: string | object): Promise<RefereedManifest> {
  const name = typeof game === 'string' && game.trim().toLowerCase();
  const source = name === false ? game : ownGames().get(name)?.source;
  const own = source && (await import('./own-manifest.js')).manifestOfOwn(source);
  return own || manifestNamed(game as string);
}

function checkDay(day: string): void {
  if (typeof day === 'string' && isDay(day)) return;
  refuseConfig(`day is a date of the calendar, written like 2027-01-05, not ${quote(day)}.`);
}

export function checkOptionNames(manifest: Manifest, options: Options): void {
  if (!isObject(options)) refuseConfig(`options is an object, not ${quote(options)}.`);
  const known = Object.keys(manifest.usual);
  const unknown = Object.keys(identityOf(options)).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  refuseConfig(
    `${manifest.title} has no option ${quote(unknown)}. It has ${known.join(', ') || 'none'}.`,
  );
}

/** The game, config and seed with which that day's record begins. It needs no DOM. */
export async function dailyGame(
  game: string | object,
  { day = dayAt(Date.now()), series = '', options = {} }: DailyRequest = {},
): Promise<DailyGame> {
  const manifest = await manifestFor(game);
  checkDay(day);
  checkOptionNames(manifest, options);
  if (typeof series !== 'string') refuseConfig(`series is a text, not ${quote(series)}.`);
  const seed = `${series.toLowerCase()}@${day}`;
  const { rules } = manifest;
  const config = await manifest.daily(identityOf(options), seed, day);
  // The rules refuse a bad value, and name it.
  rules.start(config, seed);
  return { game: rules.game, config: jsonCopy(config), seed };
}

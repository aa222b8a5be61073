import { fingerprint } from '../../core/hash.js';
import { identityOf, queryOf, type Options } from '../../core/identity.js';
import { STORAGE_VERSION } from './envelope.js';
import type { Backend } from './table.js';

/** Whose data it is, and with `memory` where it stays in place of the disk. */
export interface Player {
  /** The `storage-key`. */
  key: string;
  /** A token's issuer and subject. With it, nothing else tells players apart. */
  account?: string;
  /** The name that the host has given a guest. */
  name?: string;
  memory?: Backend;
}

const ROOT = `v${STORAGE_VERSION}/`;

function escaped(text: string): string {
  return text.replace(/[%/#]/g, encodeURIComponent);
}

/** `@ada/`, followed by `folder`: a tag, or a tag and a game, each with its slash. No key can give `%u` or `%n`. */
export function pathOf({ key, account, name }: Player, folder = ''): string {
  const guest = escaped(key) + (name ? `%n${escaped(name)}` : '');
  return `@${account ? `%u${escaped(account)}` : guest}/${folder}`;
}

/** Keys read `v2/@player/tag/game/name`. */
export function prefixOf(path: string): string {
  return ROOT + path;
}

/** Where the clearing of a path, or an import into it, leaves its mark. It does not name the player. */
export function eraKeyOf(path: string): string {
  return `${ROOT}replaced/${fingerprint(path)}`;
}

/** All that decides which save and which streak a game has. */
export interface Place {
  /** The options that the host has fixed. */
  fixed: Options;
  /** What the daily game has for an option that is not fixed. */
  usual: Options;
  seed?: string;
  /** Whatever else makes it another game, such as its pictures. */
  variant?: string;
  daily?: boolean;
  /** Each day of a daily game has a save of its own. */
  day?: string;
  /** The game of a friend's link. */
  link?: object;
}

/** In a daily game, fixing an option at its usual value changes nothing. Otherwise it takes a choice from the player. */
function identityAt({ fixed, usual, seed, variant, daily, link }: Place): Options {
  const name = seed?.toLowerCase();
  return daily
    ? identityOf({ ...fixed, series: name, variant }, usual)
    : identityOf({ ...fixed, seed: name, variant, link });
}

export function saveNameAt(place: Place): string {
  return `${place.daily ? 'daily-' : ''}save${queryOf(identityOf({ ...identityAt(place), day: place.day }))}`;
}

export function daysNameAt(place: Place): string {
  return `days${queryOf(identityAt(place))}`;
}

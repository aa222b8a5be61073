import { fingerprint } from '../../core/hash.js';

const VERSION_PARAMETERS = ['v', 'ver', 'version'];
const SAMPLE_LENGTH = 8;

/**
 * Tells apart the sets that one path serves. The query alone cannot: it may pick a set, as `?id=2`
 * does, or differ for the same one, as a signature does.
 */
export interface Provenance {
  /** A fingerprint of the origin and the query. */
  address: string;
  /** Some of its levels' keys, the same ones in whatever order the levels stand. */
  sample: string[];
}

export function addressOf({ origin, search }: URL): string {
  const query = new URLSearchParams(search);
  for (const name of VERSION_PARAMETERS) query.delete(name);
  query.sort();
  return fingerprint([origin, `${query}`]);
}

export function provenanceOf(address: string, keys: string[]): Provenance {
  return { address, sample: keys.toSorted().slice(0, SAMPLE_LENGTH) };
}

export function tilesOf(key: string): string {
  return key.split('/')[0];
}

/** Earlier releases played a level that gives both moves and a time against its time. */
export function isSameLevel(earlier: string, key: string): boolean {
  const wasTimed = earlier.endsWith('s') && !key.endsWith('s');
  return earlier === key || (wasTimed && tilesOf(earlier) === tilesOf(key));
}

/** A set is an earlier one if it has that one's address, or most of its levels. */
export function isSameSet(earlier: Provenance, address: string, keys: string[]): boolean {
  const kept = earlier.sample.filter((former) => keys.some((key) => isSameLevel(former, key)));
  return earlier.address === address || kept.length * 2 > earlier.sample.length;
}

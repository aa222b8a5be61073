import { isObject } from '../../core/checks.js';
import { hash } from '../../core/hash.js';

export const STORAGE_VERSION = 1;

/** What every stored value is wrapped in. The checksum finds damage without knowing the data. */
export interface Envelope {
  version: number;
  checksum: number;
  data: unknown;
}

export function seal(data: unknown): Envelope {
  return { version: STORAGE_VERSION, checksum: hash(JSON.stringify(data)), data };
}

export function isSound(value: unknown): value is Envelope {
  try {
    return (
      isObject(value) &&
      value.version === STORAGE_VERSION &&
      value.checksum === seal(value.data).checksum
    );
  } catch {
    return false;
  }
}

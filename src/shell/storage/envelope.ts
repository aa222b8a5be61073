import { isObject } from '../../core/checks.js';
import { hash } from '../../core/hash.js';

export const STORAGE_VERSION = 2;

/** What every stored value is wrapped in. The checksum finds damage without knowing the data. */
export interface Envelope {
  version: number;
  checksum: number;
  data: unknown;
}

export function seal(data: unknown, version = STORAGE_VERSION): Envelope {
  return { version, checksum: hash(JSON.stringify(data)), data };
}

export function isSound(value: unknown, version = STORAGE_VERSION): value is Envelope {
  try {
    return (
      isObject(value) && value.version === version && value.checksum === seal(value.data).checksum
    );
  } catch {
    return false;
  }
}

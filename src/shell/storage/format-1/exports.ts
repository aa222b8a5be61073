import { isObject } from '../../../core/checks.js';
import { isSound } from '../envelope.js';
import { FORMER_VERSION } from './former-documents.js';

/**
 * A checksum of format 1 depends on the order of the keys, so it says nothing once a database has
 * sorted them. That shows in the envelope, which was written with its version first.
 */
export function isSoundInFormat1(value: unknown): boolean {
  if (!isObject(value) || value.version !== FORMER_VERSION) return false;
  const isReordered = Object.keys(value)[0] !== 'version' && typeof value.data === 'object';
  return isReordered || isSound(value, FORMER_VERSION);
}

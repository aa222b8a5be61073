/** A 32-bit hash: FNV-1a over UTF-16 units, then an avalanche. Seeds and saves depend on it. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A short name for any JSON value. */
export function fingerprint(value: unknown): string {
  return hash(JSON.stringify(value)).toString(36);
}

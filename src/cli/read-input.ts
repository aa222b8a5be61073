import { createReadStream } from 'node:fs';
import { messageOf, ParlourError } from '../core/errors.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function nameOfInput(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** Reads a file, or standard input for `-`, and stops as soon as it is over `maxBytes`. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of path === '-' ? process.stdin : createReadStream(path)) {
      size += piece.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes / 1_000_000} MB`);
      pieces.push(piece);
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new ParlourError('bad-file', `Cannot read ${nameOfInput(path)}: ${cause}.`);
  }
  return Buffer.concat(pieces);
}

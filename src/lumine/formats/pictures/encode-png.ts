import { strToU8, zlibSync } from 'fflate';
import { range } from '../../../core/lists.js';
import { crc32, joinBytes } from '../deflate.js';
import type { Picture } from './picture.js';
import { PNG_SIGNATURE } from './png.js';

const EIGHT_BIT_RGBA = Uint8Array.of(8, 6, 0, 0, 0);
const NO_FILTER = Uint8Array.of(0);

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function chunk(name: string, ...content: Uint8Array[]): Uint8Array {
  const named = joinBytes([strToU8(name), ...content]);
  return joinBytes([bigEndian(named.length - 4), named, bigEndian(crc32(named))]);
}

export function encodePng({ width, height, data }: Picture): Uint8Array {
  const rows = range(height).flatMap((y) => [
    NO_FILTER,
    new Uint8Array(data.subarray(y * width * 4, (y + 1) * width * 4)),
  ]);
  return joinBytes([
    strToU8(PNG_SIGNATURE, true),
    chunk('IHDR', bigEndian(width), bigEndian(height), EIGHT_BIT_RGBA),
    chunk('IDAT', zlibSync(joinBytes(rows), { level: 9 })),
    chunk('IEND'),
  ]);
}

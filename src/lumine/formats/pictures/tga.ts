import type { Reader } from '../reader.js';
import {
  checkSize,
  lookUp,
  makePicture,
  rgba,
  widen,
  withSaneAlpha,
  type Colour,
  type Picture,
} from './picture.js';

const HEADER = 18;
const KIND = { mapped: 1, colour: 2, grey: 3 };
const PACKED = 8;
const COLOUR_DEPTHS = [15, 16, 24, 32];
const FROM_RIGHT = 0x10;
const FROM_TOP = 0x20;
const ALPHA_BITS = 0x0f;

/** A TGA file has no signature, so only a sound header tells it. */
export function looksLikeTga(bytes: Uint8Array): boolean {
  const [hasMap, kind, bits] = [bytes[1], bytes[2] & ~PACKED, bytes[16]];
  if (hasMap > 1 || (hasMap && !COLOUR_DEPTHS.includes(bytes[7]))) return false;
  if (kind === KIND.colour) return COLOUR_DEPTHS.includes(bits);
  return (kind === KIND.grey || (kind === KIND.mapped && !!hasMap)) && (bits === 8 || bits === 16);
}

function colourAt(bytes: Uint8Array, at: number, bits: number, hasAlpha: boolean): Colour {
  if (bits > 16)
    return rgba(
      bytes[at + 2],
      bytes[at + 1],
      bytes[at],
      bits === 32 && hasAlpha ? bytes[at + 3] : 255,
    );
  const word = bytes[at] | (bytes[at + 1] << 8);
  const channel = (shift: number): number => widen((word >> shift) & 31, 31);
  return rgba(
    channel(10),
    channel(5),
    channel(0),
    bits === 16 && hasAlpha && !(word >> 15) ? 0 : 255,
  );
}

function unpack(file: Reader, start: number, size: number, pixelSize: number): Uint8Array {
  const pixels = new Uint8Array(size);
  for (let at = start, filled = 0; filled < size;) {
    const head = file.byte(at++);
    const length = Math.min(((head & 0x7f) + 1) * pixelSize, size - filled);
    const stored = head & 0x80 ? pixelSize : length;
    for (let index = 0; index < length; index++)
      pixels[filled++] = file.byte(at + (index % stored));
    at += stored;
  }
  return pixels;
}

export function decodeTga(file: Reader): Picture {
  const [idLength, hasMap, type, , , , , mapBits] = file.slice(0, HEADER);
  const [firstEntry, entries, width, height] = [3, 5, 12, 14].map((at) => file.little(at, 2));
  const [bits, flags] = file.slice(16, 2);
  checkSize(file, width, height);
  const hasAlpha = !!(flags & ALPHA_BITS);
  const [entrySize, pixelSize] = [Math.ceil(mapBits / 8), Math.ceil(bits / 8)];
  const map = file.slice(HEADER + idLength, hasMap * entries * entrySize);
  const palette = Array.from({ length: hasMap * entries }, (_, index) =>
    colourAt(map, index * entrySize, mapBits, hasAlpha),
  );
  const [start, size] = [HEADER + idLength + map.length, width * height * pixelSize];
  const pixels = type & PACKED ? unpack(file, start, size, pixelSize) : file.slice(start, size);
  const picture = makePicture(width, height, (x, y) => {
    const row = flags & FROM_TOP ? y : height - 1 - y;
    const at = (row * width + (flags & FROM_RIGHT ? width - 1 - x : x)) * pixelSize;
    const kind = type & ~PACKED;
    if (kind === KIND.colour) return colourAt(pixels, at, bits, hasAlpha);
    if (kind === KIND.grey)
      return rgba(pixels[at], pixels[at], pixels[at], bits > 8 && hasAlpha ? pixels[at + 1] : 255);
    return lookUp(file, palette, pixels[at] + (bits > 8 ? pixels[at + 1] << 8 : 0) - firstEntry);
  });
  return withSaneAlpha(picture);
}

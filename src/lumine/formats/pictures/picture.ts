import { MAX_PICTURE_SIDE } from '../limits.js';
import type { Reader } from '../reader.js';

/** Rows from the top, with four bytes to a pixel: red, green, blue and alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** `0xRRGGBBAA` */
export type Colour = number;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function rgba(red: number, green: number, blue: number, alpha = 255): Colour {
  return ((red << 24) | (green << 16) | (blue << 8) | alpha) >>> 0;
}

/** Stretches a value from 0 to `most` over a byte. */
export function widen(value: number, most: number): number {
  return Math.round((value * 255) / most);
}

export function checkSize(file: Reader, width: number, height: number): void {
  if (width < 1 || height < 1) file.fail(`has the impossible size ${width}×${height}`);
  if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE) {
    file.fail(`is ${width}×${height}, and the limit is ${MAX_PICTURE_SIDE}×${MAX_PICTURE_SIDE}`);
  }
}

export function makePicture(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
): Picture {
  const data = new Uint8ClampedArray(width * height * 4);
  const pixels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels.setUint32((y * width + x) * 4, colourAt(x, y));
  }
  return { width, height, data };
}

export function pixelAt({ width, data }: Picture, x: number, y: number): Colour {
  const at = (y * width + x) * 4;
  return rgba(data[at], data[at + 1], data[at + 2], data[at + 3]);
}

export function isInside(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** Sample number `index` of a row that starts at `row` and has 1 to 8 bits to a sample. */
export function sampleAt(bytes: Uint8Array, row: number, index: number, bits: number): number {
  const bit = index * bits;
  return (bytes[row + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

export function lookUp(file: Reader, palette: Colour[], index: number): Colour {
  return palette[index] ?? file.fail('uses a colour that its palette lacks');
}

/** Many programs write an alpha channel of zeros for a picture that is meant to be opaque. */
export function withSaneAlpha(picture: Picture): Picture {
  const { data } = picture;
  for (let at = 3; at < data.length; at += 4) if (data[at]) return picture;
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return picture;
}

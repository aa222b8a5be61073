import { range } from '../../../core/lists.js';
import type { Reader } from '../reader.js';
import {
  checkSize,
  lookUp,
  makePicture,
  rgba,
  sampleAt,
  widen,
  withSaneAlpha,
  type Colour,
  type Picture,
} from './picture.js';

const FILE_HEADER = 14;
const OLD_HEADER = 12;
const MASKS_AT = 54;
const COMPRESSION = { none: 0, rle8: 1, rle4: 2, bitFields: 3, alphaBitFields: 6 };
const DEPTHS: Record<number, number[] | undefined> = {
  [COMPRESSION.none]: [1, 2, 4, 8, 16, 24, 32],
  [COMPRESSION.rle8]: [8],
  [COMPRESSION.rle4]: [4],
  [COMPRESSION.bitFields]: [16, 32],
  [COMPRESSION.alphaBitFields]: [16, 32],
};
const ESCAPE = { endOfRow: 0, endOfPicture: 1, jump: 2 };

interface Header {
  size: number;
  width: number;
  height: number;
  isTopDown: boolean;
  bits: number;
  compression: number;
  pixelsAt: number;
}

function readHeader(file: Reader): Header {
  const size = file.little(FILE_HEADER, 4);
  if (size !== OLD_HEADER && (size < 16 || size > 124)) file.fail('has an unknown header');
  const field = size === OLD_HEADER ? 2 : 4;
  const width = file.little(18, field) | 0;
  const height = file.little(18 + field, field) | 0;
  const bits = file.little(20 + 2 * field, 2);
  const compression = size >= 20 ? file.little(30, 4) : COMPRESSION.none;
  checkSize(file, width, Math.abs(height));
  if (!DEPTHS[compression]?.includes(bits)) {
    file.fail(`has ${bits} bits a pixel with compression ${compression}, which is not supported`);
  }
  const pixelsAt = file.little(10, 4);
  return {
    size,
    width,
    height: Math.abs(height),
    isTopDown: height < 0,
    bits,
    compression,
    pixelsAt,
  };
}

/** The stated number of colours is often wrong, so the room before the pixels decides. */
function readPalette(file: Reader, { size, bits, pixelsAt }: Header): Colour[] {
  const [start, step] = [FILE_HEADER + size, size === OLD_HEADER ? 3 : 4];
  return range(Math.min(2 ** bits, Math.floor((pixelsAt - start) / step))).map((index) => {
    const [blue, green, red] = file.slice(start + index * step, 3);
    return rgba(red, green, blue);
  });
}

function readMasks(file: Reader, { size, bits, compression }: Header): number[] {
  if (compression === COMPRESSION.none) {
    return bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  }
  const hasAlpha = size >= 56 || compression === COMPRESSION.alphaBitFields;
  return range(4).map((index) =>
    index < 3 || hasAlpha ? file.little(MASKS_AT + 4 * index, 4) : 0,
  );
}

function channelOf(mask: number, absent: number): (pixel: number) => number {
  return mask ? (pixel) => widen((pixel & mask) >>> 0, mask) : () => absent;
}

/** One palette index for each pixel, in the file's order of rows. Pixels that are jumped over get 0. */
function unpackRuns(file: Reader, { width, height, bits, pixelsAt }: Header): Uint8Array {
  const indices = new Uint8Array(width * height);
  let [at, x, y] = [pixelsAt, 0, 0];
  const put = (count: number, indexAt: (step: number) => number): void => {
    for (let step = 0; step < count && x < width; step++) indices[y * width + x++] = indexAt(step);
  };
  while (y < height - 1 || (y < height && x < width)) {
    const [count, value] = [file.byte(at++), file.byte(at++)];
    if (count) {
      put(count, (step) => sampleAt(file.bytes, at - 1, step % (8 / bits), bits));
    } else if (value === ESCAPE.endOfPicture) {
      break;
    } else if (value === ESCAPE.endOfRow) {
      [x, y] = [0, y + 1];
    } else if (value === ESCAPE.jump) {
      [x, y] = [x + file.byte(at++), y + file.byte(at++)];
    } else {
      const literal = file.slice(at, 2 * Math.ceil((value * bits) / 16));
      put(value, (step) => sampleAt(literal, 0, step, bits));
      at += literal.length;
    }
  }
  return indices;
}

export function decodeBmp(file: Reader): Picture {
  const header = readHeader(file);
  const { width, height, bits, compression, pixelsAt } = header;
  const draw = (colourAt: (x: number, row: number) => Colour): Picture =>
    makePicture(width, height, (x, y) => colourAt(x, header.isTopDown ? y : height - 1 - y));
  const palette = bits <= 8 ? readPalette(file, header) : [];
  if (compression === COMPRESSION.rle8 || compression === COMPRESSION.rle4) {
    const indices = unpackRuns(file, header);
    return draw((x, row) => lookUp(file, palette, indices[row * width + x]));
  }
  const stride = 4 * Math.ceil((width * bits) / 32);
  const pixels = file.slice(pixelsAt, stride * (height - 1) + Math.ceil((width * bits) / 8));
  if (bits <= 8)
    return draw((x, row) => lookUp(file, palette, sampleAt(pixels, row * stride, x, bits)));
  const [red, green, blue, alpha] = readMasks(file, header).map((mask, index) =>
    channelOf(mask, index < 3 ? 0 : 255),
  );
  const picture = draw((x, row) => {
    const pixel = file.little(pixelsAt + row * stride + (x * bits) / 8, bits / 8);
    return rgba(red(pixel), green(pixel), blue(pixel), alpha(pixel));
  });
  return withSaneAlpha(picture);
}

import { range, sum } from '../../../core/lists.js';
import { crc32, inflate, joinBytes } from '../deflate.js';
import type { Reader } from '../reader.js';
import {
  checkSize,
  lookUp,
  makePicture,
  rgba,
  sampleAt,
  widen,
  type Colour,
  type Picture,
} from './picture.js';

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

const MAPPED = 3;
const ZLIB_HEADER = 2;
const MAX_CHUNKS = 100_000;
/** A chunk that the picture can do without. If it is damaged, it is left out. */
const ANCILLARY = /^[a-z][a-zA-Z]{3}$/;
const KINDS: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [MAPPED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
/** The first pixel and the steps of each pass. */
const PLAIN = [[0, 0, 1, 1]];
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

type Chunks = Record<string, Uint8Array[] | undefined>;

function readChunks(file: Reader): Chunks {
  const chunks: Chunks = {};
  for (let at = PNG_SIGNATURE.length, count = 0; !chunks.IEND; count++) {
    if (count > MAX_CHUNKS) file.fail(`has more than ${MAX_CHUNKS} chunks`);
    const named = file.slice(at + 4, 4 + file.big(at, 4));
    const name = String.fromCharCode(...named.subarray(0, 4));
    const isSound = crc32(named) === file.big(at + 4 + named.length, 4);
    if (isSound) (chunks[name] ??= []).push(named.subarray(4));
    else if (!ANCILLARY.test(name)) file.fail('has a wrong checksum');
    at += named.length + 8;
  }
  if (!chunks.IHDR || !chunks.IDAT) file.fail('lacks its header or its pixels');
  return chunks;
}

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}

const PREDICTORS: (typeof paeth)[] = [
  () => 0,
  (left) => left,
  (_, above) => above,
  (left, above) => (left + above) >> 1,
  paeth,
];

/** Undoes the filters of one pass in place. Each row starts with the number of its filter. */
function unfilter(file: Reader, rows: Uint8Array, stride: number, pixelSize: number): void {
  for (let row = 0; row < rows.length; row += stride) {
    const predict = PREDICTORS[rows[row]] ?? file.fail('has an unknown filter');
    for (let at = row + 1; at < row + stride; at++) {
      const hasLeft = at - pixelSize > row;
      const above = row ? rows[at - stride] : 0;
      rows[at] += predict(
        hasLeft ? rows[at - pixelSize] : 0,
        above,
        row && hasLeft ? rows[at - stride - pixelSize] : 0,
      );
    }
  }
}

/** Gives the function that turns the samples of a pixel into its colour. */
function colouring(
  file: Reader,
  { PLTE, tRNS }: Chunks,
  kind: number,
  bits: number,
): (samples: number[]) => Colour {
  const [colours = [], clear = []] = [PLTE?.[0], tRNS?.[0]];
  if (kind === MAPPED) {
    const palette = range(Math.min(256, Math.floor(colours.length / 3))).map((index) =>
      rgba(colours[3 * index], colours[3 * index + 1], colours[3 * index + 2], clear[index]),
    );
    return ([index]) => lookUp(file, palette, index);
  }
  const level = (sample: number): number => widen(sample, 2 ** bits - 1);
  return (samples) => {
    const isClear = samples.every(
      (sample, index) => sample === clear[2 * index] * 256 + clear[2 * index + 1],
    );
    const alpha = samples.length % 2 ? (isClear ? 0 : 255) : level(samples[samples.length - 1]);
    const step = samples.length > 2 ? 1 : 0;
    return rgba(level(samples[0]), level(samples[step]), level(samples[2 * step]), alpha);
  };
}

export function decodePng(file: Reader): Picture {
  const [width, height] = [file.big(16, 4), file.big(20, 4)];
  const [bits, kind, , , isInterlaced] = file.slice(24, 5);
  checkSize(file, width, height);
  const chunks = readChunks(file);
  if (!KINDS[kind]?.depths.includes(bits))
    file.fail(`has colour type ${kind} with ${bits} bits, which does not exist`);
  const { channels } = KINDS[kind]!;
  const passes = (isInterlaced ? INTERLACED : PLAIN).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((width - left) / stepX);
    const stride = 1 + Math.ceil((columns * channels * bits) / 8);
    return {
      left,
      top,
      stepX,
      stepY,
      stride,
      size: columns > 0 ? stride * Math.ceil((height - top) / stepY) : 0,
    };
  });
  const sizes = passes.map(({ size }) => size);
  const bytes = inflate(file, joinBytes(chunks.IDAT!).subarray(ZLIB_HEADER), sum(sizes));
  const parts = sizes.map((size, index) =>
    bytes.subarray(sum(sizes.slice(0, index))).subarray(0, size),
  );
  for (const [index, rows] of parts.entries())
    unfilter(file, rows, passes[index].stride, Math.ceil((channels * bits) / 8));
  const colourOf = colouring(file, chunks, kind, bits);
  const samples = range(channels);
  return makePicture(width, height, (x, y) => {
    const pass = passes.findIndex(
      ({ left, top, stepX, stepY }) => x % stepX === left && y % stepY === top,
    );
    const { stepX, stepY, stride } = passes[pass];
    const [rows, row] = [parts[pass], Math.floor(y / stepY) * stride + 1];
    for (let channel = 0; channel < channels; channel++) {
      const index = Math.floor(x / stepX) * channels + channel;
      samples[channel] =
        bits > 8
          ? rows[row + 2 * index] * 256 + rows[row + 2 * index + 1]
          : sampleAt(rows, row, index, bits);
    }
    return colourOf(samples);
  });
}

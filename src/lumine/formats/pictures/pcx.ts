import { range } from '../../../core/lists.js';
import type { Reader } from '../reader.js';
import {
  checkSize,
  makePicture,
  rgba,
  sampleAt,
  withSaneAlpha,
  type Colour,
  type Picture,
} from './picture.js';

const HEADER = 128;
const LARGE_PALETTE = 768;
const LARGE_PALETTE_MARK = 12;
const RUN = 0xc0;
const VERSION_WITHOUT_PALETTE = 3;
/** As bits × planes. */
const KINDS = ['1×1', '1×2', '1×3', '1×4', '2×1', '4×1', '8×1', '8×3', '8×4'];

function egaColour(index: number): Colour {
  const level = (bit: number): number => (index & bit ? 0xaa : 0) + (index & 8 ? 0x55 : 0);
  return rgba(level(4), index === 6 ? 0x55 : level(2), level(1));
}

function readColours(file: Reader, at: number, count: number): Colour[] {
  return range(count).map((index) => file.big(at + 3 * index, 3) * 256 + 255);
}

function readPalette(file: Reader, depth: number, pixelsEnd: number): Colour[] {
  if (depth === 8) {
    const at = file.bytes.length - LARGE_PALETTE;
    if (at > pixelsEnd && file.byte(at - 1) === LARGE_PALETTE_MARK)
      return readColours(file, at, 256);
    if (file.bytes[pixelsEnd] === LARGE_PALETTE_MARK) return readColours(file, pixelsEnd + 1, 256);
    return range(256).map((grey) => rgba(grey, grey, grey));
  }
  const stated = readColours(file, 16, 16);
  const isStated = file.byte(1) !== VERSION_WITHOUT_PALETTE;
  if (depth > 1) return isStated ? stated : range(16).map(egaColour);
  return isStated && stated[0] !== stated[1] ? stated : [rgba(0, 0, 0), rgba(255, 255, 255)];
}

function unpack(file: Reader, size: number): { rows: Uint8Array; end: number } {
  if (!file.byte(2)) return { rows: file.slice(HEADER, size), end: HEADER + size };
  const rows = new Uint8Array(size);
  let at = HEADER;
  for (let filled = 0; filled < size;) {
    const count = file.byte(at) >= RUN ? file.byte(at++) - RUN : 1;
    rows.fill(file.byte(at++), filled, (filled += count));
  }
  return { rows, end: at };
}

export function decodePcx(file: Reader): Picture {
  const [width, height] = [4, 6].map((at) => file.little(at + 4, 2) - file.little(at, 2) + 1);
  const [bits, planes, stride] = [file.byte(3), file.byte(65), file.little(66, 2)];
  checkSize(file, width, height);
  if (!KINDS.includes(`${bits}×${planes}`))
    file.fail(`has ${planes} planes of ${bits} bits, which is not supported`);
  if (stride * 8 < width * bits || stride > width + 64)
    file.fail('has rows that do not fit its width');
  const { rows, end } = unpack(file, stride * planes * height);
  const sample = (x: number, y: number, plane: number): number =>
    sampleAt(rows, (y * planes + plane) * stride, x, bits);
  if (bits * planes > 8) {
    const picture = makePicture(width, height, (x, y) =>
      rgba(sample(x, y, 0), sample(x, y, 1), sample(x, y, 2), planes > 3 ? sample(x, y, 3) : 255),
    );
    return withSaneAlpha(picture);
  }
  const palette = readPalette(file, bits * planes, end);
  return makePicture(width, height, (x, y) => {
    let index = 0;
    for (let plane = 0; plane < planes; plane++) index |= sample(x, y, plane) << plane;
    return palette[index];
  });
}

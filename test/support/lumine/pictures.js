// Writers for small pictures in each format. Bytes are plain arrays.
import { zlibSync } from 'fflate';
import { crc32 } from '../../../src/lumine/formats/deflate.ts';

export const little = (value, size) =>
  Array.from({ length: size }, (_, at) => (value >> (8 * at)) & 255);
export const ascii = (text) => [...text].map((sign) => sign.charCodeAt(0));
const big = (value) => little(value, 4).reverse();
const bytes = (...pieces) => Uint8Array.from(pieces.flat(Infinity));

/** `extra` is the palette or the masks. */
export function bmp({ width, height, bits, compression = 0, extra = [], pixels }) {
  const start = 54 + extra.flat().length;
  const header = [
    little(40, 4),
    little(width, 4),
    little(height, 4),
    1,
    0,
    bits,
    0,
    little(compression, 4),
  ];
  return bytes(
    ascii('BM'),
    Array(8).fill(0),
    little(start, 4),
    header,
    Array(20).fill(0),
    extra,
    pixels,
  );
}

export function pcx({ width, height, bits, planes, stride, palette = [], pixels }) {
  const header = Array(128).fill(0);
  header.splice(
    0,
    12,
    10,
    5,
    1,
    bits,
    0,
    0,
    0,
    0,
    ...little(width - 1, 2),
    ...little(height - 1, 2),
  );
  header.splice(16, palette.flat().length, ...palette.flat());
  header.splice(65, 3, planes, ...little(stride, 2));
  return bytes(header, pixels);
}

export function tga({ width, height, type, bits, flags = 0, map = [], pixels }) {
  const mapHeader = [0, 0, little(map.length, 2), map.length && 24];
  return bytes(
    0,
    +!!map.length,
    type,
    mapHeader,
    0,
    0,
    0,
    0,
    little(width, 2),
    little(height, 2),
    bits,
    flags,
    map,
    pixels,
  );
}

/** `rows` start with their filter's number. */
export function png({ width, height, bits, kind, interlaced = 0, chunks = {}, rows }) {
  const chunk = ([name, content]) => {
    const named = bytes(ascii(name), content);
    return [big(named.length - 4), [...named], big(crc32(named))];
  };
  const IHDR = [big(width), big(height), bits, kind, 0, 0, interlaced];
  const all = { IHDR, ...chunks, IDAT: [...zlibSync(bytes(rows))], IEND: [] };
  return bytes(ascii('\x89PNG\r\n\x1a\n'), Object.entries(all).map(chunk));
}

export function gbfs(name, content) {
  const entry = [ascii(name.padEnd(24, '\0')), little(content.length, 4), little(65, 4)];
  return bytes(
    ascii('PinEightGBFS\r\n\x1a\n'),
    little(65 + content.length, 4),
    32,
    0,
    1,
    0,
    Array(8).fill(0),
    entry,
    0,
    [...content],
  );
}

const RGB = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const BGR = RGB.map((colour) => colour.toReversed());
const BGRX = BGR.map((colour) => [...colour, 0]);
const WORDS = [0x7c00, 0x3e0, 0x1f, 0x7fff].map((word) => little(word, 2));
const square = { width: 2, height: 2 };
const ordered = (colours, order) => [...order].map((index) => colours[index]);

/** Each is red and green above blue and white. */
export const SQUARE_PIXELS = RGB.flatMap((colour) => [...colour, 255]);
export const SQUARES = {
  'BMP, 4 bits': bmp({ ...square, bits: 4, extra: BGRX, pixels: [0x23, 0, 0, 0, 0x01, 0, 0, 0] }),
  'BMP, RLE8 with a jump': bmp({
    ...square,
    bits: 8,
    compression: 1,
    extra: BGRX,
    pixels: [1, 2, 1, 3, 0, 0, 0, 2, 1, 0, 1, 1, 0, 1],
  }),
  'BMP, RLE4': bmp({
    ...square,
    bits: 4,
    compression: 2,
    extra: BGRX,
    pixels: [2, 0x23, 0, 0, 2, 0x01, 0, 1],
  }),
  'BMP, 16 bits, top-down': bmp({ width: 2, height: -2, bits: 16, pixels: WORDS }),
  'BMP, bit fields': bmp({
    ...square,
    bits: 32,
    compression: 3,
    extra: [0xff00, 0xff0000, 0xff000000].map((mask) => little(mask, 4)),
    pixels: ordered(RGB, '2301').map((colour) => [0, colour]),
  }),
  'PCX, 16 colours packed': pcx({
    ...square,
    bits: 4,
    planes: 1,
    stride: 2,
    palette: RGB,
    pixels: [0x01, 0, 0x23, 0],
  }),
  'PCX, 16 colours planar': pcx({
    ...square,
    bits: 1,
    planes: 4,
    stride: 1,
    palette: RGB,
    pixels: [0x40, 0xc3, 0, 0x40, 0xc1, 0xc0, 0xc2, 0],
  }),
  'PCX, 256 colours': pcx({
    ...square,
    bits: 8,
    planes: 1,
    stride: 2,
    pixels: [0, 1, 2, 3, 12, RGB, Array(756).fill(0)],
  }),
  'TGA, 15 bits, from the bottom right': tga({
    ...square,
    type: 2,
    bits: 15,
    flags: 0x10,
    pixels: ordered(WORDS, '3210'),
  }),
  'TGA, 24 bits, from the top right': tga({
    ...square,
    type: 2,
    bits: 24,
    flags: 0x30,
    pixels: ordered(BGR, '1032'),
  }),
  'TGA, 32 bits with an empty alpha': tga({
    ...square,
    type: 2,
    bits: 32,
    flags: 0x28,
    pixels: BGRX,
  }),
  'TGA, mapped, RLE across rows': tga({
    ...square,
    type: 9,
    bits: 8,
    map: BGR,
    pixels: [2, 2, 3, 0, 0x80, 1],
  }),
  'PNG, 2 bits mapped': png({
    ...square,
    bits: 2,
    kind: 3,
    chunks: { PLTE: RGB },
    rows: [0, 0x10, 2, 0xa0],
  }),
  'PNG, 16 bits, interlaced': png({
    ...square,
    bits: 16,
    kind: 2,
    interlaced: 1,
    rows: [[0], [1], [2, 3]].map((row) => [
      0,
      row.map((at) => RGB[at].map((level) => [level, level])),
    ]),
  }),
};

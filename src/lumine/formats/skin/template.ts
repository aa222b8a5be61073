import { strToU8 } from 'fflate';
import { range } from '../../../core/lists.js';
import { encodePng } from '../pictures/encode-png.js';
import type { Colour, Picture } from '../pictures/picture.js';
import { PLACES, SCREEN, SHEET, TILE, tileOf, WELL } from './layout.js';
import { PixelCanvas } from './pixel-canvas.js';

const CLEAR = 0xff00ffff;
const WHITE = 0xffffffff;
const INK = 0x101018ff;
const GUIDE = 0x8898c8ff;
const COLOURS = { dark: [0x203880ff, 0x5080f0ff], light: [0xf8d880ff, 0xc09030ff] };

const LSPEC = `# A Luminesweeper skin. Lines that start with # are ignored.
# Check it with "parlour skin check", and pack it with "parlour skin build".

# The whole screen, 240x160. The well covers 192x120 at (32, 32).
BG=bg.png
# Replaces the well's part of BG.
# InnerBG=inner.png

# The tiles, 192x120. The colour of the top left pixel is transparent.
PF=tiles.png

# Raw GSM at 18157 Hz, or WAV, MP3 or Ogg. It must start on a beat.
# Music=song.mp3
MusicBPM=120
# Passes of the bar before the looped part, and in it. A pass has 8 beats.
# MusicLoopStart=1
# MusicLoopLen=8

# The pitches of the effects, from 64.04 to 8192 Hz.
MoveFreq=440
RotateFreq=660
BlawkFreq=880
`;

function templateBackground(): Picture {
  const canvas = new PixelCanvas(SCREEN, 0x202848ff);
  canvas.paint(
    { x: WELL.x - 1, y: WELL.y - 1, width: WELL.width + 2, height: WELL.height + 2 },
    () => GUIDE,
  );
  canvas.paint(WELL, (x, y) => (x % TILE && y % TILE ? INK : 0x202030ff));
  for (const [x, y] of PLACES.previews)
    canvas.paint({ x, y, width: 2 * TILE, height: 2 * TILE }, () => INK);
  canvas.write('NEXT', 8, 24, GUIDE);
  canvas.write('LEVEL', 8, PLACES.level.y - 8, GUIDE);
  canvas.write('SCORE', PLACES.score.x - 84, PLACES.score.y + 1, GUIDE);
  canvas.write('WELL 192X120', WELL.x + 3, WELL.y + 3, GUIDE);
  canvas.write('BG 240X160', 3, 3, GUIDE);
  return canvas.picture;
}

/** Whether a pixel of a tile lies on the outline of the BLAWKs to which the tile belongs. */
export function isOnOutline(corners: number, x: number, y: number): boolean {
  const last = TILE - 1;
  return (
    (y === 0 && !(corners & 0b0011)) ||
    (y === last && !(corners & 0b1100)) ||
    (x === 0 && !(corners & 0b0101)) ||
    (x === last && !(corners & 0b1010))
  );
}

function paintBlocks(canvas: PixelCanvas, group: 'dark' | 'light', swept: number): void {
  const [fill, edge]: Colour[] = COLOURS[group];
  for (const corners of range(16)) {
    const outline = corners ? WHITE : edge;
    canvas.paint(tileOf(group, corners), (x, y) =>
      isOnOutline(corners, x, y) ? outline : x % 11 || y % 11 ? fill : edge,
    );
  }
  canvas.paint(tileOf('swept', swept), (x, y) => ((x + y) % 2 ? fill : INK));
  const { x, y, height } = SHEET[group];
  canvas.write(group.toUpperCase(), x, y - 7, INK);
  canvas.write(`SWEPT ${group.toUpperCase()}`, TILE + 2, tileOf('swept', swept).y + 4, INK);
  for (const row of range(height / TILE))
    canvas.write(String(4 * row).padStart(2), x - 9, y + row * TILE + 4, INK);
}

function templateSheet(): Picture {
  const canvas = new PixelCanvas(WELL, CLEAR);
  canvas.paint(SHEET.bar, (x, y) => (x > 9 ? WHITE : x > 5 && (x + y) % 2 ? GUIDE : undefined));
  canvas.paint(
    SHEET.bomb,
    (x, y) => [WHITE, WHITE, WHITE, INK, INK, WHITE][Math.abs(x - 5.5) + Math.abs(y - 5.5)],
  );
  for (const digit of range(10))
    canvas.write(String(digit), tileOf('digits', digit).x + 2, 1, WHITE, 2);
  paintBlocks(canvas, 'dark', 0);
  paintBlocks(canvas, 'light', 1);
  canvas.write('BAR', TILE + 2, TILE + 3, INK);
  canvas.write('DIGITS', SHEET.digits.x + SHEET.digits.width + 2, 4, INK);
  canvas.write('BOMB', TILE + 2, SHEET.bomb.y + 4, INK);
  const legend = [
    'TILE 0: A LONE BLOCK',
    '1-15: CORNERS OF BLAWKS',
    '8 TOP LEFT     4 TOP RIGHT',
    '2 BOTTOM LEFT  1 BOTTOM RIGHT',
  ];
  for (const [line, text] of legend.entries()) canvas.write(text, 72, 82 + 9 * line, INK);
  return canvas.picture;
}

/** The starter kit: a skin that plays as it is, with each part labelled. */
export function templateFiles(name: string): Map<string, Uint8Array> {
  return new Map([
    [`${name}.Lspec`, strToU8(LSPEC.replaceAll('\n', '\r\n'))],
    ['bg.png', encodePng(templateBackground())],
    ['tiles.png', encodePng(templateSheet())],
  ]);
}

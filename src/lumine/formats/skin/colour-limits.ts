import { isInside, pixelAt, type Area, type Picture } from '../pictures/picture.js';
import { SCREEN, SHEET, WELL } from './layout.js';
import type { Lspec, Problem } from './lspec.js';

const LIMITS = { inside: 16, outside: 16, together: 31, tileGroup: 15 };
/** The hardware has five bits for each of red, green and blue. */
const HARDWARE_BITS = 0xf8f8f800;

function countColours(picture: Picture, area: Area, hole?: Area): number {
  const colours = new Set<number>();
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const colour = pixelAt(picture, x, y);
      if (colour & 0xff && !(hole && isInside(hole, x, y))) colours.add(colour & HARDWARE_BITS);
    }
  }
  return colours.size;
}

function excess(line: number | undefined, part: string, count: number, limit: number): Problem[] {
  return count > limit
    ? [{ line, reason: `${part} has ${count} colours. The original hardware shows ${limit}.` }]
    : [];
}

export function backgroundWarnings(
  background: Picture,
  { BG, InnerBG }: Lspec['lines'],
): Problem[] {
  return [
    ...excess(
      InnerBG ?? BG,
      'The background inside the well',
      countColours(background, WELL),
      LIMITS.inside,
    ),
    ...excess(
      BG,
      'The background outside the well',
      countColours(background, SCREEN, WELL),
      LIMITS.outside,
    ),
    ...excess(BG, 'The whole background', countColours(background, SCREEN), LIMITS.together),
  ];
}

export function sheetWarnings(sheet: Picture, { PF }: Lspec['lines']): Problem[] {
  return Object.entries(SHEET).flatMap(([group, area]) =>
    excess(PF, `The tile group "${group}"`, countColours(sheet, area), LIMITS.tileGroup),
  );
}

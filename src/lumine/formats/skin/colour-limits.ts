import { isInside, pixelAt, type Area, type Picture } from '../pictures/picture.js';
import { SCREEN, SHEET, WELL, type TileGroup } from './layout.js';
import type { Lspec, Problem } from './lspec.js';

type Part = 'inside' | 'outside' | 'together' | TileGroup;

/** A part of a skin with more colours than the original hardware shows. */
export interface ColourExcess {
  part: Part;
  count: number;
  limit: number;
}

export interface SkinWarning extends Problem {
  colours?: ColourExcess;
}

const BACKGROUND: Partial<Record<Part, { name: string; limit: number }>> = {
  inside: { name: 'The background inside the well', limit: 16 },
  outside: { name: 'The background outside the well', limit: 16 },
  together: { name: 'The whole background', limit: 31 },
};
const TILE_LIMIT = 15;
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

function excess(line: number | undefined, part: Part, count: number): SkinWarning[] {
  const { name, limit } = BACKGROUND[part] ?? {
    name: `The tile group "${part}"`,
    limit: TILE_LIMIT,
  };
  const reason = `${name} has ${count} colours. The original hardware shows ${limit}.`;
  return count > limit ? [{ line, reason, colours: { part, count, limit } }] : [];
}

export function backgroundWarnings(
  background: Picture,
  { BG, InnerBG }: Lspec['lines'],
): SkinWarning[] {
  return [
    ...excess(InnerBG ?? BG, 'inside', countColours(background, WELL)),
    ...excess(BG, 'outside', countColours(background, SCREEN, WELL)),
    ...excess(BG, 'together', countColours(background, SCREEN)),
  ];
}

export function sheetWarnings(sheet: Picture, { PF }: Lspec['lines']): SkinWarning[] {
  return Object.entries(SHEET).flatMap(([group, area]) =>
    excess(PF, group as TileGroup, countColours(sheet, area)),
  );
}

import type { Area } from '../pictures/picture.js';

export const TILE = 12;
export const SCREEN: Area = { x: 0, y: 0, width: 240, height: 160 };
export const WELL: Area = { x: 32, y: 32, width: 192, height: 120 };
export const DIGIT_SPACING = 10;

function tiles(column: number, row: number, across: number, down: number): Area {
  return { x: column * TILE, y: row * TILE, width: across * TILE, height: down * TILE };
}

/**
 * Where each group of tiles lies in the sheet. The places follow the original's description, but
 * are unconfirmed against its kit. Within a group, tiles are counted in reading order.
 */
export const SHEET = {
  bar: tiles(0, 0, 1, 2),
  digits: tiles(1, 0, 10, 1),
  /** Tile 0 is the lone block. The others go by the four bits of `Look.block`. */
  dark: tiles(3, 2, 4, 4),
  light: tiles(9, 2, 4, 4),
  /** Dark, then light. */
  swept: tiles(0, 7, 1, 2),
  bomb: tiles(0, 9, 1, 1),
};

export type TileGroup = keyof typeof SHEET;

/** Where the game draws on the screen: the pieces to come, and the right ends of its numbers. */
export const PLACES = {
  previews: [
    [4, 32],
    [4, 62],
    [4, 92],
  ] as [number, number][],
  score: { x: 236, y: 2 },
  level: { x: 30, y: 138 },
};

export function tileOf(group: TileGroup, index: number): Area {
  const { x, y, width } = SHEET[group];
  const across = width / TILE;
  return {
    x: x + (index % across) * TILE,
    y: y + Math.floor(index / across) * TILE,
    width: TILE,
    height: TILE,
  };
}

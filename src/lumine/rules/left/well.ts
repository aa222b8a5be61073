import type { Block, Well } from './types.js';

export const WIDTH = 16;
export const HEIGHT = 10;

export const LIGHT = 1;
export const BOMB = 2;
export const MARKED = 4;
export const SWEPT = 8;

type Place = [x: number, y: number];

function colourOf(block: Block | undefined): number | undefined {
  return block === undefined ? undefined : block & LIGHT;
}

/** Whether this is the lower left block of a BLAWK. */
export function isBlawk(well: Well, x: number, y: number): boolean {
  const colour = colourOf(well[x]?.[y]);
  return (
    colour !== undefined &&
    colour === colourOf(well[x][y + 1]) &&
    colour === colourOf(well[x + 1]?.[y]) &&
    colour === colourOf(well[x + 1][y + 1])
  );
}

/** The lower left block of each BLAWK. */
export function findBlawks(well: Well): Place[] {
  const found: Place[] = [];
  for (let x = 0; x < WIDTH - 1; x++) {
    for (let y = 0; y < well[x].length - 1; y++) if (isBlawk(well, x, y)) found.push([x, y]);
  }
  return found;
}

function blocksOf([x, y]: Place): Place[] {
  return [
    [x, y],
    [x + 1, y],
    [x, y + 1],
    [x + 1, y + 1],
  ];
}

function markChain(well: Well, [x, y]: Place, colour: number, reached: Set<number>): void {
  const key = y * WIDTH + x;
  if (colourOf(well[x]?.[y]) !== colour || reached.has(key)) return;
  reached.add(key);
  well[x][y] |= MARKED;
  const joined: Place[] = [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
  for (const place of joined) markChain(well, place, colour, reached);
}

/** A copy in which just the blocks of BLAWKs, and the chains of bombs in them, are marked. */
export function withMarks(unmarked: Well): Well {
  const well = unmarked.map((column) => column.map((block) => block & ~MARKED));
  const reached = new Set<number>();
  for (const blawk of findBlawks(well)) {
    for (const [x, y] of blocksOf(blawk)) {
      well[x][y] |= MARKED;
      if (well[x][y] & BOMB) markChain(well, [x, y], well[x][y] & LIGHT, reached);
    }
  }
  return well;
}

export function countSweptBlawks(well: Well): number {
  return findBlawks(well).filter((blawk) => blocksOf(blawk).every(([x, y]) => well[x][y] & SWEPT))
    .length;
}

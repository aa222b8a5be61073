import type { Direction } from '../../core/directions.js';
import type { Board, Cell, Marble } from './types.js';

export type TileKind = 'floor' | 'wall' | 'outside' | 'arrow' | 'gate' | 'teleport' | 'crumbling';

/** The letters of each kind of tile. A gate is an arrow between barriers. */
const LETTERS: Record<TileKind, string> = {
  floor: ' 0123456789',
  wall: 'abc',
  outside: '.',
  arrow: 'udlr',
  gate: 'UDLR',
  teleport: 'wxyz',
  crumbling: 'ABC',
};

const KINDS = new Map(
  Object.entries(LETTERS).flatMap(([kind, letters]) =>
    [...letters].map((letter) => [letter, kind as TileKind] as const),
  ),
);

const POINTING: Record<string, Direction> = { u: 'up', d: 'down', l: 'left', r: 'right' };

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function kindOf(tile: string): TileKind | undefined {
  return KINDS.get(tile);
}

/** Where an arrow or a gate points. */
export function pointing(tile: string): Direction {
  return POINTING[tile.toLowerCase()];
}

export function hitsLeft(tile: string): number {
  return LETTERS.crumbling.indexOf(tile) + 1;
}

export function afterHit(tile: string): string {
  return LETTERS.crumbling[hitsLeft(tile) - 2] ?? ' ';
}

export function tileAt(tiles: string[], { x, y }: Cell): string {
  return tiles[y]?.[x] ?? '.';
}

export function sameCell(first: Cell, second?: Cell): boolean {
  return first.x === second?.x && first.y === second.y;
}

/** The cells whose letter matches, in reading order, each with its letter as `kind`. */
export function cellsMatching(rows: string[], pattern: RegExp): Marble[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((kind, x) => (pattern.test(kind) ? [{ x, y, kind }] : [])),
  );
}

export function marblesOf(rows: string[]): Marble[] {
  return cellsMatching(rows, /\d/);
}

export function boardOf(map: string[]): Board {
  return { tiles: map.map((row) => row.replace(/\d/g, ' ')), marbles: marblesOf(map) };
}

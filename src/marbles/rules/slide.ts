import { STEPS, type Direction } from '../../core/directions.js';
import { kindOf, OPPOSITE, pointing, sameCell, tileAt } from './tiles.js';
import type { Board, Cell } from './types.js';

export interface Slide {
  /** Each cell that the marble passes, from its start to its rest. `jump` marks a teleport's exit. */
  path: (Cell & { jump?: true })[];
  /** The crumbling wall that it ran into. */
  hit?: Cell;
}

export function admits(tile: string, direction: Direction): boolean {
  const kind = kindOf(tile);
  if (kind === 'arrow') return pointing(tile) !== OPPOSITE[direction];
  if (kind === 'gate') return pointing(tile) === direction;
  return kind === 'floor' || kind === 'teleport';
}

export function mayLeave(tile: string, direction: Direction): boolean {
  return kindOf(tile) !== 'gate' || [direction, OPPOSITE[direction]].includes(pointing(tile));
}

export function twinOf(tiles: string[], cell: Cell): Cell {
  const letter = tileAt(tiles, cell);
  const letters = tiles.join('');
  const width = tiles[0].length;
  const first = letters.indexOf(letter);
  const index = first === cell.y * width + cell.x ? letters.lastIndexOf(letter) : first;
  return { x: index % width, y: Math.floor(index / width) };
}

/** What a push does. Undefined if the marble cannot leave its cell, or would circle for ever. */
export function slide({ tiles, marbles }: Board, start: Cell, push: Direction): Slide | undefined {
  if (!mayLeave(tileAt(tiles, start), push)) return undefined;
  const isTaken = (cell: Cell): boolean =>
    !sameCell(cell, start) && marbles.some((marble) => sameCell(marble, cell));
  // Only a circle passes one cell twice in one direction.
  const longestPath = tiles.length * tiles[0].length * 4;
  const path: Slide['path'] = [{ x: start.x, y: start.y }];
  let direction = push;
  while (path.length <= longestPath) {
    const { x, y } = path.at(-1)!;
    const next = { x: x + STEPS[direction][0], y: y + STEPS[direction][1] };
    const tile = tileAt(tiles, next);
    if (isTaken(next) || !admits(tile, direction)) {
      if (path.length === 1) return undefined;
      return kindOf(tile) === 'crumbling' ? { path, hit: next } : { path };
    }
    path.push(next);
    if (kindOf(tile) === 'arrow') direction = pointing(tile);
    const twin = kindOf(tile) === 'teleport' && twinOf(tiles, next);
    if (twin && !isTaken(twin)) path.push({ ...twin, jump: true });
  }
  return undefined;
}

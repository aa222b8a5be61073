import { STEPS, type Direction } from '../../core/directions.js';
import { admits, mayLeave } from './slide.js';
import { sameCell, tileAt } from './tiles.js';
import type { Board, Cell } from './types.js';

/** What stands in the next cell, with the digit of a marble on it, or else another reason. */
export type Obstacle = { tile: string; marble?: string } | 'inGate' | 'circles';

/** Why a push that the rules refuse cannot be made. */
export function obstacleTo({ tiles, marbles }: Board, from: Cell, direction: Direction): Obstacle {
  if (!mayLeave(tileAt(tiles, from), direction)) return 'inGate';
  const next = { x: from.x + STEPS[direction][0], y: from.y + STEPS[direction][1] };
  const tile = tileAt(tiles, next);
  const marble = marbles.find((other) => sameCell(other, next))?.kind;
  return marble || !admits(tile, direction) ? { tile, marble } : 'circles';
}

import type { Puzzle } from '../rules/types.js';

export const TILE_SETS = ['stone', 'metal', 'wood'] as const;
export const MAX_LEVELSET_BYTES = 1_000_000;

export type TileSet = (typeof TILE_SETS)[number];

export interface Chapter {
  name: string;
  author: string;
  tileSet: TileSet;
  /** Whether it can be played before the earlier ones are solved. */
  open: boolean;
  levels: Puzzle[];
}

export interface LevelsetWarning {
  line: number;
  /** Starts with the line. */
  message: string;
}

export interface Levelset {
  chapters: Chapter[];
  /** Faults in the file. The levels before a fault are kept. */
  warnings: LevelsetWarning[];
}

import type { AnyMove } from './rules.js';

export const RECORD_VERSION = 1;

/** All that is needed to play a game again. */
export interface GameRecord<Config = unknown, Move extends AnyMove = AnyMove> {
  /** The version of this format. */
  version: number;
  game: string;
  rulesVersion: number;
  config: Config;
  seed: string;
  moves: Move[];
}

import type { BoardName } from './boards.js';

/** What a server knows of the player who has come. */
export interface Member {
  /** The id that version 0.1 gave this user. */
  formerId?: string;
  /** The name that the site vouches for. */
  name?: string;
  chosenName?: string;
  /** Counts each deletion and each return after one. */
  turn: number;
  /** Whether anything of theirs is stored. */
  isKnown: boolean;
  /** The boards that they have entered lately. */
  entered: BoardName[];
}

export function hasLeft({ turn = 0 }: { turn?: number }): boolean {
  return turn % 2 === 1;
}

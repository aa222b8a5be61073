import type { AnyMove } from '../../core/rules.js';
import type { OptionValue, Seating } from '../../core/seating.js';

/** The player's place in a room, as a game sees it. */
export interface RoomPlace<Move extends AnyMove = AnyMove> {
  /** `NO_SEAT` for someone who watches. */
  readonly seat: number;
  /** The same, but known in the lobby too. */
  readonly heldSeat: number;
  /** What the player may do now. It stays the same list for as long as it holds. */
  readonly moves: Move[];
  /** Set while a game that has ended cannot be replayed, since its seed is not out. */
  readonly isSecret?: boolean;
  nameOf(seat: number): string;
  /** What the seat may see of a whole state, as in a replay. */
  viewOf(state: unknown): unknown;
}

/** What a game with seats brings to a room. */
export interface Seated {
  seating: Seating;
  /** The name of one of the lobby's options, or of one of its values. */
  label(option: string, value?: OptionValue): string;
  /** Whether the game itself tells a screen reader whose turn it is. */
  announcesTurns?: boolean;
}

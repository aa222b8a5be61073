import { quote } from './checks.js';
import { refuseMove } from './errors.js';
import type { Options } from './identity.js';
import type { AnyMove } from './rules.js';
import type { Seating } from './seating.js';

/** A game as a server holds it for one entrant of a contest. */
export interface ContestGame {
  /** The entrant has the first seat, and the computer any others. */
  seating: Seating;
  /** The options that the owner may set. None gives help, or names a deal that can be rehearsed. */
  options: string[];
  /** Default: that of a daily game. */
  config?(options: Options, seed: string, day: string): unknown;
  /** Whether a first state is proved to be winnable. Without this, any seed will do. */
  isWinnable?(state: unknown): boolean;
}

type Solo<Config, State, Move extends AnyMove> = Seating<Config, State, Move>;

/** For a game of one player. */
export function soloSeating<Config, State, Move extends AnyMove>(
  own: Pick<Solo<Config, State, Move>, 'rules' | 'admit' | 'view' | 'foresee'> &
    Partial<Solo<Config, State, Move>>,
): Seating {
  const { rules } = own;
  const seating: Solo<Config, State, Move> = {
    choices: {},
    range: () => [1, 1],
    config: (options) => options as Config,
    toMove: () => [0],
    movesOf: (view) => rules.legalMoves(view),
    viewOfMove: (move) => move,
    automatic: () => undefined,
    scoreOf: (state) => rules.score(state),
    ...own,
  };
  return seating as Seating;
}

/** Admits moves of some types, each with no more than the members that are listed for it. */
export function admitting<Move extends AnyMove>(
  membersByType: Record<string, string[]>,
): (state: unknown, move: Move) => Move {
  return (_, move) => {
    if (!Object.hasOwn(membersByType, move.type))
      refuseMove(`A contest has no move of type ${quote(move.type)}.`);
    const names = ['type', ...membersByType[move.type]];
    return Object.fromEntries(names.map((name) => [name, move[name as 'type']])) as unknown as Move;
  };
}

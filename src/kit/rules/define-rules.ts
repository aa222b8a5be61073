import { canonical } from '../../core/canonical.js';
import { isIntegerIn, isObject, quote } from '../../core/checks.js';
import { messageOf, refuseConfig, refuseMove } from '../../core/errors.js';
import type { AnyMove, Outcome, Rules } from '../../core/rules.js';
import { faultInJson, frozen } from './json.js';
import {
  A_FUNCTION,
  AN_OBJECT,
  calling,
  checkMembers,
  optional,
  refuseGame,
  type Demand,
} from './members.js';
import { isKitsOwn, playKitsOwn, type Clocked } from './kits-own.js';

const OUTCOMES: Outcome[] = ['playing', 'won', 'lost', 'finished'];

/** For a game of several players, who are counted from 0, or of one from whom something is hidden. */
export interface Seats<State, Move = AnyMove> {
  /** Default: 1. */
  count?(state: State): number;
  /** The seats that may move now. Needed with `count`. */
  toMove?(state: State): number[];
  /** The state without what this seat may not see. A watcher in a room has -1. Default: all of it. */
  view?(state: State, seat: number): State;
  /** In a room, for seats that move at the same time. It gets the seat's view. Default: all legal moves. */
  moves?(state: State, seat: number): Move[];
  /** In a room, a computer player's move. It gets the seat's view. Default: the seat's first. */
  computer?(state: State, seat: number): Move;
  /** In a room, the highest wins. Default: 1 for the winner, where `outcome` is that of seat 0. */
  score?(state: State, seat: number): number;
  /** In a room, the types of the moves of which other seats learn only the type. */
  secret?: string[];
  /** With `view`, the types of the moves that need and show nothing hidden. A server is not waited for, and a contest lets them be undone. */
  open?: string[];
}

/** A game as pure functions. States, moves and configs are plain JSON, and never changed in place. */
export interface GameRules<Config, State, Move extends AnyMove> {
  /** The name in records and events. */
  readonly game: string;
  /** Raise it when the same seed and moves would give another game. */
  readonly version: number;
  start(config: Config, seed: string): State;
  legalMoves(state: State): Move[];
  play(state: State, move: Move): State;
  score(state: State): number;
  outcome(state: State): Outcome;
  /** A game without this has no undo. */
  canUndo?(state: State): boolean;
  /** Set if `play` throws for every move that it does not allow. It then gets unlisted moves too. */
  readonly checksMoves?: boolean;
  /** Set to have the seconds of play added to `state.seconds`, which `start` sets to 0. */
  readonly clock?: boolean;
  /** Set for a game with `hint`. The first sets `state.helped`. */
  readonly hints?: boolean;
  readonly seats?: Seats<State, Move>;
}

export type AnyRules = GameRules<unknown, unknown, AnyMove>;
export type GuardedRules<Config, State, Move extends AnyMove> = Rules<Config, State, Move> &
  Pick<GameRules<Config, State, Move>, 'seats' | 'checksMoves' | 'clock' | 'hints'>;

const TYPES: Demand = ['a list of types of moves', Array.isArray];
const DEMANDS: Record<string, Demand> = {
  game: [
    'a name of letters, digits and hyphens',
    (name) => typeof name === 'string' && /^[\w-]{1,64}$/.test(name),
  ],
  version: ['a whole number from 1', (version) => isIntegerIn(version, 1, Infinity)],
  start: A_FUNCTION,
  legalMoves: A_FUNCTION,
  play: A_FUNCTION,
  score: A_FUNCTION,
  outcome: A_FUNCTION,
  canUndo: optional(A_FUNCTION),
  seats: optional(AN_OBJECT),
};

const originals = new WeakMap<object, AnyRules>();

/** The rules as their author wrote them. */
export function unguarded(rules: object): AnyRules {
  return originals.get(rules) ?? (rules as AnyRules);
}

export function checkShape(rules: AnyRules): void {
  checkMembers('', { rules }, { rules: AN_OBJECT });
  checkMembers('rules.', rules, DEMANDS);
  if (!rules.seats) return;
  checkMembers('rules.seats.', rules.seats, {
    count: rules.seats.toMove ? A_FUNCTION : optional(A_FUNCTION),
    toMove: rules.seats.count ? A_FUNCTION : optional(A_FUNCTION),
    view: optional(A_FUNCTION),
    moves: optional(A_FUNCTION),
    computer: optional(A_FUNCTION),
    score: optional(A_FUNCTION),
    secret: optional(TYPES),
    open: optional(TYPES),
  });
}

export function movesIn(rules: AnyRules, state: unknown): AnyMove[] {
  if (calling('rules.outcome', () => rules.outcome(state)) !== 'playing') return [];
  const moves = calling('rules.legalMoves', () => rules.legalMoves(state));
  const isMove = (move: unknown): boolean =>
    isObject(move) && typeof move.type === 'string' && move.type !== 'tick';
  if (Array.isArray(moves) && moves.every(isMove)) return moves;
  return refuseGame(
    `rules.legalMoves must give a list of objects, each with a type other than "tick", not ${quote(moves)}.`,
  );
}

/** Asks all that the shell will ask of a state, so that one which would fail is never taken up. */
export function checkState(rules: AnyRules, state: unknown, from: string): unknown {
  const fault = faultInJson(state);
  if (fault) refuseGame(`${from} must give plain JSON, but state${fault}.`);
  frozen(state);
  const outcome = calling('rules.outcome', () => rules.outcome(state));
  const score = calling('rules.score', () => rules.score(state));
  if (!OUTCOMES.includes(outcome))
    refuseGame(`rules.outcome must give one of ${OUTCOMES.join(', ')}, not ${quote(outcome)}.`);
  if (!Number.isFinite(score)) refuseGame(`rules.score must give a number, not ${String(score)}.`);
  if (rules.clock && !Number.isFinite((state as Partial<Clocked>)?.seconds))
    refuseGame(`With rules.clock, ${from} must give a state that has seconds.`);
  calling('rules.canUndo', () => rules.canUndo?.(state));
  return state;
}

/** What `start` or a checking `play` throws on purpose is a refusal, with the author's reason. */
function refusing<Result>(
  member: string,
  refuse: (reason: string) => never,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof ReferenceError)) refuse(messageOf(error));
    return calling(member, () => {
      throw error;
    });
  }
}

function playMove(rules: AnyRules, state: unknown, move: AnyMove): unknown {
  const play = (): unknown => rules.play(frozen(state), frozen(move));
  if (rules.outcome(state) !== 'playing') refuseMove('The game is over.');
  if (isKitsOwn(rules, move)) return playKitsOwn(rules, state as object, move);
  if (rules.checksMoves) return refusing('rules.play', refuseMove, play);
  const wanted = canonical(move);
  if (!movesIn(rules, state).some((listed) => canonical(listed) === wanted)) {
    refuseMove(`${quote(move)} is not among the legal moves.`);
  }
  return calling('rules.play', play);
}

/** Checks an author's rules, and gives ones that accept only legal moves: for `verify` and `defineGame`. */
export function defineRules<Config, State, Move extends AnyMove>(
  given: GameRules<Config, State, Move>,
): GuardedRules<Config, State, Move> {
  const rules = unguarded(given);
  checkShape(rules);
  const guarded: GuardedRules<unknown, unknown, AnyMove> = {
    game: rules.game,
    version: rules.version,
    checksMoves: rules.checksMoves,
    seats: rules.seats,
    clock: rules.clock,
    hints: rules.hints,
    outlastsUndo: (move) => isKitsOwn(rules, move),
    start: (config = {}, seed = '') =>
      checkState(
        rules,
        refusing('rules.start', refuseConfig, () => rules.start(config, seed)),
        'rules.start',
      ),
    play: (state, move) => checkState(rules, playMove(rules, state, move), 'rules.play'),
    legalMoves: (state) => movesIn(rules, frozen(state)),
    score: (state) => rules.score(state),
    outcome: (state) => rules.outcome(state),
    canUndo: rules.canUndo && ((state) => rules.canUndo!(state)),
  };
  originals.set(guarded, rules);
  return guarded as GuardedRules<Config, State, Move>;
}

import { canonical } from '../../core/canonical.js';
import { isIntegerIn, jsonCopy, quote } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import type { AnyMove } from '../../core/rules.js';
import {
  checkShape,
  checkState,
  movesIn,
  unguarded,
  type AnyRules,
  type GameRules,
} from './define-rules.js';
import { faultInJson } from './json.js';
import { calling } from './members.js';

/** How many of a state's listed moves are tried beside the one that is played. */
const MOVES_TRIED = 12;

export interface RulesProblem {
  kind: 'impure' | 'not-json' | 'refused' | 'stuck' | 'invalid';
  message: string;
  /** With these, the state in which it shows can be reached again. */
  config: unknown;
  seed: string;
  moves: AnyMove[];
}

export interface CheckOptions<Config> {
  /** Default: one that is empty. */
  configs?: Config[];
  /** For each config. Default: 20. */
  games?: number;
  /** At most, in each game. Default: 200. */
  moves?: number;
}

class Finding extends Error {
  constructor(
    readonly kind: RulesProblem['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** Calls a member twice, each time with copies of the same arguments. */
function callPurely<Result>(
  member: string,
  inputs: unknown[],
  call: (...inputs: never[]) => Result,
): Result {
  const [first, second] = [1, 2].map(() => {
    const copies = jsonCopy(inputs);
    const result = call(...(copies as never[]));
    const fault = faultInJson(result);
    if (canonical(copies) !== canonical(inputs))
      throw new Finding('impure', `${member} changes its arguments.`);
    if (fault)
      throw new Finding('not-json', `${member} must give plain JSON, but its result${fault}.`);
    return result;
  });
  if (canonical(first) === canonical(second)) return first;
  throw new Finding('impure', `${member} gives different results for the same arguments.`);
}

function tryMove(rules: AnyRules, state: unknown, move: AnyMove): unknown {
  return callPurely('rules.play', [state, move], (before, step) => {
    try {
      return rules.play(before, step);
    } catch (error) {
      throw new Finding(
        'refused',
        `rules.play refuses ${quote(move)}, which is listed: ${messageOf(error)}`,
      );
    }
  });
}

function checkSeats({ seats }: AnyRules, state: unknown): void {
  if (!seats) return;
  const count = calling('rules.seats.count', () => seats.count?.(state) ?? 1);
  const toMove = callPurely('rules.seats.toMove', [state], (one) =>
    calling('rules.seats.toMove', () => seats.toMove?.(one) ?? [0]),
  );
  if (!toMove.every((seat) => isIntegerIn(seat, 0, count - 1))) {
    throw new Finding(
      'invalid',
      `rules.seats.toMove gives ${quote(toMove)} at a table of ${count}.`,
    );
  }
  for (let seat = 0; seats.view && seat < count; seat++) {
    callPurely('rules.seats.view', [state], (one) =>
      calling('rules.seats.view', () => seats.view!(one, seat)),
    );
  }
}

/** Gives the moves that are listed in a state, once all that can be asked of it has been. */
function examine(rules: AnyRules, state: unknown): AnyMove[] {
  for (const member of ['score', 'outcome'] as const) {
    callPurely(`rules.${member}`, [state], (one) =>
      calling(`rules.${member}`, () => rules[member](one)),
    );
  }
  checkState(rules, jsonCopy(state), 'rules.play');
  checkSeats(rules, state);
  const listed = callPurely('rules.legalMoves', [state], (one) => movesIn(rules, one));
  if (listed.length || rules.outcome(state) !== 'playing') return listed;
  throw new Finding(
    'stuck',
    'rules.legalMoves lists no move, but rules.outcome is still "playing".',
  );
}

function checkGame(
  rules: AnyRules,
  config: unknown,
  seed: string,
  longest: number,
): RulesProblem | undefined {
  const random = Random.from(seed, 'check');
  const moves: AnyMove[] = [];
  try {
    let state = callPurely('rules.start', [config, seed], (...inputs) =>
      calling('rules.start', () => rules.start(inputs[0], inputs[1])),
    );
    for (let listed; (listed = examine(rules, state)).length && moves.length < longest;) {
      const tried = random.shuffled(listed).slice(0, MOVES_TRIED + 1);
      [state] = tried.map((move) => tryMove(rules, state, move));
      moves.push(tried[0]);
    }
    return undefined;
  } catch (error) {
    return {
      kind: error instanceof Finding ? error.kind : 'invalid',
      message: messageOf(error),
      config,
      seed,
      moves,
    };
  }
}

/** Plays seeded games at random, and gives the first problem of each kind. It needs no DOM. */
export function checkRules<Config, State, Move extends AnyMove>(
  given: GameRules<Config, State, Move>,
  { configs = [{} as Config], games = 20, moves = 200 }: CheckOptions<Config> = {},
): RulesProblem[] {
  const rules = unguarded(given);
  checkShape(rules);
  const problems = new Map<string, RulesProblem>();
  for (const config of configs) {
    for (let game = 1; game <= games; game++) {
      const problem = checkGame(rules, config, `check ${game}`, moves);
      if (problem && !problems.has(problem.kind)) problems.set(problem.kind, problem);
    }
  }
  return [...problems.values()];
}

import { isObject, quote } from './core/checks.js';
import { ParlourError } from './core/errors.js';
import { checkRecord, replay } from './core/replay.js';
import type { Outcome, Rules } from './core/rules.js';
import * as games from './games.js';

export interface Verdict {
  score: number;
  outcome: Outcome;
}

function isRules(value: unknown): value is Rules {
  return isObject(value) && typeof value.legalMoves === 'function';
}

/**
 * Replays a record, and gives its score and outcome or throws, naming the first bad move.
 * This proves that the score follows from the rules, not that a person played fairly.
 *
 * @param ownGames The rules of games that the host has defined.
 */
export function verify(record: unknown, ownGames: Rules[] = []): Verdict {
  checkRecord(record);
  const known = [...ownGames, ...Object.values<unknown>(games).filter(isRules)];
  const rules = known.find(({ game }) => game === record.game);
  if (!rules) throw new ParlourError('bad-record', `There is no game ${quote(record.game)}.`);
  const state = replay(rules, record);
  return { score: rules.score(state), outcome: rules.outcome(state) };
}

import { isObject, quote } from './checks.js';
import { messageOf, ParlourError } from './errors.js';
import { RECORD_VERSION, type GameRecord } from './record.js';
import type { AnyMove, Rules } from './rules.js';

export const RECORD_LIMITS = {
  moves: 500_000,
  seedLength: 10_000,
  bytes: 20_000_000,
  depth: 32,
  values: 2_000_000,
  /** In the units of `Rules.effort`. */
  effort: 1_000_000,
};
const USUAL_EFFORT = 2;

function refuseRecord(reason: string): never {
  throw new ParlourError('bad-record', reason);
}

/** Comes first, since quoting or copying a value that is nested deeply would exhaust the stack. */
function checkExtent(record: unknown): void {
  let count = 0;
  const visit = (value: unknown, depth: number): void => {
    if (++count > RECORD_LIMITS.values) {
      refuseRecord(`The record holds more than ${RECORD_LIMITS.values} values.`);
    }
    if (typeof value !== 'object' || !value) return;
    if (!depth) refuseRecord(`The record is nested more than ${RECORD_LIMITS.depth} deep.`);
    for (const part of Array.isArray(value) ? value : Object.values(value)) visit(part, depth - 1);
  };
  visit(record, RECORD_LIMITS.depth);
}

/** Checks the shape of a record from outside. Its moves are checked by playing them. */
export function checkRecord(record: unknown): asserts record is GameRecord {
  checkExtent(record);
  if (!isObject(record) || typeof record.game !== 'string') {
    refuseRecord('This is no game record: it names no game.');
  }
  if (record.version !== RECORD_VERSION) {
    refuseRecord(`The record has format version ${quote(record.version)}, not ${RECORD_VERSION}.`);
  }
  if (!isObject(record.config)) refuseRecord('The record has no config.');
  if (typeof record.seed !== 'string') refuseRecord('The record has no seed.');
  if (record.seed.length > RECORD_LIMITS.seedLength) {
    refuseRecord(`The seed is longer than ${RECORD_LIMITS.seedLength} characters.`);
  }
  if (!Array.isArray(record.moves)) refuseRecord('The record has no list of moves.');
  if (record.moves.length > RECORD_LIMITS.moves) {
    refuseRecord(`The record has more than ${RECORD_LIMITS.moves} moves.`);
  }
}

/** The state that a checked record leads to. Throws, naming the first bad move. */
export function replay<Config, State, Move extends AnyMove>(
  rules: Rules<Config, State, Move>,
  record: GameRecord,
  played?: (before: State, move: Move, effort: number) => void,
): State {
  if (record.game !== rules.game) {
    refuseRecord(`The record is of ${quote(record.game)}, not of ${quote(rules.game)}.`);
  }
  if (record.rulesVersion !== rules.version) {
    refuseRecord(
      `The record has rules version ${quote(record.rulesVersion)}, not ${rules.version}.`,
    );
  }
  let state = rules.start(record.config as Config, record.seed);
  let effort = 0;
  for (const [index, move] of record.moves.entries()) {
    const before = state;
    try {
      if (!isObject(move)) refuseRecord('A move is an object with a type.');
      state = rules.play(before, move as Move);
    } catch (error) {
      refuseRecord(`Move ${index + 1}, ${quote(move)}, is not allowed: ${messageOf(error)}`);
    }
    effort += rules.effort?.(before, state) ?? USUAL_EFFORT;
    played?.(before, move as Move, effort);
    if (effort > RECORD_LIMITS.effort) {
      refuseRecord(`The record takes too much work to replay: move ${index + 1} passes the limit.`);
    }
  }
  return state;
}

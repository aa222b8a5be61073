import { isObject, quote } from './checks.js';
import { messageOf, ParlourError } from './errors.js';
import { RECORD_VERSION, type GameRecord } from './record.js';
import type { AnyMove, Rules } from './rules.js';

export const RECORD_LIMITS = { moves: 500_000, seedLength: 10_000, bytes: 20_000_000 };

function refuseRecord(reason: string): never {
  throw new ParlourError('bad-record', reason);
}

/** Checks the shape of a record from outside. Its moves are checked by playing them. */
export function checkRecord(record: unknown): asserts record is GameRecord {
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

/** The state that a record leads to. Throws, naming the first bad move. */
export function replay<Config, State, Move extends AnyMove>(
  rules: Rules<Config, State, Move>,
  record: unknown,
): State {
  checkRecord(record);
  if (record.game !== rules.game) {
    refuseRecord(`The record is of ${quote(record.game)}, not of ${quote(rules.game)}.`);
  }
  if (record.rulesVersion !== rules.version) {
    refuseRecord(
      `The record has rules version ${quote(record.rulesVersion)}, not ${rules.version}.`,
    );
  }
  let state = rules.start(record.config as Config, record.seed);
  for (const [index, move] of record.moves.entries()) {
    try {
      if (!isObject(move)) refuseRecord('A move is an object with a type.');
      state = rules.play(state, move as Move);
    } catch (error) {
      refuseRecord(`Move ${index + 1}, ${quote(move)}, is not allowed: ${messageOf(error)}`);
    }
  }
  return state;
}

import { isObject, quote } from '../../core/checks.js';
import { messageOf, ParlourError } from '../../core/errors.js';

export function refuseGame(reason: string): never {
  throw new ParlourError('bad-game', reason);
}

/** What a member must be: in words, and as a test. */
export type Demand = [expected: string, holds: (value: unknown) => boolean];

export const A_FUNCTION: Demand = ['a function', (value) => typeof value === 'function'];
export const AN_OBJECT: Demand = ['an object', isObject];
export const A_TEXT: Demand = ['a text', (value) => typeof value === 'string' && !!value.trim()];

export function optional([expected, holds]: Demand): Demand {
  return [expected, (value) => value === undefined || holds(value)];
}

/** `path` is how the author would name the object, as `rules.`. */
export function checkMembers(path: string, given: unknown, demands: Record<string, Demand>): void {
  for (const [name, [expected, holds]] of Object.entries(demands)) {
    const value = (given as Record<string, unknown> | undefined)?.[name];
    if (holds(value)) continue;
    const found = typeof value === 'function' ? 'a function' : quote(value);
    refuseGame(`${path}${name} must be ${expected}, not ${found}.`);
  }
}

/** Runs the author's code. What it throws is a fault of the game, and names the member. */
export function calling<Result>(member: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const fault = new ParlourError('bad-game', `${member} threw: ${messageOf(error)}`);
    throw Object.assign(fault, { cause: error });
  }
}

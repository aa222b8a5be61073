import { isIntegerIn, quote } from './checks.js';
import { refuseConfig } from './errors.js';

/** A value of a config that may be left out. */
export function checkRange(name: string, value: unknown, least: number, most: number): void {
  if (value === undefined || isIntegerIn(value, least, most)) return;
  refuseConfig(`${name} is a whole number from ${least} to ${most}, not ${quote(value)}.`);
}

/** A value of a config that may be left out. */
export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  const listed = choices.join(', ').replace(/, (?!.*, )/, ' or ');
  refuseConfig(`${name} is ${listed}, not ${quote(value)}.`);
}

import { identityOf, queryOf } from '../core/identity.js';
import type { RoomChoices } from '../core/seating.js';
import type { Essentials, OptionValue, Text } from './definition.js';

export type Config = Record<string, OptionValue>;
export type OptionKind = readonly OptionValue[] | StringConstructor;
type Optioned = Pick<Essentials, 'options'>;

export function optionsOf({ options = {} }: Optioned): [name: string, kind: OptionKind][] {
  return Object.entries(options) as [string, OptionKind][];
}

/** The options whose values are listed. */
export function choicesOf(definition: Optioned): RoomChoices {
  return Object.fromEntries(
    optionsOf(definition).filter(([, kind]) => kind !== String),
  ) as RoomChoices;
}

export function isSwitch(values: readonly OptionValue[]): boolean {
  return values.length === 2 && values.includes(true) && values.includes(false);
}

export function valueIn(values: readonly OptionValue[], text: string): OptionValue | undefined {
  return values.find((value) => `${value}`.toLowerCase() === text.toLowerCase());
}

/** Each option as the first source has it that has one of its values, or else at its default. */
export function configFrom(definition: Optioned, ...sources: (object | undefined)[]): Config {
  const valueOf = (name: string, kind: OptionKind): OptionValue | undefined => {
    const given = sources.map((source) => (source as Config | undefined)?.[name]);
    if (typeof kind === 'function') return given.find((value) => typeof value === 'string');
    return given.find((value) => kind.includes(value!)) ?? kind[0];
  };
  const entries = optionsOf(definition).map(([name, kind]) => [name, valueOf(name, kind)]);
  return identityOf(Object.fromEntries(entries)) as Config;
}

/** Defaults are left out, so that a new option keeps the statistics. Games that are given as a text count together. */
export function categoryOf(definition: Optioned, config: Config): string {
  const written = optionsOf(definition).filter(([name, kind]) => kind === String && config[name]);
  if (written.length) return queryOf(Object.fromEntries(written.map(([name]) => [name, true])));
  return queryOf(identityOf(configFrom(definition, config), configFrom(definition))) || '?';
}

export function valueLabel(text: Text, name: string, value: unknown): string {
  const key = `${name}-${value}`;
  return text(key) === key ? `${value}` : text(key);
}

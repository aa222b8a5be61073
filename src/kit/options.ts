import { identityOf, queryOf } from '../core/identity.js';
import { toggle, type OptionType } from '../shell/index.js';
import type { AnyDefinition, OptionValue, Text } from './definition.js';

export type Config = Record<string, OptionValue>;
export type Choices = [name: string, values: readonly OptionValue[]][];

export function choicesOf({ options = {} }: AnyDefinition): Choices {
  return Object.entries(options) as Choices;
}

export function isSwitch(values: readonly OptionValue[]): boolean {
  return values.length === 2 && values.includes(true) && values.includes(false);
}

/** Without the attribute, the player chooses. */
export function attributeFor(values: readonly OptionValue[]): OptionType<OptionValue | undefined> {
  if (isSwitch(values)) return toggle(undefined);
  return {
    fallback: undefined,
    expected: values.join(', '),
    read: (text) => values.find((value) => `${value}`.toLowerCase() === text.toLowerCase()),
  };
}

/** Each option as the first source has it that has one of its values, or else at its default. */
export function configFrom(choices: Choices, ...sources: (object | undefined)[]): Config {
  const valueOf = ([name, values]: Choices[number]): OptionValue =>
    sources
      .map((source) => (source as Config | undefined)?.[name])
      .find((value) => values.includes(value!)) ?? values[0];
  return Object.fromEntries(choices.map((choice) => [choice[0], valueOf(choice)]));
}

/** Defaults are left out, so that a new option keeps the statistics. */
export function categoryOf(choices: Choices, config: Config): string {
  return queryOf(identityOf(config, configFrom(choices))) || '?';
}

export function valueLabel(text: Text, name: string, value: unknown): string {
  const key = `${name}-${value}`;
  return text(key) === key ? `${value}` : text(key);
}

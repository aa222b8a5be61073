import { choice, type OptionType } from '../shell/options.js';
import { BACKS } from './view/art/shapes.js';

export const gameName: OptionType<string> = {
  fallback: 'klondike',
  expected: 'the name of a game',
  read: (text) => text.toLowerCase() || undefined,
};

export const backOption: OptionType<string | undefined> = {
  fallback: undefined,
  expected: `${Object.keys(BACKS).join(', ')} or a URL`,
  read: (text) => (/[./:]/.test(text) ? text : choice(Object.keys(BACKS)).read(text, text)),
};

export function numberAmong<const Value extends number>(
  ...values: Value[]
): OptionType<Value | undefined> {
  return {
    fallback: undefined,
    expected: values.join(', '),
    read: (text) => values.find((value) => value === Number(text)),
  };
}

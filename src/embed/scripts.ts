import { CATALOGUE } from '../catalogue.js';

/** A first load, and the patterns that an element's options must match for it. PHP reads them too. */
type Choice = [script: string, tag: string, patterns: Record<string, string>];

const IS_SET = '^(?!(false|off|no|0)$)';

/** The first that fits is taken. */
export const CHOICES: Choice[] = [
  ['marbles-src', 'marbles-board', { src: IS_SET }],
  ['marbles-daily', 'marbles-board', { daily: IS_SET }],
  ['sandbox', 'card-table', { game: 'sandbox|none' }],
  ...CATALOGUE.map(({ name, tag, attributes }): Choice => {
    const patterns = Object.entries(attributes).map(([key, value]) => [key, `${value}|${name}`]);
    return [name, tag, Object.fromEntries(patterns)];
  }),
  ['lumine', 'lumine-sweeper', {}],
  ['klondike', 'card-table', {}],
  ['today', 'parlour-today', {}],
  ['leaderboard', 'parlour-leaderboard', {}],
];

/** The name of the first load that draws an element's game with no further request. */
export function scriptFor(tag: string, optionOf: (name: string) => unknown): string {
  const fits = ([name, pattern]: [string, string]): boolean =>
    new RegExp(pattern, 'i').test(String(optionOf(name) ?? 'off'));
  return CHOICES.find(
    ([, own, patterns]) => own === tag && Object.entries(patterns).every(fits),
  )![0];
}

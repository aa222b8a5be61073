import { FIRST_LOADS } from '../catalogue.js';

/** The name of the first load that draws an element's game with no further request. */
export function scriptFor(tag: string, optionOf: (name: string) => unknown): string {
  const fits = ([name, pattern]: [string, string]): boolean =>
    new RegExp(pattern, 'i').test(String(optionOf(name) ?? 'off'));
  return FIRST_LOADS.find(
    ([, own, patterns]) => own === tag && Object.entries(patterns).every(fits),
  )![0];
}

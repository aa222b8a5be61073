import { anyText, toggle, type OptionType } from '../shell/index.js';
import type { OptionValue } from './definition.js';
import { isSwitch, valueIn, type OptionKind } from './options.js';

/** Without the attribute, the player chooses. */
export function attributeFor(kind: OptionKind): OptionType<OptionValue | undefined> {
  if (typeof kind === 'function') return anyText;
  if (isSwitch(kind)) return toggle(undefined);
  return { fallback: undefined, expected: kind.join(', '), read: (text) => valueIn(kind, text) };
}

import type { Seated } from '../../shell/index.js';
import { choicesOf, valueLabel } from '../options.js';
import { kitSeating } from '../rules/seating.js';
import type { KitView } from './model.js';

export function seated({ definition, text }: KitView): Seated {
  return {
    seating: kitSeating(definition.rules, choicesOf(definition)),
    label: (option, value) =>
      value === undefined ? text(option) : valueLabel(text, option, value),
  };
}

import type { Seated } from '../../shell/index.js';
import { valueLabel } from '../options.js';
import type { AnyRules } from '../rules/define-rules.js';
import { kitSeating } from '../rules/seating.js';
import type { KitView } from './model.js';

export function seated({ definition, text }: KitView): Seated {
  return {
    seating: kitSeating(
      definition.rules as AnyRules,
      definition.options as Seated['seating']['choices'],
    ),
    label: (option, value) =>
      value === undefined ? text(option) : valueLabel(text, option, value),
  };
}

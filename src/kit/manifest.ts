import type { Manifest } from '../core/manifest.js';
import type { AnyMove } from '../core/rules.js';
import type { AnyDefinition } from './definition.js';
import { choicesOf, configFrom, type Config } from './options.js';
import { defineRules, type GuardedRules } from './rules/define-rules.js';

export interface KitManifest extends Manifest {
  rules: GuardedRules<Config, unknown, AnyMove>;
  usual: Config;
}

/** An author's game goes by its tag. */
export function kitManifest(definition: AnyDefinition): KitManifest {
  const { tag, texts, unit = 'points' } = definition;
  const [rules, choices] = [defineRules(definition.rules), choicesOf(definition)];
  return {
    name: tag,
    title: texts.title,
    tag,
    attributes: {},
    rules,
    usual: configFrom(choices),
    measure: { isHelped: () => false, feat: (state) => ({ unit, value: rules.score(state) }) },
    daily: (options) => configFrom(choices, options),
  };
}

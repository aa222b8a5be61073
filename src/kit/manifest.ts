import type { Options } from '../core/identity.js';
import type { Manifest } from '../core/manifest.js';
import type { Unit } from '../core/rating.js';
import type { AnyMove } from '../core/rules.js';
import type { Essentials } from './definition.js';
import { configFrom, optionsOf, type Config } from './options.js';
import { defineRules, type GuardedRules } from './rules/define-rules.js';
import { isHelped } from './rules/kits-own.js';

/** Any day shows which options an author's `daily` sets. */
const SOME_DAY = '2027-01-01';

export interface KitManifest extends Manifest {
  rules: GuardedRules<Config, unknown, AnyMove>;
  daily(options: Options, seed: string, day: string): Config;
}

export function unitOf({ tag, unit = 'points' }: Essentials): Unit {
  return unit === 'more' || unit === 'fewer' ? `${unit}:${tag}` : unit;
}

/** Whether the clock is the score. */
export function isRace({ rules, unit }: Essentials): boolean {
  return !!rules.clock && unit === 'seconds';
}

/** An option that changes from day to day has no usual value. */
function usualOf(definition: Essentials): Options {
  const [defaults, changing] = [configFrom(definition), definition.daily?.(SOME_DAY) ?? {}];
  return Object.fromEntries(
    optionsOf(definition).map(([name]) => [name, name in changing ? undefined : defaults[name]]),
  );
}

/** An author's game goes by its tag. */
export function kitManifest(definition: Essentials): KitManifest {
  const { tag, texts } = definition;
  const [rules, unit] = [defineRules(definition.rules), unitOf(definition)];
  return {
    name: tag,
    title: texts.title,
    tag,
    attributes: {},
    rules,
    usual: usualOf(definition),
    measure: {
      isHelped: (state) => isHelped(rules, state),
      feat: (state) => ({ unit, value: rules.score(state) }),
    },
    daily: (options, _seed, day) => configFrom(definition, options, definition.daily?.(day)),
  };
}

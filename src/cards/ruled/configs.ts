import type { ConfigRequest } from '../../shell/index.js';
import { ruleOptionsOf, type CardAttributes } from '../options.js';
import type { CardConfig } from '../rules/table-rules.js';
import type { CardGame, Picture } from './definition.js';
import type { RuledView } from './model.js';

/** Those of the values that a config of this game may hold. */
function allowedIn({ options, extras }: CardGame, values: Record<string, unknown>): CardConfig {
  const known = { ...options, ...extras };
  const isAllowed = ([name, value]: [string, unknown]): boolean => {
    const option = Object.hasOwn(known, name) && (known[name] as unknown[]);
    return option && (option.includes?.(value) ?? !!value);
  };
  return Object.fromEntries(Object.entries(values).filter(isAllowed)) as CardConfig;
}

export function fixedBy(
  attributes: CardAttributes,
  game: CardGame,
  pictures: Picture[],
): CardConfig {
  // A daily game is another each day, and one that can be won.
  const undealt = attributes.daily && { deal: undefined };
  return allowedIn(game, {
    ...game.optionsFor?.(pictures),
    ...ruleOptionsOf(attributes),
    ...undealt,
  });
}

/** A friend's link is taken as it is. Any other game is set up by its definition. */
export function configFor(game: RuledView, { seed, day, shared }: ConfigRequest): CardConfig {
  const { definition, fixed } = game;
  if (shared) return { ...allowedIn(definition, shared), ...fixed };
  const chosen = day ? {} : allowedIn({ ...definition, extras: {} }, game.settings.options);
  const config = { ...chosen, ...fixed };
  const own = !day && { preferences: game.preferences, isSeeded: !!game.attributes.seed };
  return { ...config, ...definition.setUp?.({ config, seed, day, ...own }) };
}

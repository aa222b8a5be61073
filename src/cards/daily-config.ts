import type { Options } from '../core/identity.js';
import type { Rules } from '../core/rules.js';
import { freecellRules } from './rules/freecell.js';
import { heartsRules } from './rules/hearts/hearts.js';
import { klondikeRules } from './rules/klondike.js';
import { memoryRules } from './rules/memory.js';
import { pyramidRules } from './rules/pyramid.js';
import { spiderRules } from './rules/spider.js';
import { defineCardGame, type CardConfig, type CardGameRules } from './rules/table-rules.js';
import { tripeaksRules } from './rules/tripeaks.js';

const GAMES = [
  klondikeRules,
  freecellRules,
  spiderRules,
  heartsRules,
  pyramidRules,
  tripeaksRules,
  memoryRules,
] as CardGameRules[];

/** The rules and the config of a day's game. The day picks the deal, whatever `deal` says. */
export function dailyCardGame(
  name: string,
  { deal: _deal, ...options }: Options,
  seed: string,
  day: string,
): [Rules, CardConfig] {
  const game = GAMES.find((candidate) => candidate.name === name)!;
  const [rules, config] = [defineCardGame(game), options as CardConfig];
  // A bad value is refused by name, before a list of deals is looked up for it.
  rules.start(config, seed);
  return [rules as Rules, { ...config, ...game.setUp?.({ config, seed, day }) }];
}

import type { Manifest } from '../core/manifest.js';
import {
  defineCardGame,
  Table,
  withDefaults,
  type CardConfig,
  type CardGameRules,
  type CardRules,
  type CardState,
  type OptionValue,
} from './rules/table-rules.js';

type Described = CardGameRules & { preferences?: Record<string, readonly OptionValue[]> };

/** The manifest of any card game, built in or the host's. */
export function cardManifest(
  game: Described,
  title: string,
): Manifest<CardState> & { rules: CardRules } {
  const { name, options, extras = {}, preferences = {} } = game;
  const rules = defineCardGame(game);
  const inConfig = Object.entries(preferences).filter(([option]) => option in extras);
  return {
    name,
    title,
    tag: 'card-table',
    attributes: { game: name },
    rules,
    usual: withDefaults({ ...options, ...Object.fromEntries(inConfig) }, {}),
    measure: {
      isHelped: ({ helped }) => !!helped,
      feat: game.feat && ((state) => game.feat!(new Table(state))),
    },
    /** The day picks the deal, whatever `deal` says. */
    daily({ deal: _deal, ...given }, seed, day) {
      const config = given as CardConfig;
      // A bad value is refused by name, before a list of deals is looked up for it.
      rules.start(config, seed);
      return { ...config, ...game.setUp?.({ config, seed, day }) };
    },
  };
}

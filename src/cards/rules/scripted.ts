import { messageOf, refuseConfig, refuseMove } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { CardEngine } from './engine/card-engine.js';
import type { EngineState } from './engine/types.js';

export interface ScriptedConfig {
  /** The decks on the stock of a new table. */
  decks?: number;
  /** The table as a script has left it. */
  table?: EngineState;
}

/** The rules of `game="none"`. There are no moves: a record's config holds the table itself. */
export const scriptedTable: Rules<ScriptedConfig, EngineState> = {
  game: 'none',
  version: 1,
  start(config = {}, seed = '') {
    try {
      const engine = new CardEngine(config.table ?? String(seed));
      if (!config.table) engine.newStock(config.decks ?? 1);
      return engine.state;
    } catch (error) {
      refuseConfig(messageOf(error));
    }
  },
  play: () => refuseMove('This table has no rules. Change it through its `engine`.'),
  legalMoves: () => [],
  score: () => 0,
  outcome: () => 'playing',
};

import { Table, type CardMove, type CardRules, type CardState } from '../rules/table-rules.js';
import type { Spot } from '../view/scene.js';
import type { CardGame } from './definition.js';

/** What can be done in one state, worked out once however often that is drawn. */
export class Facts {
  readonly legal: CardMove[];
  /** The player's. */
  readonly own: CardMove[];
  readonly isStuck: boolean;

  constructor(
    definition: CardGame,
    rules: CardRules,
    readonly state: CardState,
  ) {
    const table = new Table(state);
    this.legal = rules.legalMoves(state);
    this.own = definition.own?.(table, this.legal) ?? this.legal;
    const goesOn = rules.outcome(state) === 'playing';
    this.isStuck = goesOn && (!this.legal.length || !!definition.isStuck?.(table, this.legal));
  }

  /** The lowest card that a move takes. */
  spotOf({ type, from = '', position = 0, count = 1 }: CardMove): Spot {
    const height = this.state.piles[from]?.length ?? 0;
    return { pile: from, position: type === 'pick' ? position : height - count + 1 };
  }

  movesAt({ pile, position }: Spot): CardMove[] {
    return this.own.filter((move) => move.from === pile && this.spotOf(move).position === position);
  }
}

import { Table, type CardMove, type CardRules, type CardState } from '../rules/table-rules.js';
import type { Spot } from '../view/scene.js';
import type { CardGame } from './definition.js';
import { personsMoves } from './solo.js';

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
    /** The moves that a room offers the player, who cannot see enough to know the others'. */
    readonly offered?: CardMove[],
  ) {
    const { seats } = definition;
    const table = new Table(state);
    this.legal = offered ?? rules.legalMoves(state);
    this.own =
      offered ??
      definition.own?.(table, this.legal) ??
      (seats && this.legal.length ? personsMoves(seats, table, this.legal) : this.legal);
    const goesOn = !offered && rules.outcome(state) === 'playing';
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

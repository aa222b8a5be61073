import { canonical } from '../../../core/canonical.js';
import { finishJob } from '../../../core/job.js';
import type { AnyMove } from '../../../core/rules.js';
import {
  moveWith,
  normalMove,
  playerAt,
  seatsToMove,
  type HeartsTable,
} from '../../rules/hearts/seats.js';
import { Table, type CardMove, type CardState } from '../../rules/table-rules.js';
import { job } from './expert.js';
import { cardOf, knowledgeOf } from './knowledge.js';

/** Passing takes four moves, which all follow from one thought. */
let last: { question: string; cards: number[] } | undefined;

export function expertMove(table: HeartsTable, seat: number): CardMove {
  const knowledge = knowledgeOf(table, seat);
  const question = JSON.stringify(knowledge);
  if (last?.question !== question) last = { question, cards: finishJob(job(knowledge)) };
  return moveWith(table, seat, last.cards.map(cardOf));
}

/** False for a move in an expert's turn that the expert would not make. `continue` is the normal player's. */
export function isComputersOwn(before: CardState, move: AnyMove): boolean {
  const table = new Table(before) as HeartsTable;
  const [seat] = seatsToMove(table);
  if (move.type === 'resign' || seat === undefined || playerAt(table, seat) !== 'expert')
    return true;
  const made = move.type === 'continue' ? normalMove(table, seat) : move;
  return canonical(made) === canonical(expertMove(table, seat));
}

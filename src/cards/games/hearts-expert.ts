import { runJob } from '../../shell/late.js';
import { moveWith, type HeartsTable } from '../rules/hearts/seats.js';
import type { CardMove } from '../rules/table-rules.js';
import { cardOf, knowledgeOf } from '../solver/hearts/knowledge.js';

const expert = {
  source: () => import('../solver/hearts/expert.js?worker-source'),
  local: () => import('../solver/hearts/expert.js'),
};

/** Passing takes four moves, which all follow from one thought. */
let last: { question: string; cards: number[] } | undefined;

export async function expertMove(
  table: HeartsTable,
  seat: number,
  signal: AbortSignal,
): Promise<CardMove | undefined> {
  const knowledge = knowledgeOf(table, seat);
  const question = JSON.stringify(knowledge);
  const cards =
    last?.question === question ? last.cards : await runJob(expert, knowledge, { signal });
  if (!cards) return undefined;
  last = { question, cards };
  return moveWith(table, seat, cards.map(cardOf));
}

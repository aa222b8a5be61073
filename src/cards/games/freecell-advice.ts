import { runJob } from '../../shell/late.js';
import type { Advice } from '../ruled/definition.js';
import { CELLS, COLUMNS, freecellRules } from '../rules/freecell.js';
import { defineCardGame, type CardMove, type CardState } from '../rules/table-rules.js';
import type { FreeCellAnalysis } from '../solver/job.js';

/** What a phone can search in a few seconds, and hold. */
const BUDGET = 1_000_000;

const rules = defineCardGame<unknown>(freecellRules);
const solver = {
  source: () => import('../solver/job.js?worker-source'),
  local: () => import('../solver/job.js'),
};

/** The last solution, by position. Hints keep to it, since fresh searches could lead in a circle. */
let plan = new Map<string, CardMove>();

function keyOf({ piles, config }: CardState): string {
  const places = [...COLUMNS, ...CELLS].map((name) => piles[name]?.map(({ id }) => id) ?? []);
  return JSON.stringify([places, config.automatic]);
}

function remember(start: CardState, moves: CardMove[]): void {
  let state = start;
  plan = new Map();
  for (const move of moves) {
    plan.set(keyOf(state), move);
    state = rules.play(state, move);
  }
}

async function verdictOn(
  state: CardState,
  signal: AbortSignal,
): Promise<FreeCellAnalysis['verdict']> {
  if (plan.has(keyOf(state))) return 'winnable';
  const analysis = await runJob(solver, { state, budget: BUDGET }, { signal });
  if (analysis?.verdict === 'winnable') remember(state, analysis.moves);
  return analysis?.verdict ?? 'unknown';
}

export async function winnable(state: CardState, signal: AbortSignal): Promise<Advice> {
  return { say: `is-${await verdictOn(state, signal)}` };
}

export async function hint(state: CardState, signal: AbortSignal): Promise<Advice> {
  const verdict = await verdictOn(state, signal);
  return verdict === 'winnable' ? { move: plan.get(keyOf(state)) } : { say: `is-${verdict}` };
}

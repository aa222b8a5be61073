import { runJob } from '../../shell/late.js';
import type { Advice } from '../ruled/definition.js';
import {
  defineCardGame,
  type CardGameRules,
  type CardMove,
  type CardState,
} from '../rules/table-rules.js';
import type { CardAnalysis, Question } from '../solver/analysis.js';

export type Solver = Parameters<typeof runJob<Question, number, CardAnalysis>>[0];

/** What a phone can search in a few seconds, and hold. */
const BUDGET = 1_000_000;

/** The last solution, by position. Hints keep to it, since fresh searches could lead in a circle. */
let plan = new Map<string, CardMove>();

function keyOf({ piles, config, data }: CardState): string {
  const places = Object.entries(piles)
    .filter(([, cards]) => cards.length)
    .map(([name, cards]) => `${name}${cards.map(({ id }) => id)}`);
  return JSON.stringify([places.sort(), config, data]);
}

function remember(game: CardGameRules, start: CardState, moves: CardMove[]): void {
  const rules = defineCardGame(game);
  let state = start;
  plan = new Map();
  for (const move of moves) {
    plan.set(keyOf(state), move);
    state = rules.play(state, move);
  }
}

/** The solver's verdict, with the next move of a win if there is one. */
export async function consult(
  game: CardGameRules,
  solver: Solver,
  { state, signal }: { state: CardState; signal: AbortSignal },
): Promise<Advice> {
  if (!plan.has(keyOf(state))) {
    const analysis = await runJob(solver, { state, budget: BUDGET }, { signal });
    if (analysis?.verdict !== 'winnable') return { say: `is-${analysis?.verdict ?? 'unknown'}` };
    remember(game, state, analysis.moves);
  }
  return { say: 'is-winnable', move: plan.get(keyOf(state)) };
}

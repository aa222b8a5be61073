import { isIntegerIn, quote } from '../../core/checks.js';
import { ParlourError } from '../../core/errors.js';
import { finishJob } from '../../core/job.js';
import { codeOf, SUITS } from '../rules/cards.js';
import type { CardMove, CardState } from '../rules/table-rules.js';
import { CELLS, COLUMNS } from '../rules/freecell.js';
import { DEFAULT_BUDGET, job, type FreeCellAnalysis } from './job.js';

export type { FreeCellAnalysis };

const LARGEST_BUDGET = 20_000_000;

function isFreeCell(state: CardState | undefined): boolean {
  const cards = [...COLUMNS, ...CELLS, ...SUITS].flatMap((name) => state?.piles?.[name] ?? []);
  const codes = new Set(cards.filter((card) => card?.faceUp).map(codeOf));
  return cards.length === 52 && codes.size === 52 && !!state?.config;
}

/** Says whether a game can still be won. Past `budget` positions the verdict is `unknown`. */
export function analyseFreeCell(state: CardState, budget = DEFAULT_BUDGET): FreeCellAnalysis {
  if (!isFreeCell(state)) throw new ParlourError('bad-state', 'This is no state of FreeCell.');
  if (!isIntegerIn(budget, 1, LARGEST_BUDGET)) {
    const message = `The budget is ${quote(budget)}, not from 1 to ${LARGEST_BUDGET}.`;
    throw new ParlourError('bad-argument', message);
  }
  return finishJob(job({ state, budget }));
}

/**
 * The moves that win, or null if it is proved that there are none. Throws an error with the code
 * `unknown` if the budget runs out first.
 */
export function solveFreeCell(state: CardState, budget = DEFAULT_BUDGET): CardMove[] | null {
  const analysis = analyseFreeCell(state, budget);
  if (analysis.verdict === 'unknown') {
    throw new ParlourError('unknown', `No answer was found within ${budget} positions.`);
  }
  return analysis.verdict === 'winnable' ? analysis.moves : null;
}

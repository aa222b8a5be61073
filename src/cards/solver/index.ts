import { isIntegerIn, quote } from '../../core/checks.js';
import { ParlourError } from '../../core/errors.js';
import { finishJob } from '../../core/job.js';
import { codeOf, SUITS } from '../rules/cards.js';
import { CELLS, COLUMNS } from '../rules/freecell.js';
import type { CardMove, CardState } from '../rules/table-rules.js';
import type { CardAnalysis } from './analysis.js';
import * as freecell from './freecell/job.js';
import { isKlondike } from './klondike/check.js';
import * as klondike from './klondike/job.js';

export type FreeCellAnalysis = CardAnalysis;
export type KlondikeAnalysis = CardAnalysis;

const LARGEST_BUDGET = 20_000_000;

function isFreeCell(state: CardState | undefined): boolean {
  const cards = [...COLUMNS, ...CELLS, ...SUITS].flatMap((name) => state?.piles?.[name] ?? []);
  const codes = new Set(cards.filter((card) => card?.faceUp).map(codeOf));
  return cards.length === 52 && codes.size === 52 && !!state?.config;
}

function checkBudget(budget: number): void {
  if (isIntegerIn(budget, 1, LARGEST_BUDGET)) return;
  const message = `The budget is ${quote(budget)}, not from 1 to ${LARGEST_BUDGET}.`;
  throw new ParlourError('bad-argument', message);
}

/** Says whether a game can still be won. Past `budget` positions the verdict is `unknown`. */
export function analyseFreeCell(
  state: CardState,
  budget = freecell.DEFAULT_BUDGET,
): FreeCellAnalysis {
  if (!isFreeCell(state)) throw new ParlourError('bad-state', 'This is no state of FreeCell.');
  checkBudget(budget);
  return finishJob(freecell.job({ state, budget }));
}

/**
 * The moves that win, or null if it is proved that there are none. Throws an error with the code
 * `unknown` if the budget runs out first.
 */
export function solveFreeCell(
  state: CardState,
  budget = freecell.DEFAULT_BUDGET,
): CardMove[] | null {
  const analysis = analyseFreeCell(state, budget);
  if (analysis.verdict === 'unknown') {
    throw new ParlourError('unknown', `No answer was found within ${budget} positions.`);
  }
  return analysis.verdict === 'winnable' ? analysis.moves : null;
}

/** Like `analyseFreeCell`, with all cards known, and under the state's own draw and scoring. */
export function analyseKlondike(
  state: CardState,
  budget = klondike.DEFAULT_BUDGET,
): KlondikeAnalysis {
  if (!isKlondike(state)) throw new ParlourError('bad-state', 'This is no state of Klondike.');
  checkBudget(budget);
  return finishJob(klondike.job({ state, budget }));
}

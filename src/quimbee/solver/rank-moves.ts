import { BOXES } from '../rules/boxes.js';
import { ROLLS } from '../rules/dice.js';
import { jeopardyOffers, rollMoves, scoreMoves } from '../rules/quimbee.js';
import { entryFor, hasQuimbee } from '../rules/sheet.js';
import type { Column, QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { prepareHands } from './hands.js';
import { TurnPlan } from './turn-plan.js';

/** What it is worth to write an entry into a box. Columns and boxes are counted from 0. */
export type Appraisal = (column: number, box: number, entry: number) => number;
export type Strategy = (sheet: Column[]) => Appraisal;

export interface Choice {
  move: QuimbeeMove;
  worth: number;
}

let plan: TurnPlan | undefined;
let planned: { sheet: Column[]; strategy: Strategy } | undefined;

export function* preparePlanning(): Generator<void, void, void> {
  yield* prepareHands();
  plan ??= new TurnPlan();
  yield;
}

/** A sheet stays the same object through a turn, so its decisions share one plan. */
function planTurn(sheet: Column[], strategy: Strategy, appraise: Appraisal): TurnPlan {
  plan ??= new TurnPlan();
  if (planned?.sheet === sheet && planned.strategy === strategy) return plan;
  plan.clear();
  for (const [column, entries] of sheet.entries()) {
    for (const [box, filled] of entries.entries()) {
      if (filled !== null) continue;
      plan.offer(box, hasQuimbee(sheet), (entry) => appraise(column, box, entry));
    }
  }
  plan.solve();
  planned = { sheet, strategy };
  return plan;
}

export function entryChoices(state: QuimbeeState, appraise: Appraisal): Choice[] {
  return (state.rolls ? scoreMoves(state) : []).map((move) => {
    const box = BOXES.indexOf(move.box);
    return { move, worth: appraise(move.column - 1, box, entryFor(state, box)) };
  });
}

/** Keeping either of two equal dice is one choice. */
function keepChoices({ dice, rolls }: QuimbeeState, keeps: number[][], turn: TurnPlan): Choice[] {
  const byGroup = new Map<number, Choice>();
  for (const keep of keeps) {
    const group = turn.hands.indexOf(keep.map((position) => dice[position]));
    if (byGroup.has(group)) continue;
    byGroup.set(group, { move: { type: 'roll', keep }, worth: turn.keeping[rolls][group] });
  }
  return [...byGroup.values()];
}

/** All that the current player can do, best first. Of equals, an entry comes before a roll. */
export function rankMoves(state: QuimbeeState, strategy: Strategy): Choice[] {
  const { sheet } = state.players[state.current];
  const appraise = strategy(sheet);
  const choices = entryChoices(state, appraise);
  if (state.rolls <= ROLLS) {
    const turn = planTurn(sheet, strategy, appraise);
    const keeps = rollMoves(state).map(({ keep }) => keep);
    choices.push(...keepChoices(state, keeps, turn));
    for (const value of jeopardyOffers(state)) {
      const worth = turn.worthOfGamble(turn.hands.gamble(state.dice, value));
      choices.push({ move: { type: 'jeopardy', value }, worth });
    }
  }
  return choices.sort((first, second) => second.worth - first.worth);
}

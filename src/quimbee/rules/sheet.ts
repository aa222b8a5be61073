import { sum } from '../../core/lists.js';
import { boxScore, QUIMBEE_BOX, UPPER_BOXES } from './boxes.js';
import type { Column, QuimbeePlayer, QuimbeeState } from './types.js';

export const BONUS_THRESHOLD = 84;

export interface ColumnTotals {
  /** The upper entries alone. */
  subtotal: number;
  bonus: number;
  upper: number;
  lower: number;
}

export function upperBonus(subtotal: number): number {
  return 5 * Math.max(0, subtotal - BONUS_THRESHOLD);
}

export function columnTotals(column: Column, index: number): ColumnTotals {
  const entries = column.map(Number);
  const subtotal = sum(entries.slice(0, UPPER_BOXES));
  const bonus = upperBonus(subtotal);
  const isUpperFull = !column.slice(0, UPPER_BOXES).includes(null);
  return {
    subtotal,
    bonus,
    upper: (subtotal + bonus) * (isUpperFull ? index + 1 : 1),
    lower: sum(entries.slice(UPPER_BOXES)) * (index + 1),
  };
}

export function totalOf({ sheet }: QuimbeePlayer): number {
  return sum(sheet.map(columnTotals).map(({ upper, lower }) => upper + lower));
}

export function hasQuimbee(sheet: Column[]): boolean {
  return sheet.some((column) => column[QUIMBEE_BOX]);
}

/** What the current player would write into the box with this index. */
export function entryFor({ dice, players, current, jeopardy }: QuimbeeState, box: number): number {
  return boxScore(dice, box, hasQuimbee(players[current].sheet)) * (jeopardy === 'won' ? 2 : 1);
}

/** The person with the highest total, or the best bot at a table without people. */
export function bestPerson({ players }: QuimbeeState): QuimbeePlayer {
  const people = players.filter(({ bot }) => !bot);
  return (people.length ? people : players).reduce((best, player) =>
    totalOf(player) > totalOf(best) ? player : best,
  );
}

/** From 1. Equal totals share a place. */
export function placesOf(totals: number[]): number[] {
  return totals.map((total) => totals.filter((other) => other > total).length + 1);
}

import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { neighboursIn, OPEN, SWEPT } from './grid.js';
import type { LumineRightState } from './types.js';

export const PASS_TICKS = 4 * TICKS_PER_SECOND;

/** Uncovers safe cells and spreads from each 0. Gives how many it uncovered. */
export function uncover(draft: LumineRightState, cells: number[]): number {
  const covers = (draft.covers = [...draft.covers]);
  const around = neighboursIn(draft);
  const opened = new Set(cells);
  for (const cell of opened) {
    covers[cell] = OPEN;
    if (draft.field[cell]) continue;
    for (const other of around[cell]) if (covers[other] !== OPEN) opened.add(other);
  }
  draft.idleRows = 0;
  if (covers.filter((cover) => cover !== OPEN).length === draft.mines) draft.outcome = 'won';
  return opened.size;
}

function sweepRow(draft: LumineRightState, row: number): void {
  const around = neighboursIn(draft);
  draft.idleRows++;
  for (let cell = row * draft.columns; cell < (row + 1) * draft.columns; cell++) {
    const { covers, field } = draft;
    if (covers[cell] !== OPEN) continue;
    const covered = around[cell].filter((other) => covers[other] !== OPEN);
    const undecided = covered.filter((other) => covers[other] !== SWEPT);
    if (!undecided.length) continue;
    if (field[cell] === covered.length) {
      draft.covers = covers.map((cover, other) => (undecided.includes(other) ? SWEPT : cover));
      draft.idleRows = 0;
    } else if (field[cell] === covered.length - undecided.length) {
      uncover(draft, undecided);
    }
  }
}

/** The sweeper deals with a row as it leaves it. After a pass without a find, time is skipped. */
export function passTime(draft: LumineRightState, count: number): void {
  const end = draft.ticks + count;
  const rowsDone = (): number => Math.floor((draft.ticks * draft.rows) / PASS_TICKS);
  while (draft.sweeper && draft.idleRows < draft.rows && draft.ticks < end) {
    const row = rowsDone();
    draft.ticks++;
    if (rowsDone() > row) sweepRow(draft, row % draft.rows);
    if (draft.outcome === 'won') return;
  }
  draft.ticks = end;
}

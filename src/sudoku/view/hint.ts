import { columnOf, digitsIn, rowOf } from '../rules/geometry.js';
import { hintsFor, type Hint } from '../rules/hints.js';
import type { View } from './model.js';

/** Each second draws the board anew. */
let latest: { key: string; hints: Hint[] } | undefined;

function hintsIn({ state }: View): Hint[] {
  const key = state.givens + state.digits;
  if (latest?.key !== key) latest = { key, hints: hintsFor(state) };
  return latest.hints;
}

export function shownHint(view: View): Hint | undefined {
  const { hint } = view.draft;
  return hint?.digits === view.state.digits ? hintsIn(view)[hint.step] : undefined;
}

function wordsFor(
  { text }: View,
  { technique, cells, digits, house, targets, struck }: Hint,
): string {
  const nameOf = (cell: number): string =>
    text('cell', { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
  const names = cells.map(nameOf);
  const reason = text(technique, {
    cells: names.join(', '),
    first: names[0],
    second: names[1],
    rest: names.slice(2).join(', '),
    digits: digitsIn(digits).join(', '),
    house: house ? text(house.kind, { number: house.number }) : '',
  });
  if (!targets.length) return reason;
  return `${reason} ${text('strikes', { digits: digitsIn(struck).join(', '), cells: targets.map(nameOf).join(', ') })}`;
}

/** Each asking shows the next step. At the last, the cursor is ready for the digit. */
export function giveHint(view: View): void {
  const [{ draft, state }, hints] = [view, hintsIn(view)];
  const step = shownHint(view) ? (draft.hint!.step + 1) % hints.length : 0;
  const ready = step === hints.length - 1 && { cell: hints[step].cells[0], isPencil: false };
  view.setDraft({ ...draft, ...ready, hint: { digits: state.digits, step } });
  view.say(wordsFor(view, hints[step]));
}

import { css } from 'lit';
import { messageTable } from '../../../shell/index.js';
import { confirmHelp, type Ending } from '../../../shell/late.js';
import type { LumineRightState } from '../../rules/right/types.js';
import { findHint, type Hint } from '../../solver/hint.js';
import type { RightView } from './model.js';
import { FLAGGED } from '../../rules/right/grid.js';

export const messages = messageTable('lumine-hints', {
  first: 'Your first click is always safe.',
  safe: 'Row {row}, column {column} is safe. The circled numbers prove it.',
  safeByCount: 'Row {row}, column {column} is safe, by the mines left and any circled numbers.',
  liftFlag: 'Lift the flag.',
  proof: 'The {number} in row {row}, column {column}.',
  none: 'No cell can be proved safe. You have to guess.',
  unsure: 'No safe cell was found.',
  missed: 'Row {row}, column {column} could have been proved safe. It is marked on the board.',
  hadNone: 'No cell could be proved safe. That was bad luck.',
});

const styles = css`
  .minefield [data-hint='safe'] {
    background: radial-gradient(circle, #04301a 22%, #8dffc0 26%);
    box-shadow: inset 0 0 0.4em #fff;
  }
  .minefield [data-hint='flagged'] {
    box-shadow: inset 0 0 0 3px #8dffc0;
  }
  .minefield [data-hint='proof'] {
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px #8dffc0;
  }
`;

export function placeOf(
  { columns }: LumineRightState,
  cell: number,
): { row: number; column: number } {
  return { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
}

function mark(game: RightView, hint: Hint): void {
  game.markHint(hint);
  game.context.addStyles(styles);
}

export async function giveHint(game: RightView): Promise<void> {
  const { context } = game;
  const text = context.translator(messages);
  if (!game.state.field.length) return context.voice.say(text('first'));
  if (!game.state.hints && !(await confirmHelp(context))) return;
  const { state } = game;
  if (!game.context.play({ type: 'hint' })) return;
  const hint = findHint(state);
  if (typeof hint === 'string') return context.voice.say(text(hint));
  mark(game, hint);
  context.root.querySelector<HTMLElement>(`[data-cell="${hint.cell}"]`)?.focus();
  const safe = text(hint.usesCounter ? 'safeByCount' : 'safe', placeOf(state, hint.cell));
  context.voice.say(state.covers[hint.cell] === FLAGGED ? `${text('liftFlag')} ${safe}` : safe);
  for (const cell of hint.numbers) {
    context.voice.announce(text('proof', { number: state.field[cell], ...placeOf(state, cell) }));
  }
}

const verdicts = new WeakMap<LumineRightState, ReturnType<typeof findHint>>();

/** Says whether a lost game had a safe move, and marks it on the board. */
export function explainLoss(game: RightView): Pick<Ending, 'detail' | 'shown' | 'pointsAtBoard'> {
  const { context, state } = game;
  const text = context.translator(messages);
  const hint = verdicts.get(state) ?? findHint(state);
  verdicts.set(state, hint);
  if (typeof hint === 'string') {
    return { detail: text(hint === 'none' ? 'hadNone' : hint), pointsAtBoard: true };
  }
  const detail = text('missed', placeOf(state, hint.cell));
  return { detail, pointsAtBoard: true, shown: () => mark(game, hint) };
}

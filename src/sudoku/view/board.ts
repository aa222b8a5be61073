import { grid, html, keyboard, type KeyMark } from '../../kit.js';
import { CELLS, clashes, DIGITS, digitsIn, maskOf, sees } from '../rules/geometry.js';
import type { Hint } from '../rules/hints.js';
import { shownHint } from './hint.js';
import { write } from './input.js';
import { cursorOf, type View } from './model.js';

function nameOf({ state, text }: View, cell: number, hint?: Hint): string {
  const [digit, marks] = [Number(state.digits[cell]), digitsIn(state.marks[cell])];
  const parts = [
    digit || text('empty'),
    state.givens[cell] !== '0' && text('given'),
    clashes(state.digits, cell) && text('clash'),
    marks.length && text('marks', { digits: marks.join(' ') }),
    hint?.cells.includes(cell) && text('inHint'),
    hint?.targets.includes(cell) && text('struck', { digits: digitsIn(hint.struck).join(' ') }),
  ];
  return parts.filter(Boolean).join(', ');
}

function renderMarks(marks: number, like: number): unknown {
  if (!marks) return '';
  return DIGITS.map(
    (digit) =>
      html`<small ?data-like=${digit === like && !!(marks & maskOf(digit))}
        >${marks & maskOf(digit) ? digit : ''}</small
      >`,
  );
}

function renderCell(view: View, cell: number, hint?: Hint): unknown {
  const [{ digits, givens, marks }, cursor] = [view.state, cursorOf(view)];
  const [digit, like] = [Number(digits[cell]), Number(digits[cursor])];
  const looks = Object.entries({
    given: givens[cell] !== '0',
    chosen: cell === cursor,
    seen: sees(cell, cursor),
    like: digit && digit === like,
    clash: clashes(digits, cell),
    pencilled: marks[cell],
    reason: hint?.cells.includes(cell),
    target: hint?.targets.includes(cell),
  }).flatMap(([name, holds]) => (holds ? name : []));
  return html`<span class="cell ${looks.join(' ')}" translate="no"
    >${digit || renderMarks(marks[cell], like)}</span
  >`;
}

function markOf({ state, text }: View, key: string): KeyMark {
  const count = Math.max(0, 10 - state.digits.split(key).length);
  return {
    sign: count ? `${count}` : '✓',
    name: text('left', { count }),
    colour: count ? undefined : 'var(--line)',
  };
}

export function render(view: View): unknown {
  const [{ state, draft, text }, hint] = [view, shownHint(view)];
  const select = (cell: number): void => view.setDraft({ ...view.draft, cell });
  return html`<div class="sudoku" ?data-pencil=${draft.isPencil}>
    <p class="difficulty">${text(`difficulty-${state.difficulty}`)}</p>
    ${grid({
      label: text('grid'),
      columns: 9,
      cells: CELLS,
      cursor: cursorOf(view),
      name: (cell) => nameOf(view, cell, hint),
      content: (cell) => renderCell(view, cell, hint),
      select,
      tap: select,
    })}
    ${keyboard({
      label: text('digits'),
      rows: ['123456789'],
      mark: (key) => markOf(view, key),
      press: (key) => write(view, Number(key)),
    })}
  </div>`;
}

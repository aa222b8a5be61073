import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { renderIcon, runAction } from '../../shell/index.js';
import { MAX_LIMIT, SIZES } from '../rules/puzzle-faults.js';
import { sameCell } from '../rules/tiles.js';
import { wordingOf } from '../view/names.js';
import { renderGrain, renderMarble, renderTileMark, tileClass } from '../view/tiles.js';
import { chaptersDialog, chapterTitle } from './chapters-dialog.js';
import { chapterOf, editPuzzle, numberOf, puzzleOf, resize, type Part } from './draft.js';
import type { Easel } from './easel.js';
import { numberField } from './fields.js';
import { editorIcons } from './icons.js';
import type { LimitFinder } from './limit-finder.js';
import type { EditorView } from './model.js';
import { fatalProblemOf, problemsOf } from './problems.js';
import { findingOf, warningOf } from './warnings.js';

interface EditorPage extends EditorView {
  readonly easels: Record<Part, Easel>;
  readonly limitFinder: LimitFinder;
}

const BRUSHES = [...'1234567890 abc.ABCwxyzudlrUDLR'];

function renderContent(tile: string): unknown {
  return /\d/.test(tile) ? renderMarble(tile) : renderTileMark(tile);
}

function renderGrid(editor: EditorPage, part: Part): TemplateResult {
  const easel = editor.easels[part];
  const { rows, cursor } = easel;
  const faulty = problemsOf(puzzleOf(editor.desk.draft)).map(({ tile }) => tile);
  const renderCell = (tile: string, x: number, y: number): TemplateResult =>
    html`<div
      id="${part}-${x}-${y}"
      role="gridcell"
      class=${tileClass(tile)}
      data-tile=${tile}
      ?data-cursor=${sameCell({ x, y }, cursor)}
      ?data-faulty=${faulty.includes(tile)}
      aria-label=${editor.nameOf(tile, part)}
    >
      ${renderContent(tile)}
    </div>`;
  const wording = wordingOf(editor.text);
  const renderRow = (row: string, y: number): unknown =>
    guard(
      [row, cursor.y === y && cursor.x, faulty.join(''), wording],
      () => html`<div role="row">${[...row].map((tile, x) => renderCell(tile, x, y))}</div>`,
    );
  return html`<div
    class="canvas"
    role="grid"
    tabindex="0"
    ?data-focus=${part === 'map'}
    aria-label=${part === 'map' ? editor.words('map') : editor.text('figure')}
    aria-activedescendant="${part}-${cursor.x}-${cursor.y}"
    .style=${`--columns:${rows[0].length};--rows:${rows.length}`}
    @keydown=${easel}
    @pointerdown=${easel}
    @pointermove=${easel}
    @lostpointercapture=${easel}
    @contextmenu=${easel}
  >
    ${rows.map(renderRow)}
  </div>`;
}

function renderPalette(editor: EditorPage): TemplateResult {
  const renderBrush = (tile: string): TemplateResult => {
    const choose = (): void => {
      editor.brush = tile;
      editor.context.requestUpdate();
    };
    const name = editor.nameOf(tile);
    return html`<div class=${tileClass(tile)} data-tile=${tile}>
      ${renderContent(tile)}
      <input
        type="radio"
        name="brush"
        value=${tile}
        title=${tile === ' ' ? name : `${name} (${tile})`}
        aria-label=${name}
        .checked=${live(tile === editor.brush)}
        @change=${choose}
      />
    </div>`;
  };
  return html`<div class="palette" role="radiogroup" aria-label=${editor.words('palette')}>
    ${guard([editor.brush, wordingOf(editor.text)], () => BRUSHES.map(renderBrush))}
  </div>`;
}

function renderSize({ desk, words }: EditorPage, part: Part): TemplateResult {
  const rows = puzzleOf(desk.draft)[part];
  const [width, height] = [rows[0].length, rows.length];
  const key = part === 'map' ? 'map' : 'fig';
  // A 1 may become a 10, and must not crop the rows meanwhile.
  const isWhole = (typed: number): boolean => typed > 1;
  const change = (across: number, down: number): void =>
    desk.edit(resize(desk.draft, part, across, down));
  return html`${numberField(words(`${part}Width`), width, SIZES[`${key}_w`], (value) => change(value, height))}
  ${numberField(words(`${part}Height`), height, SIZES[`${key}_h`], (value) => change(width, value), isWhole)}`;
}

function renderLimit(editor: EditorPage): TemplateResult {
  const { desk, words, limitFinder, context } = editor;
  const puzzle = puzzleOf(desk.draft);
  const label = words(puzzle.timed ? 'limitSeconds' : 'limitMoves');
  const { isRunning } = limitFinder;
  const finding = {
    id: 'find-limit',
    label: words(isRunning ? 'stop' : 'solve'),
    disabled: !!fatalProblemOf(puzzle),
    refusal: editor.problems[0],
    run: () => (isRunning ? limitFinder.stop() : void limitFinder.start()),
  };
  return html`${numberField(label, puzzle.limit, [1, MAX_LIMIT], (limit, gesture) => desk.edit(editPuzzle(desk.draft, { limit }), gesture))}
    <button
      class="button"
      data-action=${finding.id}
      data-meaning=${finding.label}
      aria-disabled=${finding.disabled}
      @click=${() => runAction(context, finding)}
    >
      ${finding.label}
    </button>
    <p class="verdict-line ${warningOf(editor, puzzle) ? 'problem' : ''}">
      ${findingOf(editor, puzzle)}
    </p>`;
}

function renderHeading(editor: EditorPage): TemplateResult {
  const { draft } = editor.desk;
  return html`<button
    class="heading"
    data-action="chapters"
    @click=${() => editor.context.showDialog(async () => chaptersDialog(editor))}
  >
    <b>${editor.text('level', { level: numberOf(draft) })}</b>
    <span class="chapter">${chapterTitle(editor, chapterOf(draft), draft.chapter)}</span>
    <span>${editor.words('chapters')}</span>${renderIcon(editorIcons.later)}
  </button>`;
}

export function renderEditor(editor: EditorPage): TemplateResult {
  const { problems, tileSet } = editor;
  return html`<div class="editor" data-tiles=${tileSet}>
    <div class="tray">${renderHeading(editor)}${renderPalette(editor)}</div>
    <div class="drawing">${renderGrain(tileSet)}${renderGrid(editor, 'map')}</div>
    <div class="details">
      <div class="pattern">
        <b aria-hidden="true">${editor.text('figure')}</b>${renderGrid(editor, 'figure')}
      </div>
      ${
        problems.length
          ? html`<ul class="problem">
              ${problems.map((problem) => html`<li>${problem}</li>`)}
            </ul>`
          : nothing
      }
      ${renderLimit(editor)}${renderSize(editor, 'figure')}${renderSize(editor, 'map')}
    </div>
  </div>`;
}

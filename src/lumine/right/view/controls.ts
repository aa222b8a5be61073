import { STEPS } from '../../../core/directions.js';
import { clamp } from '../../../core/lists.js';
import { directionOfKey, hasSlid, readAgain, type Action } from '../../../shell/index.js';
import { COVERED, FLAGGED, neighboursIn, OPEN, SWEPT } from '../../rules/right/grid.js';
import { marksAround, moveAt } from '../../rules/right/rules.js';
import type { CellMove } from '../../rules/right/types.js';
import type { RightView } from './model.js';

const LONG_PRESS_MS = 380;
const FAR = 99;
const JUMPS: Record<string, [number, number]> = {
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

function cellOf({ target }: Event): number | undefined {
  const { cell } = (target as HTMLElement).dataset;
  return cell ? Number(cell) : undefined;
}

function refusalAt({ state, text }: RightView, cell: number): string {
  const { covers, field } = state;
  if (covers[cell] === FLAGGED) return text('isFlagged');
  if (covers[cell] === SWEPT) return text('isSwept');
  const [number, marks] = [field[cell], marksAround(state, cell)];
  return marks === number ? text('isDone') : text('lacksMarks', { number, marks });
}

/** The cursor, and what keys and pointers do at it. */
export class Controls {
  cursor = 0;
  flagMode = false;
  readonly #game: RightView;
  #longPress: ReturnType<typeof setTimeout> | undefined;
  /** Whether this press has acted, so that its click must not. */
  #isSpent = false;
  #refusal: string | undefined;
  /** Where the latest press began. */
  #down: { event: PointerEvent; cell: number } | undefined;
  #mustPan = false;

  constructor(game: RightView) {
    this.#game = game;
  }

  get actions(): Action[] {
    const { text } = this.#game;
    return [
      {
        id: 'uncover',
        label: text('uncover'),
        keys: [' ', 'Enter'],
        place: 'board',
        run: () => this.act('uncover'),
      },
      { id: 'flag', label: text('flag'), keys: ['f'], place: 'board', run: () => this.act('flag') },
      {
        id: 'next-open',
        label: text('nextOpen'),
        keys: ['j'],
        place: 'board',
        repeats: true,
        run: () => this.#jump(),
      },
    ];
  }

  reset(): void {
    const { columns, rows, covers } = this.#game.state;
    const open = covers.flatMap((cover, cell) => (cover === OPEN ? cell : []));
    this.#moveTo(open[open.length >> 1] ?? (rows >> 1) * columns + (columns >> 1));
    this.#mustPan = true;
    // A field that is not laid yet needs a first click.
    this.flagMode &&= open.length > 0;
  }

  /** Brings the cursor of a new or restored game into the middle, without scrolling the page. */
  updated(): void {
    if (!this.#mustPan) return;
    this.#placeRing();
    const pan = this.#game.context.root.querySelector('.pan')!;
    const [view, cell] = [pan, this.#nodeOf(this.cursor)!].map((node) =>
      node.getBoundingClientRect(),
    );
    pan.scrollBy(
      cell.x - view.x - (view.width - cell.width) / 2,
      cell.y - view.y - (view.height - cell.height) / 2,
    );
    this.#mustPan = false;
  }

  /** On an uncovered number, every action is a chord. */
  act(wished: CellMove['type']): void {
    const game = this.#game;
    game.catchUp(performance.now());
    const type = game.state.covers[this.cursor] === OPEN ? 'chord' : wished;
    const { context, state } = game;
    if (context.play(moveAt(state, type, this.cursor))) return this.#withdrawRefusal();
    if (context.interactive && state.outcome === 'playing')
      this.#refuse(refusalAt(game, this.cursor));
  }

  navigate(key: string): boolean {
    const { context, state } = this.#game;
    const step = STEPS[directionOfKey(key)!] ?? JUMPS[key];
    if (!step) return false;
    const { x, y } = moveAt(state, 'flag', this.cursor);
    const cell =
      clamp(y + step[1], 0, state.rows - 1) * state.columns +
      clamp(x + step[0], 0, state.columns - 1);
    if (cell === this.cursor) readAgain(context);
    this.focus(cell);
    return true;
  }

  focus(cell: number, options?: FocusOptions): void {
    this.#moveTo(cell);
    this.#nodeOf(cell)!.focus(options);
  }

  /** A touch that starts to pan the board arrives as `pointercancel`. */
  handleEvent(event: PointerEvent): void {
    const { type } = event;
    const down = this.#down;
    if (type === 'contextmenu') return event.preventDefault();
    if (type === 'pointermove' && !(down && hasSlid(down.event, event))) return;
    if (type.startsWith('pointer')) clearTimeout(this.#longPress);
    if (type === 'click') return this.#click(event);
    const cell = cellOf(event);
    if (cell === undefined) return;
    if (type === 'focusin') this.#moveTo(cell);
    else if (type === 'pointerdown') this.#press(event, cell);
    else if (type === 'mousedown') this.#pressButton(event, cell);
  }

  /** While one button of a mouse is down, another sends no pointer event. A touch sends this one too, late. */
  #pressButton(event: PointerEvent, cell: number): void {
    const { pointerType = 'mouse' } = (this.#down ??= { event, cell }).event;
    if (pointerType !== 'mouse' || !(event.button || event.ctrlKey)) return;
    event.preventDefault();
    this.focus(cell, { preventScroll: true });
    this.#spend(event.buttons > 2 ? 'chord' : 'flag');
  }

  /** A second finger begins a pinch, and no press. */
  #press(event: PointerEvent, cell: number): void {
    this.#isSpent = !event.isPrimary;
    if (this.#isSpent) return;
    this.#down = { event, cell };
    this.#moveTo(cell);
    if (event.pointerType === 'mouse') return;
    this.#longPress = setTimeout(
      () => this.#spend(this.flagMode ? 'uncover' : 'flag'),
      LONG_PRESS_MS,
    );
  }

  /** A press that has slid a little means the cell on which it began. A screen reader's click has no press. */
  #click(event: PointerEvent): void {
    const down = event.detail ? this.#down : undefined;
    const cell = down && !hasSlid(down.event, event) ? down.cell : cellOf(event);
    const isSpent = event.detail && this.#isSpent;
    this.#down = undefined;
    this.#isSpent = false;
    if (cell === undefined || isSpent) return;
    this.focus(cell, { preventScroll: true });
    this.act(this.flagMode ? 'flag' : 'uncover');
  }

  #spend(type: CellMove['type']): void {
    this.#isSpent = true;
    this.act(type);
  }

  #moveTo(cell: number): void {
    if (cell === this.cursor) return;
    this.#mark(this.cursor, false);
    this.#mark((this.cursor = cell), true);
    this.#placeRing();
  }

  #placeRing(): void {
    const { context, state } = this.#game;
    const { x, y } = moveAt(state, 'flag', this.cursor);
    context.root
      .querySelector<HTMLElement>('.cursor')
      ?.style.setProperty('translate', `${x}00% ${y}00%`);
  }

  #mark(cell: number, isCursor: boolean): void {
    const node = this.#nodeOf(cell);
    node?.setAttribute('tabindex', isCursor ? '0' : '-1');
    node?.toggleAttribute('data-focus', isCursor);
  }

  #nodeOf(cell: number): HTMLElement | null {
    return this.#game.context.root.querySelector(`[data-cell="${cell}"]`);
  }

  /** Skips what is settled, and what no number tells anything about. */
  #jump(): void {
    const { state, text } = this.#game;
    const { covers } = state;
    const open = neighboursIn(state).flatMap((around, cell) =>
      covers[cell] === COVERED && around.some((other) => covers[other] === OPEN) ? cell : [],
    );
    if (open.length) this.focus(open.find((cell) => cell > this.cursor) ?? open[0]);
    else this.#refuse(text('nothingOpen'));
  }

  #refuse(reason: string): void {
    const { voice, sound } = this.#game.context;
    voice.say((this.#refusal = reason));
    sound.play('refuse');
  }

  #withdrawRefusal(): void {
    const { voice } = this.#game.context;
    if (voice.status === this.#refusal) voice.show('');
  }
}

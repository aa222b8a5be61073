import { STEPS } from '../../../core/directions.js';
import { clamp } from '../../../core/lists.js';
import { directionOfKey, type Action } from '../../../shell/index.js';
import { OPEN } from '../../rules/right/grid.js';
import { moveAt } from '../../rules/right/rules.js';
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

/** The cursor, and what keys and pointers do at it. */
export class Controls {
  cursor = 0;
  flagMode = false;
  readonly #game: RightView;
  #longPress: ReturnType<typeof setTimeout> | undefined;
  /** The cell on which this press has acted, so that its click must not. */
  #spent: number | undefined;
  #isMouse = true;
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
    ];
  }

  reset(): void {
    const { columns, rows, covers } = this.#game.state;
    const open = covers.flatMap((cover, cell) => (cover === OPEN ? cell : []));
    this.cursor = open[open.length >> 1] ?? (rows >> 1) * columns + (columns >> 1);
    this.#mustPan = true;
  }

  /** Brings the cursor of a new or restored game into the middle, without scrolling the page. */
  updated(): void {
    if (!this.#mustPan) return;
    const pan = this.#game.context.root.querySelector('.pan')!;
    const { offsetLeft, offsetTop } = pan.querySelector<HTMLElement>('[data-focus]')!;
    pan.scrollTo(offsetLeft - pan.clientWidth / 2, offsetTop - pan.clientHeight / 2);
    this.#mustPan = false;
  }

  /** On an uncovered number, every action is a chord. */
  act(wished: CellMove['type']): void {
    const game = this.#game;
    const type = game.state.covers[this.cursor] === OPEN ? 'chord' : wished;
    if (!game.context.play(moveAt(game.state, type, this.cursor)))
      game.context.sound.play('refuse');
  }

  navigate(key: string): boolean {
    const { state, context } = this.#game;
    const step = STEPS[directionOfKey(key)!] ?? JUMPS[key];
    if (!step) return false;
    const { x, y } = moveAt(state, 'flag', this.cursor);
    this.cursor =
      clamp(y + step[1], 0, state.rows - 1) * state.columns +
      clamp(x + step[0], 0, state.columns - 1);
    context.root.querySelector<HTMLElement>(`[data-cell="${this.cursor}"]`)!.focus();
    return true;
  }

  /** A touch that starts to pan the board arrives as `pointercancel`. */
  handleEvent(event: PointerEvent): void {
    const { type, button, buttons } = event;
    const cell = (event.target as HTMLElement).dataset.cell;
    if (type === 'contextmenu') return event.preventDefault();
    if (type.startsWith('pointer')) clearTimeout(this.#longPress);
    if (!cell) return;
    this.cursor = Number(cell);
    this.#game.context.requestUpdate();
    if (type === 'pointerdown') {
      this.#spent = undefined;
      this.#isMouse = event.pointerType === 'mouse';
      if (this.#isMouse) return;
      this.#longPress = setTimeout(() => {
        this.#game.catchUp(performance.now());
        this.#spend(this.flagMode ? 'uncover' : 'flag');
      }, LONG_PRESS_MS);
    } else if (type === 'mousedown' && this.#isMouse && (button || event.ctrlKey)) {
      event.preventDefault();
      (event.target as HTMLElement).focus({ preventScroll: true });
      this.#spend(buttons > 2 ? 'chord' : 'flag');
    } else if (type === 'click') {
      if (this.#spent !== this.cursor || !event.detail)
        this.act(this.flagMode ? 'flag' : 'uncover');
      this.#spent = undefined;
    }
  }

  #spend(type: CellMove['type']): void {
    this.#spent = this.cursor;
    this.act(type);
  }
}

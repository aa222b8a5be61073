import { DIRECTIONS, STEPS, type Direction } from '../../core/directions.js';
import type { Change } from '../../core/match.js';
import { ARROW_KEYS, focusBoard, icons, type Action } from '../../shell/index.js';
import { slide, type Slide } from '../rules/slide.js';
import { kindOf, sameCell } from '../rules/tiles.js';
import type { Cell, Marble, MarblesMove, MarblesState } from '../rules/types.js';
import { marblesIcons } from './icons.js';
import type { MarblesView } from './model.js';
import { describeFigure } from './names.js';
import { Pointer } from './pointer.js';

const NONE = -1;

/** The index of the marble that a change moved, or -1. */
export function movedMarble({ before, after, move }: Change<MarblesState, MarblesMove>): number {
  return before.marbles.findIndex((marble, index) =>
    move?.type === 'push' ? sameCell(marble, move) : !sameCell(marble, after.marbles[index]),
  );
}

/** Tells the player what came of an input that is no move. */
export interface Feedback {
  selectionChanged(): void;
  refused(direction: Direction): void;
  missed(what: 'marble' | 'cell'): void;
}

/** The cursor and the selected marble, and what keys and pointer do with them. */
export class Controls {
  cursor: Cell = { x: 0, y: 0 };
  readonly pointer: Pointer = new Pointer(this);
  readonly #game: MarblesView;
  readonly #feedback: () => Feedback | undefined;
  #selectedIndex = NONE;

  constructor(game: MarblesView, feedback: () => Feedback | undefined) {
    this.#feedback = feedback;
    this.#game = game;
  }

  get selected(): Marble | undefined {
    return this.#isLive ? this.#game.state.marbles[this.#selectedIndex] : undefined;
  }

  /** Where the selected marble can go. */
  get ways(): (Slide & { direction: Direction })[] {
    const { selected } = this;
    return DIRECTIONS.flatMap((direction) => {
      const way = selected && slide(this.#game.state, selected, direction);
      return way ? [{ ...way, direction }] : [];
    });
  }

  get actions(): Action[] {
    const { text, state, context } = this.#game;
    const onBoard = (action: Action): Action => ({
      disabled: !this.#isLive,
      ...action,
      run: () => {
        focusBoard(context.root);
        action.run();
      },
    });
    const go = (direction: Direction): Action => ({
      id: direction,
      label: text('go', { direction: text(direction) }),
      keys: [ARROW_KEYS[direction]],
      place: 'board',
      repeats: !this.selected,
      run: () => (this.selected ? this.push(direction) : this.#moveCursor(direction)),
    });
    const next = (this.indexAt(this.cursor) + 1) % state.marbles.length;
    const actions: Action[] = [
      ...DIRECTIONS.map(go),
      {
        id: 'choose',
        label: text('choose'),
        keys: ['Enter'],
        place: 'board',
        run: () => this.toggle(this.cursor),
      },
      {
        id: 'next-marble',
        label: text('nextMarble'),
        icon: marblesIcons.next,
        keys: ['n'],
        run: () => this.select(next),
      },
      {
        id: 'figure',
        label: text('readFigure'),
        keys: ['f'],
        place: 'board',
        run: () => context.voice.announce(describeFigure(text, state.figure)),
      },
      {
        id: 'release',
        label: text('release'),
        icon: icons.close,
        keys: ['Escape'],
        disabled: !this.selected,
        run: () => this.select(NONE),
      },
    ];
    return actions.map(onBoard);
  }

  get #isLive(): boolean {
    return this.#game.context.interactive && this.#game.state.outcome === 'playing';
  }

  indexAt(cell: Cell): number {
    return this.#game.state.marbles.findIndex((marble) => sameCell(marble, cell));
  }

  reset(): void {
    this.#selectedIndex = NONE;
    this.cursor = this.#game.state.marbles[0];
  }

  toggle(cell: Cell): void {
    const index = this.indexAt(cell);
    this.cursor = cell;
    if (index === NONE && this.#isLive) this.#feedback()?.missed('marble');
    this.select(sameCell(cell, this.selected) ? NONE : index);
  }

  select(index: number): void {
    const { context, state, timed } = this.#game;
    if (!this.#isLive) return;
    const before = this.selected;
    this.#selectedIndex = index;
    context.requestUpdate();
    if (before || this.selected) this.#feedback()?.selectionChanged();
    if (index === NONE) return;
    this.cursor = state.marbles[index];
    // Touching the first marble starts the clock.
    if (timed && !context.match.underway) this.#game.context.play({ type: 'tick', count: 0 });
  }

  push(direction: Direction): void {
    const { selected } = this;
    if (
      !selected ||
      this.#game.context.play({ type: 'push', x: selected.x, y: selected.y, direction })
    )
      return;
    this.#feedback()?.refused(direction);
  }

  /** Keeps cursor and selection with the marble that moved. */
  follow(change: Change<MarblesState, MarblesMove>): void {
    const index = movedMarble(change);
    if (index === NONE) return;
    this.cursor = change.after.marbles[index];
    if (this.#selectedIndex !== NONE) this.#selectedIndex = index;
    if (change.move) this.#game.context.voice.show('');
  }

  /** It passes over the outside, but not over walls: without them the board cannot be made out by ear. */
  #moveCursor(direction: Direction): void {
    const { state, context } = this.#game;
    const [across, down] = STEPS[direction];
    let { x, y } = this.cursor;
    do [x, y] = [x + across, y + down];
    while (kindOf(state.tiles[y]?.[x]) === 'outside');
    if (!state.tiles[y]?.[x]) return this.#feedback()?.missed('cell');
    this.cursor = { x, y };
    context.requestUpdate();
  }
}

import { css } from 'lit';
import { messageTable, type Effects } from '../../../shell/index.js';
import { animate, arpeggio, type SoundTable } from '../../../shell/late.js';
import { FLAGGED, MINE, SWEPT } from '../../rules/right/grid.js';
import { PASS_TICKS } from '../../rules/right/sweeper.js';
import type { CellMove, LumineRightMove, LumineRightState } from '../../rules/right/types.js';
import { GamepadReader } from '../../view/gamepad.js';
import type { Controls } from './controls.js';
import type { RightChange, RightView } from './model.js';
import { PadControls } from './pad-controls.js';

/** Starting an animation for each cell of a large opening would hold up its frame. */
const LARGEST_RIPPLE = 64;

export const messages = messageTable('lumine-right-moves', {
  number: { one: '{count} mine nearby.', other: '{count} mines nearby.' },
  uncovered: { one: '{count} cell uncovered.', other: '{count} cells uncovered.' },
  flagSet: 'Flag set.',
  flagLifted: 'Flag lifted.',
  pass: 'Sweeper: mines found, {mines}; cells uncovered, {cells}.',
});

const sounds: SoundTable = {
  uncover: [{ pitch: 620, length: 0.07, wave: 'triangle', level: 0.3 }],
  spread: arpeggio([392, 523, 659, 784], 0.04, 0.16),
  flag: [{ pitch: 300, glide: 520, length: 0.08, wave: 'triangle', level: 0.4 }],
  swept: [{ pitch: 1175, length: 0.18, level: 0.16 }],
  cleared: [{ pitch: 784, length: 0.08, level: 0.1 }],
  lost: [
    { pitch: 120, glide: 35, length: 0.7, wave: 'triangle', level: 0.8 },
    { pitch: 700, glide: 80, length: 0.8, wave: 'noise', level: 1 },
  ],
};

const styles = css`
  [data-gamepad] :focus {
    outline: 3px solid var(--focus);
    outline-offset: -3px;
  }
  @media (forced-colors) {
    .night [aria-pressed='true'] {
      --focus: CanvasText;
      forced-color-adjust: none;
    }
  }
  @media (hover) {
    [data-face='covered']:hover {
      filter: brightness(1.25);
    }
  }
`;

const RIPPLE_MS = 24;

/** Sound, speech and the ripple that spreads from a click. */
export class RightEffects implements Effects<LumineRightState, LumineRightMove> {
  readonly sounds = sounds;
  readonly styles = [styles];
  readonly #game: RightView;
  readonly #gamepad: GamepadReader;
  /** The cells to light up after the next render, each with its delay. */
  readonly #ripple = new Map<number, number>();
  #found = { mines: 0, cells: 0 };

  constructor(game: RightView, controls: Controls) {
    const pad = new PadControls(game, controls);
    this.#game = game;
    this.#gamepad = new GamepadReader(game.context, (button, down) => pad.handle(button, down));
  }

  connected(signal: AbortSignal): void {
    this.#gamepad.watch(signal);
  }

  changed({ before, after, move }: RightChange): void {
    const { context } = this.#game;
    const cells =
      before.covers === after.covers
        ? []
        : after.covers.flatMap((cover, cell) => (cover === before.covers[cell] ? [] : cell));
    if (move?.type === 'tick') this.#followSweeper(before, after, cells);
    else if (move && move.type !== 'hint') this.#followPlayer(move, after, cells);
    const isDealt = before.score === 0 && after.score > 0;
    if (isDealt && after.layout === 'logic' && !after.fair) context.voice.announce(this.#game.goal);
  }

  updated(): void {
    const { context } = this.#game;
    const nodes = this.#ripple.size ? context.root.querySelectorAll('[data-cell]') : [];
    const nearestFirst = [...this.#ripple].sort(([, first], [, second]) => first - second);
    for (const [cell, delay] of nearestFirst.slice(0, LARGEST_RIPPLE)) {
      const from = { backgroundColor: '#7fb0ff', color: '#0000', scale: 0.82, offset: 0 };
      animate(context, nodes[cell], [from], {
        duration: 300,
        delay,
        easing: 'ease-out',
        fill: 'backwards',
      });
    }
    this.#ripple.clear();
  }

  reset(): void {
    this.#ripple.clear();
    this.#found = { mines: 0, cells: 0 };
  }

  #followPlayer({ type, x, y }: CellMove, state: LumineRightState, cells: number[]): void {
    const { context } = this.#game;
    const text = context.translator(messages);
    const { columns, field, covers, outcome } = state;
    const shown =
      outcome === 'lost' ? field.flatMap((count, cell) => (count === MINE ? cell : [])) : cells;
    for (const cell of shown) {
      const distance = Math.hypot((cell % columns) - x, Math.floor(cell / columns) - y);
      this.#ripple.set(cell, distance * RIPPLE_MS);
    }
    if (outcome !== 'playing') return;
    if (type === 'flag')
      context.voice.announce(text(covers[cells[0]] === FLAGGED ? 'flagSet' : 'flagLifted'));
    else if (type === 'uncover' && cells.length === 1)
      context.voice.announce(text('number', { count: field[cells[0]] }));
    else context.voice.announce(text('uncovered', { count: cells.length }));
    context.sound.play(type === 'flag' ? 'flag' : cells.length > 3 ? 'spread' : 'uncover');
  }

  /** A screen reader hears of the sweeper once a pass, so that it does not drown the player's own moves. */
  #followSweeper(before: LumineRightState, after: LumineRightState, cells: number[]): void {
    const { context } = this.#game;
    const mines = cells.filter((cell) => after.covers[cell] === SWEPT).length;
    for (const cell of cells) this.#ripple.set(cell, 0);
    if (cells.length) context.sound.play(mines ? 'swept' : 'cleared');
    this.#found.mines += mines;
    this.#found.cells += cells.length - mines;
    if (Math.floor(before.ticks / PASS_TICKS) === Math.floor(after.ticks / PASS_TICKS)) return;
    if (this.#found.mines + this.#found.cells)
      context.voice.announce(context.translator(messages)('pass', this.#found));
    this.#found = { mines: 0, cells: 0 };
  }
}

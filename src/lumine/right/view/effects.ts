import { css } from 'lit';
import { messageTable, type Effects } from '../../../shell/index.js';
import { animate, arpeggio, type SoundTable } from '../../../shell/late.js';
import { FLAGGED, MINE, SWEPT } from '../../rules/right/grid.js';
import type { CellMove, LumineRightMove, LumineRightState } from '../../rules/right/types.js';
import { GamepadReader } from '../../view/gamepad.js';
import type { Controls } from './controls.js';
import type { RightChange, RightView } from './model.js';
import { overviewStyles } from './overview.js';
import { PadControls } from './pad-controls.js';
import { Reports } from './reports.js';
import { Zoom } from './zoom.js';

/** Starting an animation for each cell of a large opening would hold up its frame. */
const LARGEST_RIPPLE = 64;

export const messages = messageTable('lumine-right-moves', {
  number: { one: '{count} mine nearby.', other: '{count} mines nearby.' },
  uncovered: { one: '{count} cell uncovered.', other: '{count} cells uncovered.' },
  flagSet: 'Flag set.',
  flagLifted: 'Flag lifted.',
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
  @media (forced-colors) {
    .night [aria-pressed='true'] {
      --focus: CanvasText;
      forced-color-adjust: none;
    }
  }
  @media (hover) {
    [data-face='covered']:hover {
      --sheen: #fff7;
    }
  }
`;

const RIPPLE_MS = 24;

/** Sound, speech and the ripple that spreads from a click. */
export class RightEffects implements Effects<LumineRightState, LumineRightMove> {
  readonly sounds = sounds;
  readonly styles = [styles, overviewStyles];
  readonly zoom: Zoom;
  readonly #game: RightView;
  readonly #gamepad: GamepadReader;
  /** The cells to light up after the next render, each with its delay. */
  readonly #ripple = new Map<number, number>();
  readonly #reports: Reports;

  constructor(game: RightView, controls: Controls) {
    const pad = new PadControls(game, controls);
    this.#game = game;
    this.zoom = new Zoom(game);
    this.#reports = new Reports(game);
    this.#gamepad = new GamepadReader(game.context, (button, down) => pad.handle(button, down));
  }

  connected(signal: AbortSignal): void {
    for (const part of [this.#gamepad, this.#reports, this.zoom]) part.watch(signal);
  }

  changed(change: RightChange): void {
    const { before, after, move } = change;
    const { context } = this.#game;
    const cells =
      before.covers === after.covers
        ? []
        : after.covers.flatMap((cover, cell) => (cover === before.covers[cell] ? [] : cell));
    if (move?.type === 'tick') this.#followSweeper(after, cells);
    else if (move && move.type !== 'hint') this.#followPlayer(move, after, cells);
    this.#reports.follow(change, cells);
    if (after.outcome !== 'playing') this.zoom.reset();
    const isDealt = before.score === 0 && after.score > 0;
    if (isDealt && after.layout !== 'random' && (!after.fair || after.plain))
      context.voice.announce(this.#game.goal);
  }

  updated(): void {
    const { context } = this.#game;
    const nodes = this.#ripple.size ? context.root.querySelectorAll('[data-cell]') : [];
    const nearestFirst = [...this.#ripple].sort(([, first], [, second]) => first - second);
    for (const [cell, delay] of nearestFirst.slice(0, LARGEST_RIPPLE)) {
      const from = { opacity: 0, scale: 0.4, offset: 0 };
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
    this.#reports.reset();
    this.zoom.reset();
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

  #followSweeper({ covers }: LumineRightState, cells: number[]): void {
    const hasMines = cells.some((cell) => covers[cell] === SWEPT);
    for (const cell of cells) this.#ripple.set(cell, 0);
    if (cells.length) this.#game.context.sound.play(hasMines ? 'swept' : 'cleared');
  }
}

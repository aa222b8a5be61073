import { css } from '../../../shell/css.js';
import type { Effects } from '../../../shell/game.js';
import { animate } from '../../../shell/motion.js';
import { arpeggio, type SoundTable } from '../../../shell/sound/notes.js';
import { messageTable } from '../../../shell/translation.js';
import { FLAGGED, MINE, OPEN, SWEPT } from '../../rules/right/grid.js';
import { PASS_TICKS } from '../../rules/right/sweeper.js';
import type { CellMove, LumineRightMove, LumineRightState } from '../../rules/right/types.js';
import { GamepadReader } from '../../view/gamepad.js';
import type { RightChange, RightGame } from '../game.js';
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
  readonly #game: RightGame;
  readonly #gamepad: GamepadReader;
  /** The cells to light up after the next render, each with its delay. */
  readonly #ripple = new Map<number, number>();
  #found = { mines: 0, cells: 0 };

  constructor(game: RightGame) {
    const pad = new PadControls(game);
    this.#game = game;
    this.#gamepad = new GamepadReader(game.shell, (button, down) => pad.handle(button, down));
  }

  connected(signal: AbortSignal): void {
    const { unannounced, state } = this.#game;
    this.#gamepad.watch(signal);
    // The shell hands over only the latest change, which by now is mostly a tick.
    if (unannounced && unannounced.after !== state) this.changed(unannounced);
    this.#game.unannounced = undefined;
  }

  changed({ before, after, move }: RightChange): void {
    const { shell, hint } = this.#game;
    if (hint && after.outcome !== 'lost' && after.covers[hint.cell] === OPEN) {
      this.#game.hint = undefined;
      shell.status = '';
    }
    const cells =
      before.covers === after.covers
        ? []
        : after.covers.flatMap((cover, cell) => (cover === before.covers[cell] ? [] : cell));
    if (move?.type === 'tick') this.#followSweeper(before, after, cells);
    else if (move && move.type !== 'hint') this.#followPlayer(move, after, cells);
    const isDealt = before.score === 0 && after.score > 0;
    if (isDealt && after.layout === 'logic' && !after.fair) shell.announce(this.#game.goal);
  }

  updated(): void {
    const { shell } = this.#game;
    const nodes = this.#ripple.size ? shell.root.querySelectorAll('[data-cell]') : [];
    const nearestFirst = [...this.#ripple].sort(([, first], [, second]) => first - second);
    for (const [cell, delay] of nearestFirst.slice(0, LARGEST_RIPPLE)) {
      const from = { backgroundColor: '#7fb0ff', color: '#0000', scale: 0.82, offset: 0 };
      animate(shell, nodes[cell], [from], {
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
    const { shell } = this.#game;
    const text = shell.translator(messages);
    const { columns, field, covers, outcome } = state;
    const shown =
      outcome === 'lost' ? field.flatMap((count, cell) => (count === MINE ? cell : [])) : cells;
    for (const cell of shown) {
      const distance = Math.hypot((cell % columns) - x, Math.floor(cell / columns) - y);
      this.#ripple.set(cell, distance * RIPPLE_MS);
    }
    if (outcome !== 'playing') return;
    if (type === 'flag')
      shell.announce(text(covers[cells[0]] === FLAGGED ? 'flagSet' : 'flagLifted'));
    else if (type === 'uncover' && cells.length === 1)
      shell.announce(text('number', { count: field[cells[0]] }));
    else shell.announce(text('uncovered', { count: cells.length }));
    shell.sound.play(type === 'flag' ? 'flag' : cells.length > 3 ? 'spread' : 'uncover');
  }

  /** A screen reader hears of the sweeper once a pass, so that it does not drown the player's own moves. */
  #followSweeper(before: LumineRightState, after: LumineRightState, cells: number[]): void {
    const { shell } = this.#game;
    const mines = cells.filter((cell) => after.covers[cell] === SWEPT).length;
    for (const cell of cells) this.#ripple.set(cell, 0);
    if (cells.length) shell.sound.play(mines ? 'swept' : 'cleared');
    this.#found.mines += mines;
    this.#found.cells += cells.length - mines;
    if (Math.floor(before.ticks / PASS_TICKS) === Math.floor(after.ticks / PASS_TICKS)) return;
    if (this.#found.mines + this.#found.cells)
      shell.announce(shell.translator(messages)('pass', this.#found));
    this.#found = { mines: 0, cells: 0 };
  }
}

import { messageTable } from '../../../shell/index.js';
import { SWEPT } from '../../rules/right/grid.js';
import type { RightChange, RightView } from './model.js';

export const messages = messageTable('lumine-sweeper-reports', {
  found: 'Sweeper: mines found, {mines}; cells uncovered, {cells}.',
  stuck: 'The sweeper is stuck. The next step is yours.',
});

/** Long enough for a screen reader to have read the cell that the cursor has reached. */
const QUIET_MS = 2000;

/** Tells of the sweeper's work when it has come to rest, and only while the player is doing nothing. */
export class Reports {
  readonly #game: RightView;
  #found = { mines: 0, cells: 0 };
  #isDue = false;
  #lastInput = -Infinity;

  constructor(game: RightView) {
    this.#game = game;
  }

  watch(signal: AbortSignal): void {
    for (const type of ['keydown', 'pointerdown', 'focusin']) {
      const note = (): unknown => (this.#lastInput = performance.now());
      this.#game.context.root.addEventListener(type, note, { signal, capture: true });
    }
  }

  reset(): void {
    this.#found = { mines: 0, cells: 0 };
    this.#isDue = false;
  }

  /** `cells` are those that have changed. */
  follow({ before, after, move }: RightChange, cells: number[]): void {
    const { voice, translator } = this.#game.context;
    const stuck = translator(messages)('stuck');
    const isStuck = after.idleRows >= after.rows && after.outcome === 'playing';
    if (move?.type === 'tick') this.#count(cells.map((cell) => after.covers[cell]));
    if (!isStuck) {
      this.#isDue = false;
      if (voice.status === stuck) voice.show('');
    } else if (before.idleRows < before.rows && after.field.length) {
      this.#isDue = true;
      if (!this.#game.hint) voice.show(stuck);
    }
    if (this.#isDue && performance.now() - this.#lastInput > QUIET_MS) this.#announce();
  }

  #count(covers: number[]): void {
    for (const cover of covers) this.#found[cover === SWEPT ? 'mines' : 'cells']++;
  }

  #announce(): void {
    const { voice, translator } = this.#game.context;
    const text = translator(messages);
    if (this.#found.mines + this.#found.cells) voice.announce(text('found', this.#found));
    voice.announce(text('stuck'));
    this.reset();
  }
}

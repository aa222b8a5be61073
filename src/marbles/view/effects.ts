import type { TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/directions.js';
import { css } from '../../shell/css.js';
import { watchFileDrops } from '../../shell/file-drop.js';
import type { Change, Effects } from '../../shell/game.js';
import { animate } from '../../shell/motion.js';
import { messageTable } from '../../shell/translation.js';
import type { MarblesGame } from '../game.js';
import { leftOver } from '../rules/scoring.js';
import { slide, type Slide } from '../rules/slide.js';
import { sameCell } from '../rules/tiles.js';
import type { MarblesMove, MarblesState, Push } from '../rules/types.js';
import { translationTo } from './board.js';
import { movedMarble } from './controls.js';
import { sounds } from './sounds.js';
import { renderWays, wayStyles } from './ways.js';

export const messages = messageTable('marbles-moves', {
  selected: 'Marble {kind} selected. It can go: {directions}.',
  stuck: 'Marble {kind} selected. It cannot move.',
  released: 'Marble released.',
  blocked: 'It cannot go {direction}.',
  slid: 'Marble {kind} slid to row {row}, column {column}.',
  hit: 'It hit a crumbling wall.',
  remaining: { one: '{count} move left.', other: '{count} moves left.' },
});

const styles = css`
  button.level:hover {
    background: var(--wash);
  }
  .placed .marble {
    animation: placed 0.5s 0.35s;
  }
  @keyframes placed {
    50% {
      scale: 1.25;
      filter: brightness(1.4);
    }
  }
`;

const START_MS = 90;
const CELL_MS = 42;

function keyframesOf(path: Slide['path']): Keyframe[] {
  const steps = path.filter(({ jump }) => !jump).length - 1;
  let step = -1;
  return path.map((cell, index) => ({
    translate: translationTo(cell),
    scale: cell.jump || path[index + 1]?.jump ? 0.3 : 1,
    offset: (cell.jump ? step : ++step) / steps,
  }));
}

/** Moves a marble along its path. The state is already at its end, so input never waits. */
export class MarblesEffects implements Effects<MarblesState, MarblesMove> {
  readonly sounds = sounds;
  readonly styles = [styles, wayStyles];
  /** The push that a hint points to. */
  hinted: Push | undefined;
  readonly #game: MarblesGame;
  #waiting: AbortController | undefined;
  #next: (Slide & { index: number; backwards: boolean }) | undefined;
  #running: Animation | undefined;

  constructor(game: MarblesGame) {
    this.#game = game;
  }

  connected(signal: AbortSignal): void {
    const game = this.#game;
    signal.addEventListener('abort', () => this.interrupt());
    if (!game.roams) return;
    watchFileDrops(game.element, signal, ([file]) => {
      void game.shell.attempt(async () =>
        (await import('../campaign/own-levelsets.js')).openFile(game, file),
      );
    });
  }

  /** Ends when a marble moves, the game is replaced or leaves the page, or this is called again. */
  untilChange(): AbortSignal {
    this.interrupt();
    this.#waiting = new AbortController();
    if (!this.#game.shell.connected) this.interrupt();
    return this.#waiting.signal;
  }

  interrupt(): void {
    this.#waiting?.abort();
    this.hinted = undefined;
  }

  renderWays(): TemplateResult {
    return renderWays(this.#game.controls, this.hinted);
  }

  selectionChanged(): void {
    const { shell, controls, text } = this.#game;
    const say = shell.translator(messages);
    if (!controls.selected) return shell.announce(say('released'));
    const directions = controls.ways.map(({ direction }) => text(direction)).join(', ');
    const { kind } = controls.selected;
    shell.announce(say(directions ? 'selected' : 'stuck', { kind, directions }));
    shell.sound.play('select');
  }

  refused(direction: Direction): void {
    const { shell, text } = this.#game;
    shell.announce(shell.translator(messages)('blocked', { direction: text(direction) }));
    shell.sound.play('refuse');
  }

  changed(change: Change<MarblesState, MarblesMove>): void {
    const { before, after, move } = change;
    const index = movedMarble(change);
    if (move && move.type !== 'push') return;
    this.interrupt();
    if (index < 0) return;
    const [early, late] = move ? [before, after] : [after, before];
    const way = (move ? [move.direction] : DIRECTIONS)
      .map((direction) => slide(early, early.marbles[index], direction))
      .find((found) => sameCell(late.marbles[index], found?.path.at(-1)))!;
    this.#next = { ...way, index, backwards: !move };
    const jumps = way.path.some(({ jump }) => jump);
    if (move) this.#game.shell.sound.play(way.hit ? 'crumble' : jumps ? 'teleport' : 'roll');
    this.#announce(after, index, !!move && !!way.hit);
  }

  updated(): void {
    if (!this.#next) return;
    const { shell } = this.#game;
    const { path, hit, index, backwards } = this.#next;
    const duration = START_MS + CELL_MS * Math.min(path.length, 20);
    this.#finish();
    this.#running = animate(
      shell,
      shell.root.querySelectorAll('.piece')[index],
      keyframesOf(path),
      {
        duration,
        easing: 'cubic-bezier(.4,0,.8,.8)',
        direction: backwards ? 'reverse' : 'normal',
      },
    );
    const wall = hit && shell.root.querySelector(`#cell-${hit.x}-${hit.y}`);
    animate(
      shell,
      wall,
      { rotate: ['0deg', '7deg', '-6deg', '0deg'] },
      { duration: 200, delay: duration },
    );
  }

  reset(): void {
    const { shell, settings } = this.#game;
    this.#finish();
    this.interrupt();
    if (settings.dimming && !shell.replay) {
      animate(shell, shell.root.querySelector('.map'), { opacity: [0, 1] }, 350);
    }
  }

  #announce(state: MarblesState, index: number, hit: boolean): void {
    const { shell } = this.#game;
    const text = shell.translator(messages);
    const { kind, x, y } = state.marbles[index];
    shell.announce(text('slid', { kind, row: y + 1, column: x + 1 }));
    if (hit) shell.announce(text('hit'));
    if (state.allowance && !state.timed)
      shell.announce(text('remaining', { count: leftOver(state) }));
  }

  #finish(): void {
    this.#running?.finish();
    this.#next = this.#running = undefined;
  }
}

import { DIRECTIONS } from '../../core/directions.js';
import type { Change } from '../../shell/game.js';
import { animate } from '../../shell/motion.js';
import type { MarblesGame } from '../game.js';
import { slide, type Slide } from '../rules/slide.js';
import { sameCell } from '../rules/tiles.js';
import type { MarblesMove, MarblesState } from '../rules/types.js';
import { translationTo } from './board.js';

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
export class Glide {
  readonly #game: MarblesGame;
  #next: (Slide & { index: number; backwards: boolean }) | undefined;
  #running: Animation | undefined;

  constructor(game: MarblesGame) {
    this.#game = game;
  }

  /** Notes what to animate after the render. Gives the index of the marble that moved, or -1. */
  follow({ before, after, move }: Change<MarblesState, MarblesMove>): number {
    if (move && move.type !== 'push') return -1;
    const [early, late] = move ? [before, after] : [after, before];
    const index = early.marbles.findIndex((marble, other) =>
      move ? sameCell(marble, move) : !sameCell(marble, late.marbles[other]),
    );
    if (index < 0) return index;
    const way = (move ? [move.direction] : DIRECTIONS)
      .map((direction) => slide(early, early.marbles[index], direction))
      .find((found) => sameCell(late.marbles[index], found?.path.at(-1)))!;
    this.#next = { ...way, index, backwards: !move };
    const jumps = way.path.some(({ jump }) => jump);
    if (move) this.#game.shell.sound.play(way.hit ? 'crumble' : jumps ? 'teleport' : 'roll');
    return index;
  }

  start(): void {
    if (!this.#next) return;
    const { shell } = this.#game;
    const { path, hit, index, backwards } = this.#next;
    const duration = START_MS + CELL_MS * Math.min(path.length, 20);
    this.finish();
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

  finish(): void {
    this.#running?.finish();
    this.#next = this.#running = undefined;
  }
}

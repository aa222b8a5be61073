import { css, type TemplateResult } from 'lit';
import { DIRECTIONS, type Direction } from '../../core/directions.js';
import type { Change } from '../../core/match.js';
import { messageTable, type Effects } from '../../shell/index.js';
import { animate } from '../../shell/late.js';
import { leftOver } from '../rules/scoring.js';
import { obstacleTo } from '../rules/obstacle.js';
import { slide, type Slide } from '../rules/slide.js';
import { sameCell } from '../rules/tiles.js';
import type { MarblesMove, MarblesState, Push } from '../rules/types.js';
import { translationTo } from './board.js';
import { movedMarble, type Controls } from './controls.js';
import type { MarblesView } from './model.js';
import { describeFigure, nameOf } from './names.js';
import { sounds } from './sounds.js';
import { renderWays, wayStyles } from './ways.js';

export const messages = messageTable('marbles-moves', {
  selected: 'Marble {kind} selected. It can go: {directions}.',
  stuck: 'Marble {kind} selected. It cannot move.',
  released: 'Marble released.',
  blocked: 'It cannot go {direction}.',
  inTheWay: 'In the way: {thing}.',
  inGate: 'A marble never leaves a gate sideways.',
  circles: 'It would circle for ever.',
  noMarble: 'There is no marble here. Select one first.',
  edge: 'Edge of the board.',
  slid: 'Marble {kind} slid to row {row}, column {column}.',
  hit: 'It hit a crumbling wall.',
  remaining: { one: '{count} move left.', other: '{count} moves left.' },
});

const styles = css`
  button.level:hover {
    background: var(--wash);
  }
  .placed .marble {
    position: relative;
    animation: placed 0.5s 0.35s;
  }
  .placed .marble::before {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: #fff;
    opacity: 0;
    content: '';
    animation: gleam 0.5s 0.35s;
  }
  @keyframes placed {
    50% {
      scale: 1.25;
    }
  }
  @keyframes gleam {
    50% {
      opacity: 0.35;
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
  readonly #game: MarblesView;
  readonly #controls: Controls;
  #waiting: AbortController | undefined;
  #next: (Slide & { index: number; backwards: boolean }) | undefined;
  #running: Animation | undefined;
  #refusal = '';

  constructor(game: MarblesView, controls: Controls) {
    this.#controls = controls;
    this.#game = game;
  }

  connected(signal: AbortSignal): void {
    // It was selected before there was anything to say so.
    if (this.#controls.selected) this.selectionChanged();
    signal.addEventListener('abort', () => this.interrupt());
  }

  /** Ends when a marble moves, the game is replaced or leaves the page, or this is called again. */
  untilChange(): AbortSignal {
    this.interrupt();
    this.#waiting = new AbortController();
    if (!this.#game.context.connection) this.interrupt();
    return this.#waiting.signal;
  }

  interrupt(): void {
    this.#waiting?.abort();
    this.hinted = undefined;
  }

  renderWays(): TemplateResult {
    return renderWays(this.#controls, this.hinted);
  }

  selectionChanged(): void {
    const { context, text } = this.#game;
    const controls = this.#controls;
    const say = context.translator(messages);
    if (!controls.selected) return context.voice.announce(say('released'));
    const directions = controls.ways.map(({ direction }) => text(direction)).join(', ');
    const { kind } = controls.selected;
    this.#withdraw();
    context.voice.announce(say(directions ? 'selected' : 'stuck', { kind, directions }));
    context.sound.play('select');
  }

  refused(direction: Direction): void {
    const { context, text, state } = this.#game;
    const say = context.translator(messages);
    const obstacle = obstacleTo(state, this.#controls.selected!, direction);
    const reason =
      typeof obstacle === 'string'
        ? say(obstacle)
        : say('inTheWay', { thing: nameOf(text, obstacle.tile, obstacle.marble) });
    this.#refuse(`${say('blocked', { direction: text(direction) })} ${reason}`);
  }

  missed(what: 'marble' | 'cell'): void {
    const { context } = this.#game;
    const say = context.translator(messages);
    if (what === 'marble') this.#refuse(say('noMarble'));
    else context.voice.announce(say('edge'));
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
    if (move) this.#game.context.sound.play(way.hit ? 'crumble' : jumps ? 'teleport' : 'roll');
    this.#announce(after, index, !!move && !!way.hit);
  }

  updated(): void {
    if (!this.#next) return;
    const { context } = this.#game;
    const { path, hit, index, backwards } = this.#next;
    const duration = START_MS + CELL_MS * Math.min(path.length, 20);
    this.#finish();
    this.#running = animate(
      context,
      context.root.querySelectorAll('.piece')[index],
      keyframesOf(path),
      {
        duration,
        easing: 'cubic-bezier(.4,0,.8,.8)',
        direction: backwards ? 'reverse' : 'normal',
      },
    );
    const wall = hit && context.root.querySelector(`#cell-${hit.x}-${hit.y}`);
    animate(
      context,
      wall,
      { rotate: ['0deg', '7deg', '-6deg', '0deg'] },
      { duration: 200, delay: duration },
    );
  }

  reset(): void {
    const { context, settings, state, text } = this.#game;
    this.#finish();
    this.interrupt();
    if (context.isReplaying) return;
    if (context.root.activeElement && !state.moves) {
      context.voice.announce(describeFigure(text, state.figure));
    }
    if (settings.dimming) {
      animate(context, context.root.querySelector('.map'), { opacity: [0, 1] }, 350);
    }
  }

  #refuse(reason: string): void {
    const { voice, sound } = this.#game.context;
    voice.say((this.#refusal = reason));
    sound.play('refuse');
  }

  /** A refusal gives way to the goal, once the player has gone on. */
  #withdraw(): void {
    const { voice } = this.#game.context;
    if (voice.status && voice.status === this.#refusal) voice.show('');
  }

  #announce(state: MarblesState, index: number, hit: boolean): void {
    const { context } = this.#game;
    const text = context.translator(messages);
    const { kind, x, y } = state.marbles[index];
    context.voice.announce(text('slid', { kind, row: y + 1, column: x + 1 }));
    if (hit) context.voice.announce(text('hit'));
    if (state.allowance && !state.timed)
      context.voice.announce(text('remaining', { count: leftOver(state) }));
  }

  #finish(): void {
    this.#running?.finish();
    this.#next = this.#running = undefined;
  }
}

import { css } from 'lit';
import { messageTable, type Effects, type KeyOf, type Translate } from '../../shell/index.js';
import { animate, floatPoints, pointsStyles } from '../../shell/late.js';
import { BOXES } from '../rules/boxes.js';
import { mostAlike, POSITIONS, ROLLS } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import { entryFor, totalOf } from '../rules/sheet.js';
import type { QuimbeeMove, QuimbeeState, ScoreMove } from '../rules/types.js';
import type { QuimbeeBoard } from './board.js';
import { faceName } from './face.js';
import type { QuimbeeChange } from './model.js';
import { showsPreview } from './sheet.js';
import { sounds } from './sounds.js';

export const messages = messageTable('quimbee-moves', {
  rolled: 'Roll {roll}: {dice}.',
  locked: 'Locked: {dice}.',
  noneLocked: 'No die is locked.',
  unlocking: 'Choose the value to unlock.',
  hintLock: 'Lock dice and roll again, or pick a box.',
  hintBox: 'Pick a box for these dice.',
  hintJeopardy: 'Pick a box, or risk Jeopardy for a double score.',
  sixAlike: 'Six of a kind!',
  won: 'Jeopardy won! This entry scores double.',
  lost: 'Jeopardy lost. All six dice were rolled again.',
  playing: '{name} is playing.',
  entered: '{name}: {points} in {box}.',
  total: 'Total: {total}.',
  next: 'Next: {name}.',
  offers: 'Most points: {boxes}.',
});

const styles = css`
  .pad .points {
    font-size: 18px;
  }
  @media (forced-colors) {
    .quimbee [aria-pressed='true'] {
      --focus: CanvasText;
      forced-color-adjust: none;
    }
  }
  .die {
    transition: translate 0.15s;
  }
  .main[data-action='jeopardy'] {
    border-color: #fff;
    background: #b3202a;
    color: #fff;
  }
  @media (hover) {
    .box:not(.filled):hover,
    .player[aria-pressed='false']:hover {
      background: #8883;
    }
    .tray :is(.key, .main)[aria-disabled='false']:hover {
      box-shadow: inset 0 0 0 40px #fff2;
    }
  }
`;

/** How long a sheet stays after an entry, before the next player's is shown. */
const LINGER_MS = 1100;

function tumble(position: number): Keyframe[] {
  const side = position % 2 ? 1 : -1;
  return [
    { transform: `translate(${side * 14}px, -34px) rotate(${side * 330}deg) scale(0.5)` },
    { transform: `translate(${side * 4}px, 3px) rotate(${side * 70}deg) scale(1.05)`, offset: 0.5 },
    { transform: `translate(0, -7px) rotate(${side * -12}deg)`, offset: 0.75 },
    { transform: 'none' },
  ];
}

/** Tumbles the dice, writes entries in, and says what happened. Input never waits for it. */
export class QuimbeeEffects implements Effects<QuimbeeState, QuimbeeMove> {
  readonly sounds = sounds;
  readonly styles = [pointsStyles, styles];
  readonly #game: QuimbeeBoard;
  readonly #text: Translate<KeyOf<typeof messages>>;
  #afterRender: (() => void) | undefined;
  #lingering: ReturnType<typeof setTimeout> | undefined;
  #locks: { state: QuimbeeState; summary: string } | undefined;
  #previewed: QuimbeeState | undefined;

  constructor(game: QuimbeeBoard) {
    this.#game = game;
    this.#text = game.context.translator(messages);
  }

  changed(change: QuimbeeChange): void {
    this.#stop();
    if (change.move?.type === 'score') this.#entered(change, change.move);
    else if (change.after.rolls) this.#rolled(change.after);
  }

  updated(): void {
    this.#afterRender?.();
    this.#afterRender = undefined;
    this.#announceLocks();
    this.#announcePreview();
  }

  connected(): void {
    this.#remind();
  }

  reset(): void {
    this.#stop();
    this.#remind();
  }

  /** A turn that is taken up again says how it stands, above all after Jeopardy. */
  #remind(): void {
    const { state, context } = this.#game;
    if (state.rolls && state.outcome === 'playing' && !context.voice.status)
      context.voice.show(this.#advice(state));
  }

  #stop(): void {
    clearTimeout(this.#lingering);
    this.#afterRender = undefined;
  }

  #listFaces(faces: number[]): string {
    return faces.map((face) => faceName(this.#game, face)).join(', ');
  }

  #advice(state: QuimbeeState): string {
    const text = this.#text;
    const game = this.#game;
    if (state.jeopardy) return text(state.jeopardy);
    if (mostAlike(state.dice) === 6) return text('sixAlike');
    if (!game.isPersonsTurn) return text('playing', { name: game.nameOf(state.current) });
    if (state.rolls < ROLLS) return text('hintLock');
    return text(jeopardyOffers(state).length ? 'hintJeopardy' : 'hintBox');
  }

  #rolled(state: QuimbeeState): void {
    const { context, isPersonsTurn } = this.#game;
    const isLucky = state.jeopardy === 'won' || mostAlike(state.dice) === 6;
    context.voice.show(this.#advice(state));
    if (context.room && !isPersonsTurn && !context.isReplaying) {
      context.voice.announce(
        `${this.#game.nameOf(state.current)}: ${this.#listFaces(state.dice)}.`,
      );
    } else if (isPersonsTurn || context.isReplaying) {
      context.voice.announce(
        this.#text('rolled', { roll: state.rolls, dice: this.#listFaces(state.dice) }),
      );
      if (isLucky || state.rolls >= ROLLS) context.voice.announce(context.voice.status);
      else context.voice.announce(this.#lockSummary());
    }
    this.#afterRender = () => {
      const faces = context.root.querySelectorAll('.die .face');
      context.sound.play('roll');
      if (isLucky) context.sound.play('fanfare');
      for (const position of POSITIONS) {
        if (!state.kept.includes(position)) {
          const timing = { duration: 420 + position * 30, easing: 'ease-out' };
          animate(context, faces[position], tumble(position), timing);
        }
        if (isLucky) {
          const timing = { duration: 320, delay: 560 + position * 50 };
          animate(context, faces[position], { scale: [1, 1.2, 1] }, timing);
        }
      }
    };
  }

  #entered({ before, after }: QuimbeeChange, { box, column = 1 }: ScoreMove): void {
    const game = this.#game;
    const { context } = game;
    const { current } = before;
    const row = BOXES.indexOf(box);
    const points = entryFor(before, row);
    const total = totalOf(after.players[current]);
    const name = game.nameOf(current);
    context.voice.say(this.#text('entered', { name, points, box: game.boxName(column - 1, row) }));
    context.voice.announce(this.#text('total', { total }));
    if (after.current !== current && after.outcome === 'playing') {
      context.voice.announce(this.#text('next', { name: game.nameOf(after.current) }));
      this.#linger(current);
    }
    this.#afterRender = () => {
      const cell = context.root.querySelector(`[data-box="${box}-${column}"]`);
      const gain = total - totalOf(before.players[current]);
      context.sound.play(points ? 'write' : 'zero');
      if (game.shownPlayer !== current) return;
      animate(context, cell, { scale: [1.7, 1], opacity: [0, 1] }, 250);
      if (gain) floatPoints(context, cell!.parentElement, gain);
    };
  }

  #linger(player: number): void {
    const game = this.#game;
    game.view(player);
    game.context.connection?.addEventListener('abort', this.#moveOn);
    this.#lingering = setTimeout(() => game.shownPlayer === player && this.#moveOn(), LINGER_MS);
  }

  readonly #moveOn = (): void => {
    clearTimeout(this.#lingering);
    this.#game.view(undefined);
  };

  #lockSummary(): string {
    const { state, locks } = this.#game;
    const dice = this.#listFaces(locks.positions.map((position) => state.dice[position]));
    return this.#text(locks.unlocking ? 'unlocking' : dice ? 'locked' : 'noneLocked', { dice });
  }

  /** An eye takes in the preview at a glance. The ear gets its best three. */
  #announcePreview(): void {
    const { state, isPersonsTurn, context, text } = this.#game;
    const last = this.#previewed;
    this.#previewed = isPersonsTurn && showsPreview(this.#game) ? state : undefined;
    if (!this.#previewed || last === state) return;
    const { sheet } = state.players[state.current];
    const boxes = BOXES.map((box, row) => ({ box: text(box), points: entryFor(state, row) }))
      .filter((_, row) => sheet.some((column) => column[row] === null))
      .sort((first, second) => second.points - first.points)
      .slice(0, 3)
      .map((offer) => text('filled', offer));
    context.voice.announce(this.#text('offers', { boxes: boxes.join('; ') }));
  }

  /** Locks are no moves, so a change of them shows only by comparing one render with the last. */
  #announceLocks(): void {
    const { state, locks, context } = this.#game;
    const summary = this.#lockSummary();
    const last = this.#locks;
    this.#locks = { state, summary };
    if (!locks.canChange || last?.state !== state || last.summary === summary) return;
    context.voice.announce(summary);
    context.sound.play('lock');
  }
}

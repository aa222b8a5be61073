import { clamp } from '../../../core/lists.js';
import { messageTable, type Effects } from '../../../shell/index.js';
import { animate, wantsMotion } from '../../../shell/late.js';
import { COLUMN_LENGTH, levelOf } from '../../rules/left/pace.js';
import type { LumineLeftMove, LumineLeftState } from '../../rules/left/types.js';
import { findBlawks, HEIGHT, WIDTH } from '../../rules/left/well.js';
import { GamepadReader, type PadButton } from '../../view/gamepad.js';
import { Jukebox } from '../sound/jukebox.js';
import { pitchedSound, sounds } from '../sound/sounds.js';
import type { LeftChange, LeftView } from './model.js';
import { WellMotion } from './motion.js';
import type { Control } from './steering.js';

export const messages = messageTable('lumine-left-moves', {
  erased: { one: '{count} BLAWK in this pass.', other: '{count} BLAWKs in this pass.' },
  oneColour: 'One colour!',
  allClear: 'All clear!',
  level: 'Level {level}',
});

const END_MS = 750;

const PAD_CONTROLS: Partial<Record<PadButton, Control>> = {
  left: 'left',
  right: 'right',
  down: 'down',
  up: 'drop',
  a: 'turnRight',
  b: 'turnLeft',
  l: 'slamLeft',
  r: 'slamRight',
};

/** Sound, music, motion, announcements and the gamepad. */
export class LeftEffects implements Effects<LumineLeftState, LumineLeftMove> {
  readonly sounds = sounds;
  readonly jukebox: Jukebox;
  readonly #game: LeftView;
  readonly #gamepad: GamepadReader;
  #motion: WellMotion | undefined;

  constructor(game: LeftView) {
    this.jukebox = new Jukebox(game);
    this.#game = game;
    this.#gamepad = new GamepadReader(game.context, (button, down) => this.#onButton(button, down));
    this.updated();
  }

  connected(signal: AbortSignal): void {
    this.#gamepad.watch(signal);
  }

  changed(change: LeftChange): void {
    const { before, after, move } = change;
    const { context, skin } = this.#game;
    if (move?.type === 'rotate') context.sound.play(pitchedSound('rotate', skin));
    else if (after.piece.x !== before.piece.x && after.pieces === before.pieces)
      context.sound.play(pitchedSound('move', skin));
    if (after.stage !== before.stage)
      animate(
        context,
        context.root.querySelector('.night'),
        { filter: ['brightness(.45)', 'none'] },
        900,
      );
    if (after.pieces === before.pieces && after.erased === before.erased) return;
    this.#motion?.follow(before, after);
    if (after.erased > before.erased) this.#followErase(change);
    else if (findBlawks(after.well).length > findBlawks(before.well).length)
      context.sound.play(pitchedSound('blawk', skin));
    else context.sound.play('land');
    if (after.over) this.#showEnd();
  }

  updated(): void {
    const { context, screen } = this.#game;
    screen.motion = this.#motion = wantsMotion(context)
      ? (this.#motion ?? new WellMotion())
      : undefined;
  }

  reset(): void {
    this.#game.screen.motion = this.#motion = undefined;
  }

  /** The result waits for this, so that one more press of the drop key does not dismiss it. */
  #showEnd(): void {
    const { context, screen } = this.#game;
    this.reset();
    screen.canvas.animate(wantsMotion(context) ? { opacity: [1, 0.45, 1] } : null, END_MS);
  }

  #followErase({ before, after }: LeftChange): void {
    const { context } = this.#game;
    const text = context.translator(messages);
    const points = after.score - before.score;
    const bonus =
      after.allClears > before.allClears
        ? 'allClear'
        : after.oneColours > before.oneColours && 'oneColour';
    const level = levelOf(after) > levelOf(before) && text('level', { level: levelOf(after) });
    const news = bonus ? text(bonus) : level;
    const x = clamp(before.bar / COLUMN_LENGTH - 1.5, 2, WIDTH - 2);
    const y = Math.min(HEIGHT - 3, before.well[Math.floor(x)].length);
    if (points) this.#motion?.label(`+${context.number(points)}`, x, y, after.ticks);
    if (news) this.#motion?.label(news, WIDTH / 2, HEIGHT - 2, after.ticks);
    const count = before.passBlawks + after.blawks - before.blawks;
    if (count)
      context.voice.say(
        [text('erased', { count }), bonus && text(bonus)].filter(Boolean).join(' '),
      );
    if (level) context.voice.announce(level);
    context.sound.play(news ? 'bonus' : 'erase');
  }

  #onButton(button: PadButton, down: boolean): void {
    const game = this.#game;
    const control = PAD_CONTROLS[button];
    game.catchUp(performance.now());
    if (button === 'start' && down) game.begin();
    if (control && down) game.press(control);
    else if (control) game.release(control);
  }
}

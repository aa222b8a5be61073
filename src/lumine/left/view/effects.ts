import type { Effects } from '../../../shell/index.js';
import { wantsMotion } from '../../../shell/late.js';
import type { LumineLeftMove, LumineLeftState } from '../../rules/left/types.js';
import { findBlawks } from '../../rules/left/well.js';
import { GamepadReader, type PadButton } from '../../view/gamepad.js';
import { Jukebox } from '../sound/jukebox.js';
import { pitchedSound, sounds } from '../sound/sounds.js';
import { Fanfare, fanfareStyles } from './fanfare.js';
import type { LeftChange, LeftView } from './model.js';
import { WellMotion } from './motion.js';
import type { Control } from './steering.js';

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
  readonly styles = [fanfareStyles];
  readonly jukebox: Jukebox;
  readonly #fanfare: Fanfare;
  readonly #game: LeftView;
  readonly #gamepad: GamepadReader;
  #motion: WellMotion | undefined;

  constructor(game: LeftView) {
    this.jukebox = new Jukebox(game);
    this.#game = game;
    this.#fanfare = new Fanfare(game);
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
    if (after.stage !== before.stage) this.#fanfare.flare(0.5);
    if (after.erased > before.erased) this.#fanfare.erase(change, this.#motion);
    else if (after.pieces > before.pieces) this.#followLanding(change);
    else if (after.well !== before.well) this.#fanfare.charge(change);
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
    screen.scene.animate(wantsMotion(context) ? { opacity: [1, 0.45, 1] } : null, END_MS);
  }

  #followLanding({ before, after }: LeftChange): void {
    const { context, skin } = this.#game;
    const hasBuilt = findBlawks(after.well).length > findBlawks(before.well).length;
    this.#motion?.follow(before, after, 1);
    context.sound.play(hasBuilt ? pitchedSound('blawk', skin) : 'land');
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

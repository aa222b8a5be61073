import { css } from 'lit';
import { clamp } from '../../../core/lists.js';
import { messageTable } from '../../../shell/index.js';
import { animate } from '../../../shell/late.js';
import { COLUMN_LENGTH, levelOf } from '../../rules/left/pace.js';
import { blawksOfPass, MANY_BLAWKS } from '../../rules/left/sweeper.js';
import { HEIGHT, WIDTH } from '../../rules/left/well.js';
import { chargeSound, sweepSound } from '../sound/sounds.js';
import type { LeftChange, LeftView } from './model.js';
import type { WellMotion } from './motion.js';

export const messages = messageTable('lumine-left-moves', {
  erased: { one: '{count} square in this pass.', other: '{count} squares in this pass.' },
  many: { one: '{count} square!', other: '{count} squares!' },
  oneColour: 'One colour!',
  allClear: 'All clear!',
  level: 'Level {level}',
});

/** The least time between two flares. WCAG allows three flashes a second. */
const FLARE_GAP_MS = 1000;
/** So many squares in a pass get the strongest response. */
const GREATEST_SWEEP = 16;

export const fanfareStyles = css`
  .flare {
    position: absolute;
    inset: 0;
    background: radial-gradient(farthest-corner at 50% 70%, #fff 20%, currentColor 60%, #0000);
    opacity: 0;
    pointer-events: none;
  }
`;

/** From 0, for fewer squares than pay the higher rate, to 1. */
function strengthOf(count: number): number {
  return count < MANY_BLAWKS ? 0 : Math.min(1, count / GREATEST_SWEEP);
}

/** The response to a sweep, which grows with its squares: a rising tone, then sparks, a ring, light and a chord. */
export class Fanfare {
  readonly #game: LeftView;
  #lastFlare = -Infinity;

  constructor(game: LeftView) {
    this.#game = game;
  }

  /** The bar has swept more blocks, which have not vanished yet. */
  charge({ before, after }: LeftChange): void {
    const count = blawksOfPass(after);
    if (count > blawksOfPass(before))
      this.#game.context.sound.play(chargeSound(count, this.#game.skin));
  }

  erase({ before, after }: LeftChange, motion?: WellMotion): void {
    const { context, skin } = this.#game;
    const text = context.translator(messages);
    const erased = after.blawks - before.blawks;
    const count = erased && before.passBlawks + erased;
    const isAllClear = after.allClears > before.allClears;
    const bonus = isAllClear
      ? text('allClear')
      : after.oneColours > before.oneColours && text('oneColour');
    const level = levelOf(after) > levelOf(before) && text('level', { level: levelOf(after) });
    const strength = isAllClear ? 1 : strengthOf(count);
    motion?.follow(before, after, 1 + 1.5 * strength);
    if (motion)
      this.#write(motion, { before, after }, strength, [
        strength && count && text('many', { count }),
        bonus || level,
      ]);
    if (strength) this.#shake(strength);
    if (strength) this.flare(strength);
    if (count) context.voice.say([text('erased', { count }), bonus].filter(Boolean).join(' '));
    if (level) context.voice.announce(level);
    context.sound.play(strength ? sweepSound(strength, skin) : 'erase');
    if (bonus || level) context.sound.play('bonus');
  }

  /** Lights the scenery behind the well, once, and lets it fade. */
  flare(strength: number): void {
    const { context, screen } = this.#game;
    const flare = context.root.querySelector<HTMLElement>('.flare')!;
    if (performance.now() - this.#lastFlare < FLARE_GAP_MS) return;
    this.#lastFlare = performance.now();
    const opacity = [0, 0.25 + 0.35 * strength, 0];
    flare.style.color = screen.look?.sparks[0] ?? '';
    animate(context, flare, { opacity, offset: [0, 0.12, 1] }, 900);
  }

  #shake(strength: number): void {
    const { context, screen } = this.#game;
    const translate = [0, 1, -0.5, 0.2, 0].map((swing) => `0 ${swing * (2 + 8 * strength)}px`);
    animate(context, screen.scene, { translate }, 320);
  }

  #write(
    motion: WellMotion,
    { before, after }: Pick<LeftChange, 'before' | 'after'>,
    strength: number,
    [headline, news]: (string | false | 0)[],
  ): void {
    const points = after.score - before.score;
    const x = clamp(before.bar / COLUMN_LENGTH - 1.5, 2, WIDTH - 2);
    const pile = before.well[Math.floor(x)].length;
    const [born, middle] = [after.ticks, WIDTH / 2];
    if (strength) motion.ring({ x, y: pile / 2, size: 6 + 10 * strength, born });
    if (headline) motion.label(headline, { x: middle, y: 5.6, size: 1.4 + strength, born });
    if (news) motion.label(news, { x: middle, y: HEIGHT - 2, size: 1, born });
    const place = headline ? { x: middle, y: 4 } : { x, y: Math.min(HEIGHT - 4, pile) };
    if (points) motion.label(`+${this.#game.context.number(points)}`, { ...place, size: 1, born });
  }
}

import { range } from '../../core/lists.js';
import type { ScreenContext } from '../contract/context.js';
import { animateAway, wantsMotion } from '../view/motion.js';

const COLOURS = ['#f2b134', '#e4572e', '#29a3a3', '#7b61d1', '#5fb760', '#fff'];
const PIECES = 60;

/** Throws paper up from the foot of the stage. */
export function throwConfetti(context: ScreenContext): void {
  const stage = context.root.querySelector<HTMLElement>('.stage');
  if (!stage || !wantsMotion(context)) return;
  for (const index of range(PIECES)) {
    const piece = document.createElement('i');
    piece.className = 'confetti';
    piece.style.background = COLOURS[index % COLOURS.length];
    stage.append(piece);
    const across = (Math.random() - 0.5) * stage.clientWidth;
    const height = (0.55 + Math.random() * 0.45) * stage.clientHeight;
    animateAway(
      context,
      piece,
      [
        { translate: '0 0', rotate: '1 1 1 0turn', easing: 'cubic-bezier(.1,.7,.4,1)' },
        { translate: `${across * 0.7}px ${-height}px`, offset: 0.35, easing: 'ease-in' },
        { translate: `${across}px 20px`, rotate: `1 1 1 ${2 + Math.random() * 4}turn` },
      ],
      1600 + Math.random() * 1000,
    );
  }
}

import { css } from 'lit';
import type { ScreenContext } from '../contract/context.js';
import { isPrompt } from '../storage/patience.js';
import { runningAnimations } from './running-animations.js';

const ENDS = ['finish', 'cancel'];

/** For the `styles` of effects that use `floatPoints`. */
export const pointsStyles = css`
  .points {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 900;
    padding: 0 10px;
    border-radius: 20px;
    background: #17663a;
    color: #fff;
    font-size: 22px;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  .points.negative {
    background: #a3231b;
  }
`;

/** Whether the player and the system both want things to move. */
export function wantsMotion(context: ScreenContext): boolean {
  return (
    !!context.connection &&
    context.settings.animation &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}

/** Calls back once, whether the animation finishes or is cancelled. */
export function whenEnded(animation: Animation, callback: () => void): void {
  const end = (): void => {
    // Chromium may never collect an animation that still has a listener, nor the game behind it.
    for (const type of ENDS) animation.removeEventListener(type, end);
    callback();
  };
  for (const type of ENDS) animation.addEventListener(type, end);
}

/** `element.animate`, unless motion is off. The element must look right without it. */
export function animate(
  context: ScreenContext,
  element: Element | null | undefined,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: number | KeyframeAnimationOptions,
): Animation | undefined {
  if (!element || !wantsMotion(context)) return undefined;
  const animation = element.animate(keyframes, timing);
  const running = runningAnimations(context);
  running.add(animation);
  whenEnded(animation, () => {
    running.delete(animation);
    // Chromium keeps an ended animation on its element, where it slows each change of style.
    if (!/forwards|both/.test(animation.effect?.getTiming().fill ?? '')) animation.effect = null;
  });
  return animation;
}

/** Animates a node that is only there for it, and then removes the node. */
export function animateAway(...[context, element, ...rest]: Parameters<typeof animate>): void {
  const animation = animate(context, element, ...rest);
  if (animation) whenEnded(animation, () => element!.remove());
  else element?.remove();
}

/** Lets points float up from the middle of `anchor`, which must be positioned. */
export function floatPoints(context: ScreenContext, anchor: Element | null, points: number): void {
  if (!anchor || !wantsMotion(context)) return;
  const label = document.createElement('span');
  label.className = points < 0 ? 'points negative' : 'points';
  label.ariaHidden = 'true';
  label.textContent = (points < 0 ? '−' : '+') + context.number(Math.abs(points));
  anchor.append(label);
  animateAway(
    context,
    label,
    { translate: ['-50% -20%', '-50% -160%'], opacity: [0, 1, 1, 1, 0] },
    { duration: 1100, easing: 'ease-out' },
  );
}

const LONGEST_WAIT_MS = 1500;

export async function boardAtRest(context: ScreenContext): Promise<void> {
  await context.requestUpdate();
  const running = context.root.getAnimations().map((animation) => animation.finished);
  await isPrompt(Promise.allSettled(running), LONGEST_WAIT_MS);
}

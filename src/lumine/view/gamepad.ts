import type { GameContext } from '../../shell/index.js';

/** By their numbers in the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  l: 4,
  r: 5,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const STICK_THRESHOLD = 0.6;
/** Twice a frame, so that a press acts in the next one. */
const POLL_MS = 8;

export type PadButton = keyof typeof BUTTONS;

/** Of any other pad nothing is known: an axis of it may rest at its end. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The page's permissions policy, or an insecure origin, may withhold gamepads.
    return [];
  }
}

function isDown({ buttons, axes: [x, y] }: Gamepad, button: PadButton): boolean {
  const lean: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  return buttons[BUTTONS[button]]?.pressed || (lean[button] ?? 0) > STICK_THRESHOLD;
}

/** Reads gamepads while one is plugged in and the game has the focus. */
export class GamepadReader {
  readonly #context: GameContext;
  readonly #onButton: (button: PadButton, down: boolean) => void;
  #down: PadButton[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: GameContext, onButton: (button: PadButton, down: boolean) => void) {
    this.#context = context;
    this.#onButton = onButton;
  }

  watch(signal: AbortSignal): void {
    addEventListener('gamepadconnected', this.#poll, { signal });
    this.#context.root.addEventListener('focusin', this.#poll, { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    this.#poll();
  }

  readonly #poll = (): void => {
    clearTimeout(this.#timer);
    const pads = this.#context.root.activeElement ? connectedPads() : [];
    if (pads.length) this.#timer = setTimeout(this.#poll, POLL_MS);
    const before = this.#down;
    this.#down = (Object.keys(BUTTONS) as PadButton[]).filter((button) =>
      pads.some((pad) => isDown(pad, button)),
    );
    for (const button of before) if (!this.#down.includes(button)) this.#onButton(button, false);
    if (this.#context.hasDialog || this.#context.isReplaying) return;
    for (const button of this.#down) if (!before.includes(button)) this.#press(button);
  };

  #press(button: PadButton): void {
    const context = this.#context;
    if (button !== 'start') this.#onButton(button, true);
    else if (context.match.isOver) void context.start();
    else if (context.match.underway || context.match.paused)
      context.match.setPaused(!context.match.paused);
    else this.#onButton(button, true);
  }
}

/** Two presses this close are one that bounced, or a double click out of habit. */
const BOUNCE_MS = 450;
const SAME_SPOT_PX = 32;

const LAYERS = 'dialog, .ending, .cover, .lobby';
const PRESSING_KEY = /^( |Enter)$/;

interface Press {
  time: number;
  /** The key's code, or the place of a pointer. */
  code?: string;
  x: number;
  y: number;
  /** What lay over the board and took the press. */
  layer: Element | null;
  meaning: string | undefined;
}

function pressOf(event: Event, meaning?: string): Press {
  const {
    code,
    clientX: x = 0,
    clientY: y = 0,
    timeStamp: time,
  } = event as KeyboardEvent & MouseEvent;
  // What the host has put into a slot belongs to the panel around it.
  const closest = (selector: string): HTMLElement | undefined =>
    (event.composedPath() as HTMLElement[]).find((node) => node.matches?.(selector));
  const isAimed = !code || PRESSING_KEY.test((event as KeyboardEvent).key);
  const own = isAimed && (!code || !closest('[data-keys]')) ? closest('[data-meaning]') : undefined;
  const layer = (isAimed && closest(LAYERS)) || null;
  return { time, code, x, y, layer, meaning: own?.dataset.meaning ?? meaning };
}

function repeats(press: Press, last: Press): boolean {
  const distance = Math.hypot(press.x - last.x, press.y - last.y);
  return press.code === last.code && distance < SAME_SPOT_PX;
}

/** Whether the press was meant for what was there before. */
function isStray(press: Press, last: Press): boolean {
  if (press.time - last.time > BOUNCE_MS) return false;
  const isElsewhere = press.layer !== last.layer;
  if (isElsewhere && !press.code && press.layer?.matches('.ending')) return true;
  return repeats(press, last) && (isElsewhere || press.meaning !== last.meaning);
}

/**
 * Drops a quick second press, or a held key, that would land on something new: a dialog or panel
 * that has come or gone, or a control whose `data-meaning` or action's `meaning` has changed.
 * Pressing the same thing again is never slowed.
 */
export class SecondPresses {
  readonly capture = true;
  readonly #meaningOfKey: (event: KeyboardEvent) => string | undefined;
  #last: Press | undefined;
  /** The code of the key whose press was dropped, or `pointer`. */
  #dropped: string | undefined;

  constructor(meaningOfKey: (event: KeyboardEvent) => string | undefined) {
    this.#meaningOfKey = meaningOfKey;
  }

  handleEvent(event: UIEvent): void {
    const { type, detail, code = 'pointer' } = event as KeyboardEvent;
    if (type === 'pointerdown' || type === 'keydown') {
      const isAdmitted =
        type === 'keydown' ? this.#admitsKey(event as KeyboardEvent) : this.#admits(pressOf(event));
      this.#dropped = isAdmitted ? undefined : code;
    }
    // A click with no count comes from a key, a script or a screen reader.
    if (this.#dropped !== code || (type === 'click' && !detail)) return;
    event.preventDefault();
    if (type !== 'keyup') event.stopImmediatePropagation();
  }

  #admitsKey(event: KeyboardEvent): boolean {
    const press = pressOf(event, this.#meaningOfKey(event));
    const last = this.#last;
    if (!event.repeat || !last || last.code !== press.code) return this.#admits(press);
    const isOnButton = (event.target as Element).matches('button:not([data-keys])');
    return press.layer === last.layer && !(isOnButton && PRESSING_KEY.test(event.key));
  }

  #admits(press: Press): boolean {
    const last = this.#last;
    const isAdmitted = !last || !isStray(press, last);
    if (isAdmitted) this.#last = press;
    // Whoever is still tapping at the board has not seen the result.
    else if (press.layer?.matches('.ending')) last.time = press.time;
    return isAdmitted;
  }
}

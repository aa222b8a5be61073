import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { hasSlid } from '../../shell/index.js';

export interface Gestures {
  /** A tap, a click, or on a button a key or a screen reader. */
  tap?(): void;
  /** Lets the element be dragged. It gets what it is let go over. */
  drop?(target: Element): void;
}

const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click'] as const;

class GestureDirective extends Directive {
  #element!: HTMLElement;
  #gestures: Gestures = {};
  #down: PointerEvent | undefined;
  /** Of an ancestor, by which the element would otherwise outrun the pointer. */
  #scale = 1;
  #hasDragged = false;

  render(_gestures: Gestures): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [gestures]: [Gestures]): typeof noChange {
    if (!this.#element) for (const type of EVENTS) element.addEventListener(type, this);
    this.#element = element as HTMLElement;
    if (!gestures.drop !== !this.#gestures.drop)
      this.#element.style.touchAction = gestures.drop ? 'none' : '';
    this.#gestures = gestures;
    return noChange;
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === 'click') return this.#click(event);
    if (event.type === 'pointerdown') return this.#press(event);
    if (event.pointerId !== this.#down?.pointerId) return;
    if (event.type === 'pointermove') this.#follow(event);
    else this.#release(event);
  }

  /** A drag ends with a click too. */
  #click({ detail }: PointerEvent): void {
    if (!detail || !this.#hasDragged) this.#gestures.tap?.();
  }

  #press(event: PointerEvent): void {
    const element = this.#element;
    if (!event.isPrimary || event.button) return;
    this.#hasDragged = false;
    if (!this.#gestures.drop) return;
    this.#down = event;
    this.#scale = element.getBoundingClientRect().width / element.offsetWidth || 1;
    element.setPointerCapture(event.pointerId);
  }

  #follow(event: PointerEvent): void {
    const down = this.#down!;
    this.#hasDragged ||= hasSlid(down, event);
    if (!this.#hasDragged) return;
    const way = [event.clientX - down.clientX, event.clientY - down.clientY];
    this.#element.toggleAttribute('data-dragged', true);
    this.#element.style.translate = way.map((length) => `${length / this.#scale}px`).join(' ');
  }

  #release({ type, clientX, clientY }: PointerEvent): void {
    const element = this.#element;
    this.#down = undefined;
    element.removeAttribute('data-dragged');
    element.style.translate = '';
    if (type !== 'pointerup' || !this.#hasDragged) return;
    const target = (element.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    if (target && !element.contains(target)) this.#gestures.drop?.(target);
  }
}

/** Goes in an element's tag, as `<button ${gestures({ tap, drop })}>`, and tells a tap from a drag. */
export const gestures = directive(GestureDirective);

import { css } from 'lit';
import type { LumineRightState } from '../../rules/right/types.js';

/** By cover: covered, flagged, swept and uncovered. */
const COLOURS = ['#5b86f0', '#fff', '#2fa395', '#151c38'];

export const overviewStyles = css`
  /* The buttons keep their places when the overview comes and goes. */
  .tools:has([data-action='zoom']) {
    justify-content: end;
  }
  .overview {
    position: relative;
    order: -1;
    margin: auto;
    flex: none;
    width: min(var(--side), var(--tools) * var(--columns) / var(--rows));
    border-radius: 4px;
    forced-color-adjust: none;
    cursor: pointer;
    touch-action: none;
  }
  .overview canvas {
    display: block;
    width: 100%;
    image-rendering: pixelated;
  }
  .overview i {
    position: absolute;
    inset: 0 auto auto 0;
    border: 2px solid #ffc043;
    border-radius: 3px;
    will-change: translate;
  }
`;

/** The whole board with a pixel for each cell, and a frame around what is in view. A press moves the view. */
export class Overview {
  readonly element = document.createElement('div');
  readonly #canvas = document.createElement('canvas');
  readonly #frame = document.createElement('i');
  #painted: LumineRightState['covers'] | undefined;

  constructor(pan: () => HTMLElement) {
    const { element } = this;
    element.className = 'overview';
    element.ariaHidden = 'true';
    element.append(this.#canvas, this.#frame);
    element.onmousedown = (event) => event.preventDefault();
    element.onpointerdown = element.onpointermove = (event) => {
      if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
      if (element.hasPointerCapture(event.pointerId)) this.#moveView(pan(), event);
    };
  }

  paint({ columns, rows, covers }: LumineRightState): void {
    if (covers === this.#painted) return;
    this.#painted = covers;
    const canvas = Object.assign(this.#canvas, { width: columns, height: rows });
    const context = canvas.getContext('2d')!;
    for (const [cell, cover] of covers.entries()) {
      context.fillStyle = COLOURS[cover];
      context.fillRect(cell % columns, Math.floor(cell / columns), 1, 1);
    }
  }

  frame(pan: HTMLElement): void {
    const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(this.#frame.style, {
      width: percent(pan.clientWidth, pan.scrollWidth),
      height: percent(pan.clientHeight, pan.scrollHeight),
      translate: `${percent(pan.scrollLeft, pan.clientWidth)} ${percent(pan.scrollTop, pan.clientHeight)}`,
    });
  }

  #moveView(pan: HTMLElement, { clientX, clientY }: PointerEvent): void {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    pan.scrollTo(
      ((clientX - x) / width) * pan.scrollWidth - pan.clientWidth / 2,
      ((clientY - y) / height) * pan.scrollHeight - pan.clientHeight / 2,
    );
  }
}

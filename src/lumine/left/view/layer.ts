import type { Context } from '../skins/skin.js';

/** A canvas that is painted only when what it shows has changed, and is otherwise just moved. */
export class Layer {
  readonly canvas = document.createElement('canvas');
  #shown: unknown[] = [];
  /** CSS pixels to one of the canvas. */
  #unit = 1;

  resize(width: number, height: number, unit: number): void {
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width * unit}px`, height: `${height * unit}px` });
    this.#shown = [];
    this.#unit = unit;
  }

  show(subject: unknown[], paint: (context: Context) => void): void {
    if (subject.every((value, index) => value === this.#shown[index])) return;
    const context = this.canvas.getContext('2d')!;
    this.#shown = subject;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    paint(context);
  }

  moveTo(x: number, y = 0): void {
    this.canvas.style.transform = `translate(${x * this.#unit}px,${y * this.#unit}px)`;
  }
}

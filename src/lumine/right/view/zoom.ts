import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../../core/lists.js';
import { focusBoard, messageTable, renderIcon } from '../../../shell/index.js';
import type { RightView } from './model.js';
import { Overview } from './overview.js';

export const messages = messageTable('lumine-zoom', {
  in: 'Larger cells',
  out: 'Show the whole board',
});

/** Sizes of a cell in pixels: below which zooming is offered, what the button gives, and the most. */
const CELL = { small: 30, comfortable: 38, largest: 64 };
const WHEEL_PER_DOUBLING = 200;
const LENS = 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5';

interface Point {
  x: number;
  y: number;
}

/** What a zoom holds in place: a spot of the board, in parts of its sides. `cell` is the size at its start. */
interface Grip extends Point {
  cell: number;
}

function pinchOf([first, second]: Touch[]): Point & { span: number } {
  return {
    x: (first.clientX + second.clientX) / 2,
    y: (first.clientY + second.clientY) / 2,
    span: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
  };
}

function middleOf(node: Element): Point {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Enlarges a board whose cells are small: by pinching, by the wheel with Control, or by a button. */
export class Zoom {
  readonly #game: RightView;
  readonly #overview = new Overview(() => this.#find('.pan'));
  #view: 'roomy' | 'small' | 'part' = 'roomy';
  #pinch: { grip: Grip; span: number } | undefined;

  constructor(game: RightView) {
    this.#game = game;
  }

  watch(signal: AbortSignal): void {
    const pan = this.#find('.pan');
    const sizes = new ResizeObserver(() => this.#measure());
    for (const node of [pan, this.#find('.minefield')]) sizes.observe(node);
    signal.addEventListener('abort', () => sizes.disconnect());
    const options = { signal, passive: false };
    pan.addEventListener('scroll', () => this.#overview.frame(pan), { signal });
    pan.addEventListener('wheel', (event) => this.#onWheel(event), options);
    for (const type of ['touchstart', 'touchmove'] as const) {
      pan.addEventListener(type, (event) => this.#onTouch(event), options);
    }
  }

  /** Goes back to the size that the styles choose. */
  reset(): void {
    this.#find('.night')?.style.removeProperty('--cell');
  }

  render(): TemplateResult | typeof nothing {
    if (this.#view === 'roomy') return nothing;
    const { context, state } = this.#game;
    const isPart = this.#view === 'part';
    const label = context.translator(messages)(isPart ? 'out' : 'in');
    if (isPart) this.#overview.paint(state);
    return html`${isPart ? this.#overview.element : nothing}
      <button
        class="tool"
        data-action="zoom"
        data-meaning=${this.#view}
        title=${label}
        @click=${(event: MouseEvent) => this.#toggle(event)}
      >
        ${renderIcon(isPart ? LENS : `${LENS}M10.5 8v5`)}
      </button>`;
  }

  #find(selector: string): HTMLElement {
    return this.#game.context.root.querySelector(selector)!;
  }

  #measure(): void {
    const { context, state } = this.#game;
    const pan = this.#find('.pan');
    if (!pan) return;
    const isPart = pan.scrollWidth > pan.clientWidth + 1 || pan.scrollHeight > pan.clientHeight + 1;
    const isSmall = this.#find('.minefield').offsetWidth / state.columns < CELL.small;
    this.#view = isPart ? 'part' : isSmall ? 'small' : 'roomy';
    this.#overview.frame(pan);
    void context.requestUpdate();
  }

  #toggle({ detail }: MouseEvent): void {
    const grip = this.#gripAt(middleOf(this.#find('[data-focus]')));
    this.#resize(this.#view === 'part' ? 0 : CELL.comfortable, grip, middleOf(this.#find('.pan')));
    if (detail) focusBoard(this.#game.context.root);
  }

  #onWheel(event: WheelEvent): void {
    if (!event.ctrlKey || this.#view === 'roomy') return;
    event.preventDefault();
    const grip = this.#gripAt(event);
    this.#resize(grip.cell * 2 ** (-event.deltaY / WHEEL_PER_DOUBLING), grip, event);
  }

  #onTouch(event: TouchEvent): void {
    const touches = [...event.touches];
    if (touches.length !== 2) return void (this.#pinch = undefined);
    if (event.cancelable) event.preventDefault();
    const now = pinchOf(touches);
    if (event.type === 'touchstart' || !this.#pinch) {
      this.#pinch = { grip: this.#gripAt(now), span: now.span };
    } else {
      const { grip, span } = this.#pinch;
      this.#resize((grip.cell * now.span) / span, grip, now);
    }
  }

  #gripAt(point: Point): Grip {
    const { x, y, width, height } = this.#find('.minefield').getBoundingClientRect();
    const cell = width / this.#game.state.columns;
    return { x: (point.x - x) / width, y: (point.y - y) / height, cell };
  }

  /** The styles keep the board from getting smaller than its room. */
  #resize(cell: number, grip: Grip, under: Point): void {
    this.#find('.night').style.setProperty('--cell', `${clamp(cell, 0, CELL.largest)}px`);
    const { x, y, width, height } = this.#find('.minefield').getBoundingClientRect();
    this.#find('.pan').scrollBy(x + grip.x * width - under.x, y + grip.y * height - under.y);
  }
}

import { html, nothing } from 'lit';
import type { Direction } from '../../core/directions.js';
import { directionOfKey, focusBoard } from '../../shell/index.js';
import type { KitView } from './model.js';
import { renderTypingField, TYPED } from './typing.js';

const SWIPE_PX = 24;
const WORDS = /^(Enter|Backspace)$/;

function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Turns keys, typing and swipes into calls of an author's `typed` and `swiped`. */
export class Input {
  /** It listens before the author's own controls do. */
  readonly capture = true;
  readonly #game: Omit<KitView, 'input'>;
  #down: PointerEvent | undefined;
  #hasSwiped = false;

  constructor(game: Omit<KitView, 'input'>) {
    this.#game = game;
  }

  /** What has the focus on a board without a grid. */
  render(): unknown {
    const { definition, text } = this.#game;
    if (definition.typed) return renderTypingField(text('title'));
    if (!definition.swiped) return nothing;
    return html`<div
      class="swiping"
      role="application"
      tabindex="0"
      data-focus
      aria-label=${text('title')}
    ></div>`;
  }

  /** A phone's own keyboard comes only where the author draws none. */
  updated(): void {
    const { definition, context } = this.#game;
    if (!definition.typed) return;
    const inputMode = context.root.querySelector('.keyboard') ? 'none' : 'text';
    for (const field of context.root.querySelectorAll<HTMLElement>('.typing'))
      field.inputMode = inputMode;
  }

  /** The keys of the author's actions come first. */
  keyDown(key: string, event: KeyboardEvent): boolean {
    const {
      definition: { typed, swiped, actions = {} },
      context,
    } = this.#game;
    const direction = swiped && directionOfKey(key);
    const isTyped = typed && (WORDS.test(key) || [...event.key].length === 1);
    const isTaken = Object.values(actions).some(({ keys }) => keys?.includes(key));
    if (isTaken || context.match.isOver || !(direction || isTyped)) return false;
    if (direction) this.#swipe(direction);
    else this.#type(event.key);
    // Enter must not press the button that had the focus when the typing began.
    if (isTyped && !(event.target as Element).matches('.typing')) focusBoard(context.root);
    return true;
  }

  handleEvent(event: Event): void {
    const { typed, swiped } = this.#game.definition;
    if (event.type === TYPED) this.#type((event as CustomEvent<string>).detail);
    else if (event.type === 'click' && (typed || swiped)) this.#click(event as PointerEvent);
    else if (swiped) this.#follow(event as PointerEvent);
  }

  #type(key: string): void {
    const game = this.#game;
    const { language, match, interactive } = game.context;
    const typed = WORDS.test(key) ? key : key.toLocaleLowerCase(language);
    if (interactive && !match.isOver)
      game.safely('typed', () => game.definition.typed?.(game.view, typed));
  }

  #swipe(direction: Direction): void {
    const game = this.#game;
    const { match, interactive } = game.context;
    if (interactive && !match.isOver)
      game.safely('swiped', () => game.definition.swiped!(game.view, direction));
  }

  /** A swipe ends with a click too. After any other, the keys belong to the board. */
  #click(event: PointerEvent): void {
    const [{ root }, target] = [this.#game.context, event.target as Element];
    if (!event.detail) return;
    if (this.#hasSwiped) event.stopPropagation();
    const isOwnButton = target.closest('button') && !target.closest('.keyboard');
    const needsFocus = isOwnButton
      ? event.pointerType === 'mouse'
      : !target.closest('input, select, textarea');
    if (needsFocus) focusBoard(root);
  }

  #follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type === 'pointerdown') [this.#down, this.#hasSwiped] = [event, false];
    if (!this.#down || !(event.buttons & 1)) return void (this.#down = undefined);
    const [across, down] = [event.clientX - this.#down.clientX, event.clientY - this.#down.clientY];
    if (Math.hypot(across, down) < SWIPE_PX || (event.target as Element).closest('[data-dragged]'))
      return;
    [this.#down, this.#hasSwiped] = [undefined, true];
    this.#swipe(directionOf(across, down));
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type ChildPart, type DirectiveResult } from 'lit/directive.js';
import { directionOfKey, languageOf, renderIcon, translate } from '../../shell/index.js';
import { messages } from '../messages.js';
import { charactersOf, sendKey } from './typing.js';

export interface KeyMark {
  /** A CSS colour. The label becomes black or white to suit it. */
  colour?: string;
  /** A character or two in the key's corner, so that the colour is not all that tells. */
  sign?: string;
  /** What a screen reader says after the key. */
  name?: string;
}

export interface Keyboard {
  /** What a screen reader calls the whole. */
  label: string;
  /** Each is a list of keys, or a text such as `Enter zxcvbnm Backspace`. */
  rows: readonly (string | readonly string[])[];
  mark?(key: string): KeyMark | undefined;
  /** Default: the definition's `typed`. */
  press?(key: string): void;
}

const WORDS: Record<string, { text: 'enter' | 'backspace'; icon: string }> = {
  Enter: { text: 'enter', icon: 'M19 6v7H6M10 9l-4 4 4 4' },
  Backspace: { text: 'backspace', icon: 'M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5' },
};

type Key = KeyMark & { key: string };

/** The author's functions have been called by now, inside `render`, where what they throw is caught. */
type DrawnKeyboard = Pick<Keyboard, 'label' | 'press'> & { rows: Key[][] };

function keysIn(row: Keyboard['rows'][number]): readonly string[] {
  if (typeof row !== 'string') return row;
  return row.split(' ').flatMap((word) => (Object.hasOwn(WORDS, word) ? word : charactersOf(word)));
}

function buttonsOf({ currentTarget }: Event): HTMLElement[] {
  return [...(currentTarget as Element).querySelectorAll('button')];
}

/** The keyboard is one stop of Tab. */
function rove(event: FocusEvent): void {
  for (const button of buttonsOf(event)) button.tabIndex = button === event.target ? 0 : -1;
}

function steer(event: KeyboardEvent): void {
  const [direction, buttons] = [directionOfKey(event.key), buttonsOf(event)];
  if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  const step = direction === 'left' || direction === 'up' ? -1 : 1;
  buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)!.focus();
}

/** A press leaves the focus on the board. */
function keepFocus(event: Event): void {
  if ((event.currentTarget as Element).matches('.board:focus-within *')) event.preventDefault();
}

class KeyboardDirective extends Directive {
  #language = 'en';

  override update({ options }: ChildPart, [drawn]: [DrawnKeyboard]): TemplateResult {
    if (options?.host) this.#language = languageOf(options.host as Element);
    return this.render(drawn);
  }

  render({ label, rows, press }: DrawnKeyboard): TemplateResult {
    const renderRow = (row: Key[]): TemplateResult =>
      html`<div class="keys">
        ${row.map((key) => this.#renderKey(key, key === rows[0][0], press))}
      </div>`;
    return html`<div
      class="keyboard"
      part="keyboard"
      role="toolbar"
      aria-label=${label}
      @focusin=${rove}
      @keydown=${steer}
      @mousedown=${keepFocus}
    >
      ${rows.map(renderRow)}
    </div>`;
  }

  #renderKey(
    { key, colour, sign, name }: Key,
    isFirst: boolean,
    press: Keyboard['press'],
  ): TemplateResult {
    const word = Object.hasOwn(WORDS, key) ? WORDS[key] : undefined;
    const label = word ? translate(this.#language, messages, word.text) : key;
    return html`<button
      data-key=${key}
      data-sign=${sign ?? nothing}
      translate="no"
      tabindex=${isFirst ? 0 : -1}
      aria-label=${name ? `${label}, ${name}` : label}
      .style=${colour ? `--key:${colour}` : ''}
      @click=${({ currentTarget }: Event) => (press ? press(key) : sendKey(currentTarget!, key))}
    >
      ${word ? renderIcon(word.icon) : key}
    </button>`;
  }
}

const drawKeyboard = directive(KeyboardDirective);

/** Keys on the screen. A phone then keeps its own keyboard away. */
export function keyboard({ rows, mark, ...rest }: Keyboard): DirectiveResult {
  return drawKeyboard({
    ...rest,
    rows: rows.map((row) => keysIn(row).map((key) => ({ ...mark?.(key), key }))),
  });
}

import { html, type TemplateResult } from 'lit';
import { keysOf, namesOfKey, type Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';
import { messages } from './messages.js';

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};
const UNASSIGNABLE = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;

export function keyNames(context: ScreenContext, action: Action): string[] {
  return keysOf(action, context.settings.keys).map((key) => {
    if (key === ' ') return context.translator(messages)('space');
    return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  });
}

export function renderKeys(context: ScreenContext, action: Action): TemplateResult[] {
  return keyNames(context, action).map((name) => html` <kbd>${name}</kbd>`);
}

/** The list in which the player gives an action another key. */
export class KeyEditor {
  readonly #context: ScreenContext;
  #listeningFor: string | undefined;

  constructor(context: ScreenContext) {
    this.#context = context;
  }

  render(): TemplateResult[] {
    return this.#context.actions
      .filter(({ keys }) => keys)
      .map((action) => this.#renderRow(action));
  }

  #renderRow(action: Action): TemplateResult {
    const text = this.#context.translator(messages);
    const key = keyNames(this.#context, action).join(', ') || text('noKey');
    const isListening = this.#listeningFor === action.id;
    return html`<div class="field">
      <span>${action.label}</span>
      <button
        class="button"
        data-key-for=${action.id}
        aria-label=${isListening ? text('pressKey') : text('changeKey', { action: action.label, key })}
        @click=${() => this.#listen(action.id)}
        @blur=${() => isListening && this.#listen(undefined)}
        @keydown=${(event: KeyboardEvent) => isListening && this.#assign(action, event)}
        @keyup=${(event: KeyboardEvent) => this.#swallowKeyUp(event)}
      >
        ${isListening ? text('pressKey') : key}
      </button>
    </div>`;
  }

  #listen(id: string | undefined): void {
    this.#listeningFor = id;
    this.#context.requestUpdate();
  }

  /** Firefox clicks a button when Space is let go, even if its press was prevented. */
  #swallowKeyUp(event: KeyboardEvent): void {
    const button = event.currentTarget as HTMLElement;
    if (button.dataset.assigned) event.preventDefault();
    delete button.dataset.assigned;
  }

  #assign(action: Action, event: KeyboardEvent): void {
    if (UNASSIGNABLE.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).dataset.assigned = 'true';
    this.#listen(undefined);
    if (event.key === 'Escape') return;
    const [key] = namesOfKey(event);
    const others = Object.entries(this.#context.settings.keys).filter(([, taken]) => taken !== key);
    this.#context.changeSettings({ keys: { ...Object.fromEntries(others), [action.id]: key } });
  }
}

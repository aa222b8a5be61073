import { html, type TemplateResult } from 'lit';
import { keyOf, keysOf, type Action } from '../actions.js';
import type { Shell } from '../shell.js';
import { messages } from './messages.js';

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};
const UNASSIGNABLE = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;

export function keyNames(shell: Shell, action: Action): string[] {
  return keysOf(action, shell.settings.keys).map((key) => {
    if (key === ' ') return shell.translator(messages)('space');
    return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  });
}

export function renderKeys(shell: Shell, action: Action): TemplateResult[] {
  return keyNames(shell, action).map((name) => html` <kbd>${name}</kbd>`);
}

/** The list in which the player gives an action another key. */
export class KeyEditor {
  readonly #shell: Shell;
  #listeningFor: string | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  render(): TemplateResult[] {
    return this.#shell.actions.filter(({ keys }) => keys).map((action) => this.#renderRow(action));
  }

  #renderRow(action: Action): TemplateResult {
    const text = this.#shell.translator(messages);
    const key = keyNames(this.#shell, action).join(', ') || text('noKey');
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
    this.#shell.requestUpdate();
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
    const key = keyOf(event);
    const others = Object.entries(this.#shell.settings.keys).filter(([, taken]) => taken !== key);
    this.#shell.changeSettings({ keys: { ...Object.fromEntries(others), [action.id]: key } });
  }
}

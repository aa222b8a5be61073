import { keyOf, keysOf, type Action } from './actions.js';
import type { Shell } from './shell.js';

/**
 * Whether the focused control needs this key itself. A button on a board can leave Space and
 * Enter to the game by having the attribute `data-keys`.
 */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  return (
    target.matches('input, select, textarea, dialog *') ||
    (/^( |Enter)$/.test(event.key) && target.matches('button:not([data-keys]), a, summary'))
  );
}

/** Runs actions for keys pressed inside the game, and keeps those keys from the page. */
export class Keyboard {
  readonly #shell: Shell;
  /** The keys that are down and ours, by `KeyboardEvent.code`. */
  readonly #held = new Map<string, Action | undefined>();

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  handleEvent(event: KeyboardEvent): void {
    if (event.type === 'keydown') return this.#press(event);
    if (!this.#held.has(event.code)) return;
    event.stopPropagation();
    if (event.type !== 'keyup') return;
    this.#held.get(event.code)?.release?.();
    this.#held.delete(event.code);
  }

  /** The key-up of a key that is held while focus leaves never reaches us. */
  releaseAll(): void {
    for (const action of this.#held.values()) action?.release?.();
    this.#held.clear();
  }

  #press(event: KeyboardEvent): void {
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab';
    if (isForBrowser || (event.target as Element).getRootNode() !== this.#shell.root) return;
    if (belongsToControl(event)) return this.#claim(event);
    const { game, interactive, settings } = this.#shell;
    const key = keyOf(event);
    if (interactive && game.keyDown(key, event)) {
      event.preventDefault();
      return this.#claim(event);
    }
    const matching = this.#shell.actions.filter((action) =>
      keysOf(action, settings.keys).includes(key),
    );
    const action = matching.find((candidate) => !candidate.disabled);
    // An Escape that we have no use for may be meant for a dialog of the host's.
    if (!matching.length || (!action && key === 'Escape')) return;
    event.preventDefault();
    this.#claim(event, action);
    if (!event.repeat || action?.repeats) action?.run();
  }

  #claim(event: KeyboardEvent, action?: Action): void {
    event.stopPropagation();
    this.#held.set(event.code, action);
  }
}

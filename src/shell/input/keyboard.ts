import { keysOf, namesOfKey, type Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';
import { runAction } from './run-action.js';

/**
 * Whether the focused control needs this key itself. A button on a board can leave Space and
 * Enter to the game by having the attribute `data-keys`, and a text field all keys.
 */
function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  return (
    target.matches('input:not([data-keys]), select, textarea, dialog, dialog *') ||
    (/^( |Enter)$/.test(event.key) && target.matches('button:not([data-keys]), a, summary'))
  );
}

type KeyTaker = (key: string, event: KeyboardEvent) => boolean;

/** Runs actions for keys pressed inside the game, and keeps those keys from the page. */
export class Keyboard {
  readonly #context: ScreenContext;
  readonly #offer: KeyTaker;
  /** The keys that are down and ours, by `KeyboardEvent.code`. */
  readonly #held = new Map<string, Action | undefined>();
  readonly #found = new WeakMap<KeyboardEvent, Action | undefined>();

  /** Each key is offered to the screen before the actions get it. */
  constructor(context: ScreenContext, offer: KeyTaker) {
    this.#context = context;
    this.#offer = offer;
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

  /** The `meaning` of the action that a key would run. */
  meaningOf(event: KeyboardEvent): string | undefined {
    return this.#actionFor(event)?.meaning;
  }

  /** The first that is enabled, or else the first. It is looked up once for an event. */
  #actionFor(event: KeyboardEvent): Action | undefined {
    if (this.#found.has(event)) return this.#found.get(event);
    const { actions, settings } = this.#context;
    const matching = namesOfKey(event)
      .map((key) => actions.filter((action) => keysOf(action, settings.keys).includes(key)))
      .find(({ length }) => length);
    const action = matching?.find(({ disabled }) => !disabled) ?? matching?.[0];
    this.#found.set(event, action);
    return action;
  }

  #press(event: KeyboardEvent): void {
    const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab';
    if (isForBrowser || (event.target as Element).getRootNode() !== this.#context.root) return;
    if (belongsToControl(event)) return this.#claim(event);
    if (namesOfKey(event).some((key) => this.#offer(key, event))) {
      event.preventDefault();
      return this.#claim(event);
    }
    const action = this.#actionFor(event);
    // An Escape that we have no use for may be meant for a dialog of the host's.
    if (!action || (action.disabled && event.key === 'Escape')) return;
    event.preventDefault();
    this.#claim(event, action.disabled ? undefined : action);
    if (!event.repeat || (action.repeats && !action.disabled)) runAction(this.#context, action);
  }

  #claim(event: KeyboardEvent, action?: Action): void {
    event.stopPropagation();
    this.#held.set(event.code, action);
  }
}

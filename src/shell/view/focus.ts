import type { ReactiveController } from 'lit';
import type { ScreenContext } from '../contract/context.js';

/** If a render removes the focused control, the focus goes to the cover or the board instead of to the top of the page. */
export class FocusKeeper implements ReactiveController {
  readonly #host: Element;
  #focused: Element | null | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    this.#focused = undefined;
    if (focused && (!focused.isConnected || focused.closest('[inert]'))) {
      focusBoard(this.#host.shadowRoot!);
    }
  }
}

export function isFocusOnBoard(root: ShadowRoot): boolean {
  return !!root.activeElement?.closest('.board');
}

export function focusBoard(root: ShadowRoot): void {
  const target = ['dialog[open]:last-of-type', '.cover button', '.lobby', '[data-focus]', '.frame']
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean);
  target?.focus({ preventScroll: true });
}

/** For a cursor that has nowhere to go: a screen reader would otherwise say nothing. */
export function readAgain({ root, voice }: ScreenContext): void {
  const focused = root.querySelector('[data-focus]');
  const pointedAt = root.getElementById(focused?.getAttribute('aria-activedescendant') ?? '');
  voice.announce((pointedAt ?? focused)?.ariaLabel ?? '');
}

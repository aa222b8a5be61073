import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { pageWide } from '../page/page-wide.js';

/** Draws an element again when a `lang` on the page changes, or messages are registered. */
export class LanguageWatch implements ReactiveController {
  readonly #host: Element;
  readonly #update: () => void;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    this.#update = () => host.requestUpdate();
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#update);
    this.#observer.observe(this.#host.ownerDocument, { subtree: true, attributeFilter: ['lang'] });
    pageWide.events.addEventListener('messages', this.#update);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    pageWide.events.removeEventListener('messages', this.#update);
  }
}

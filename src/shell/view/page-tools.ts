import type { ReactiveController } from 'lit';

/** A translator puts a `<font>` in the place of a text, to whose `data` Lit goes on writing. */
function actAsText(wrapper: Element): void {
  Object.defineProperty(wrapper, 'data', {
    configurable: true,
    set: (text: string) => wrapper.replaceWith(text),
  });
}

function answer(node: Node): void {
  if (node.nodeName === 'FONT') actAsText(node as Element);
  // It would recolour the cards. The game turns dark with the page by itself.
  else if (node.nodeName === 'STYLE' && (node as Element).matches('.darkreader'))
    (node as HTMLStyleElement).media = 'not all';
}

/** Keeps an element working under tools that write into its shadow root: translators and Dark Reader. */
export class PageTools implements ReactiveController {
  readonly #host: Element;
  #observer: MutationObserver | undefined;

  constructor(host: Element) {
    this.#host = host;
  }

  hostConnected(): void {
    const root = this.#host.shadowRoot!;
    root.childNodes.forEach(answer);
    this.#observer = new MutationObserver((changes) =>
      changes.forEach(({ addedNodes }) => addedNodes.forEach(answer)),
    );
    this.#observer.observe(root, { childList: true, subtree: true });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}

import type { ReactiveController } from 'lit';

/** The one scheme that the page declares for this place, if it declares just one. */
function declaredScheme(host: Element): string {
  const { colorScheme } = getComputedStyle(host);
  const meta = host.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const schemes = (colorScheme === 'normal' ? meta?.content : colorScheme)?.match(/light|dark/g);
  return schemes?.length === 1 ? schemes[0] : '';
}

/** The styles give the frame's `::before` the black or white that suits a surface of the host's. */
function schemeOfSurface(frame: Element): string {
  const lightness = /^lch\((\d+)/.exec(getComputedStyle(frame, '::before').color)?.[1];
  return lightness === undefined ? '' : lightness === '0' ? 'light' : 'dark';
}

/** Marks the frame with the colour schemes of the page and of the host's own surface, which CSS cannot ask for. */
export class PageScheme implements ReactiveController {
  readonly #host: Element;
  #watching: AbortController | undefined;
  #marked: HTMLElement | null = null;

  constructor(host: Element) {
    this.#host = host;
  }

  hostConnected(): void {
    const { signal } = (this.#watching = new AbortController());
    const observer = new MutationObserver(this.#mark);
    for (
      let node: Node | null = this.#host;
      node;
      node = node.parentNode ?? (node as ShadowRoot).host
    ) {
      observer.observe(node, { attributes: true });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', this.#mark, { signal });
    this.#mark();
  }

  hostDisconnected(): void {
    this.#watching?.abort();
  }

  hostUpdated(): void {
    if (!this.#marked?.isConnected) this.#mark();
  }

  readonly #mark = (): void => {
    const frame = (this.#marked = this.#host.shadowRoot!.querySelector<HTMLElement>('.frame'));
    if (!frame) return;
    frame.dataset.page = declaredScheme(this.#host);
    frame.dataset.surface = '';
    frame.dataset.surface = schemeOfSurface(frame);
  };
}

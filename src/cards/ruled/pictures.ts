import type { ScreenContext } from '../../shell/index.js';
import type { Picture } from './definition.js';
import { fingerprint } from '../../core/hash.js';

const MOST_PICTURES = 200;

/** Reads `/cat.jpg Cat | /dog.jpg Dog`. A line break parts pictures too. */
function listedIn(attribute: string): Picture[] {
  return (attribute.match(/[^|\s][^|\n]*/g) ?? []).map((entry) => {
    const [url, ...words] = entry.trim().split(/\s+/);
    return { url, name: words.join(' ') };
  });
}

/** Lazy loaders keep the address in `data-src`, and an image that is not shown never gets it back. */
function imagesIn(host: HTMLElement): Picture[] {
  return [...host.querySelectorAll('img')]
    .filter((image) => !image.closest('[slot]') || image.closest('[slot]')!.contains(host))
    .map((image) => ({
      url: image.dataset.src ?? image.getAttribute('src') ?? '',
      name: (
        image.alt ||
        image.closest('figure')?.querySelector('figcaption')?.textContent ||
        ''
      ).trim(),
    }));
}

function fileNameOf(url: string): string {
  return url
    .split(/[?#]/)[0]
    .split('/')
    .at(-1)!
    .replace(/\.\w+$/, '')
    .slice(0, 60);
}

function picturesOf(host: HTMLElement, attribute = ''): Picture[] {
  const all = [...listedIn(attribute), ...imagesIn(host)].filter(({ url }) => url);
  // Two pairs of one picture could not be told apart.
  return [...new Map(all.map((picture) => [picture.url, picture])).values()].slice(
    0,
    MOST_PICTURES,
  );
}

/** A set stays the same when it moves to another host or gets new signatures, unless only those tell its pictures apart. */
function variantOf(pictures: Picture[]): string {
  const urls = pictures.map(({ url }) => url);
  const paths = urls.map((url) => url.replace(/^(https?:)?\/\/[^/]*|\?.*/g, ''));
  return fingerprint((new Set(paths).size === urls.length ? paths : urls).sort());
}

/** The host's pictures, fetched ahead. One without a name goes by that of its file. */
export class Gallery {
  readonly pictures: Picture[];
  readonly #context: ScreenContext;
  readonly #images: string;

  constructor(context: ScreenContext, attribute?: string) {
    const { host, complain } = (this.#context = context);
    this.#images = JSON.stringify(imagesIn(host));
    this.pictures = picturesOf(host, attribute).map(({ url, name }) => {
      if (!name) complain(`The picture ${url.slice(0, 60)} has no name. Give it an alt text.`);
      host.ownerDocument.createElement('img').src = url;
      return { url, name: name || fileNameOf(url) };
    });
  }

  get variant(): string | undefined {
    return this.pictures.length ? variantOf(this.pictures) : undefined;
  }

  /** A parser or a framework may add the images after the element has opened. */
  watch(signal: AbortSignal): void {
    const { host, reopen } = this.#context;
    const check = (): unknown => JSON.stringify(imagesIn(host)) === this.#images || reopen();
    const observer = new MutationObserver(check);
    observer.observe(host, { childList: true, subtree: true, attributeFilter: ['src', 'alt'] });
    signal.addEventListener('abort', () => observer.disconnect());
    check();
  }
}

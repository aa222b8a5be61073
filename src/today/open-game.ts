import type { CatalogueEntry } from '../catalogue.js';
import type { ParlourElement } from '../online/index.js';
import { BUILT_IN } from './built-in.js';

type Attributes = Record<string, string | undefined>;

interface OpenGameOwner {
  changed(): void;
  failed(error: unknown): void;
}

/** The element of the game that the reader has chosen, and the fetching of its code. */
export class OpenGame {
  readonly entry: CatalogueEntry;
  readonly day: string | undefined;
  readonly element: ParlourElement;
  status: 'loading' | 'loaded' | 'failed' = 'loading';
  readonly #owner: OpenGameOwner;

  constructor(entry: CatalogueEntry, day: string | undefined, owner: OpenGameOwner) {
    this.entry = entry;
    this.day = day;
    this.#owner = owner;
    this.element = document.createElement(entry.tag) as ParlourElement;
    this.setAttributes({ ...entry.attributes, day, daily: '', part: 'game' });
    for (const type of ['game-ready', 'game-first-move'])
      this.element.addEventListener(type, () => owner.changed());
  }

  /** The element, once it has its members. */
  get game(): ParlourElement | undefined {
    return this.element.matches(':defined') ? this.element : undefined;
  }

  get isBegun(): boolean {
    return !!this.game?.record?.moves.length;
  }

  setAttributes(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) this.element.removeAttribute(name);
      else if (value !== this.element.getAttribute(name)) this.element.setAttribute(name, value);
    }
  }

  async load(): Promise<void> {
    this.status = 'loading';
    this.#owner.changed();
    try {
      if (!customElements.get(this.entry.tag)) await BUILT_IN[this.entry.name]!.load();
      this.status = 'loaded';
    } catch (error) {
      this.status = 'failed';
      this.#owner.failed(error);
    }
    this.#owner.changed();
  }
}

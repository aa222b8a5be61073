/** In Node there is no `HTMLElement`, and importing an element must still work. */
const Base = globalThis.HTMLElement ?? Object;

/**
 * An element that gathers changes into one update, and hands attributes to properties.
 * It stands in for `LitElement`, which would take a tenth of each game's size budget.
 */
export abstract class UpdatingElement extends Base {
  /** The property behind each attribute. `option` adds to it. */
  static propertyOfAttribute: Record<string, string> = { lang: '' };

  static get observedAttributes(): string[] {
    return Object.keys(this.propertyOfAttribute);
  }

  #isPending = false;
  #begin!: () => void;
  /** Nothing happens before the element is first on a page. */
  #updated = new Promise<void>((resolve) => (this.#begin = resolve));

  constructor() {
    super();
    this.attachShadow({ mode: 'open' });
    this.requestUpdate();
  }

  protected abstract update(): void;

  /** Settles when the changes so far have been drawn. */
  get updateComplete(): Promise<void> {
    return this.#updated;
  }

  requestUpdate(): void {
    if (this.#isPending) return;
    this.#isPending = true;
    this.#updated = this.#updated
      .then(() => {
        this.#isPending = false;
        this.update();
      })
      .catch((error: unknown) => reportError(error));
  }

  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const property = (this.constructor as typeof UpdatingElement).propertyOfAttribute[attribute];
    // A property that was set before the element was defined outranks the attribute.
    if (property && !Object.hasOwn(this, property)) Reflect.set(this, property, value);
    this.requestUpdate();
  }

  connectedCallback(): void {
    // Properties that were set before the element was defined hide its accessors.
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, value);
      }
    }
    this.#begin();
  }
}

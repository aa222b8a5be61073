import { LitElement, type CSSResult } from 'lit';
import { LanguageWatch } from '../text/language-watch.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { PageScheme } from '../view/page-scheme.js';
import { PageTools } from '../view/page-tools.js';

/** By convention, a server's markup has this attribute until its framework has set properties and listeners. */
const DEFERRING = 'defer-hydration';

/** An element that draws a `.frame`, and keeps it right on any page: in language, colours and styles. */
export abstract class FramedElement extends LitElement {
  /** @internal */
  protected abstract readonly frameStyles: readonly CSSResult[];
  #goOn: (() => void) | undefined;

  constructor() {
    super();
    this.addController(new LanguageWatch(this));
    this.addController(new PageScheme(this));
    this.addController(new PageTools(this));
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang', DEFERRING];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === DEFERRING && value === null) this.#goOn?.();
    this.requestUpdate();
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    if (!this.hasAttribute(DEFERRING)) return super.scheduleUpdate();
    return new Promise<void>((resolve) => (this.#goOn = resolve)).then(() =>
      super.scheduleUpdate(),
    );
  }

  /** An element has no styles at first, and none after a move to another document. */
  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.shadowRoot!;
    if (!root.adoptedStyleSheets.length) adoptStyles(root, this.frameStyles);
  }
}

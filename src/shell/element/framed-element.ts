import { LitElement, type CSSResult } from 'lit';
import { LanguageWatch } from '../text/language-watch.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { PageScheme } from '../view/page-scheme.js';
import { PageTools } from '../view/page-tools.js';

/** An element that draws a `.frame`, and keeps it right on any page: in language, colours and styles. */
export abstract class FramedElement extends LitElement {
  /** @internal */
  protected abstract readonly frameStyles: readonly CSSResult[];

  constructor() {
    super();
    this.addController(new LanguageWatch(this));
    this.addController(new PageScheme(this));
    this.addController(new PageTools(this));
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  /** An element has no styles at first, and none after a move to another document. */
  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.shadowRoot!;
    if (!root.adoptedStyleSheets.length) adoptStyles(root, this.frameStyles);
  }
}

import { html, type LitElement, type TemplateResult } from 'lit';
import { LEADERBOARD } from '../../integrations/editors/offers.js';
import '../../src/index.js';
import { STAND_IN } from '../stand-in/server.js';
import { markupOf, writtenAttributes, type Attributes } from '../support/attributes.js';
import { switcher } from './controls.js';
import { defaultColour } from './default-colours.js';
import type { Design } from './design.js';

type Shown = LitElement & { ready?: Promise<unknown> };

/** The real element, as a visitor with a certain device would see it. */
export class Preview {
  readonly #design: Design;
  readonly #changed: () => void;
  #device = 'Computer';
  #scheme = 'Light';
  #element!: Shown;
  #markup = '';
  #problem = '';

  constructor(design: Design, changed: () => void) {
    this.#design = design;
    this.#changed = changed;
  }

  /** A change of looks keeps the element, and so the game under way. */
  update(): void {
    const { offer, attributes, looks, fixedHeight } = this.#design;
    const theme = attributes.theme || this.#scheme.toLowerCase();
    // A card that is a link would lead away from the builder, and all its choices.
    // Nor may trying a game out reach the site's server.
    const server = offer === LEADERBOARD ? STAND_IN : undefined;
    const left = { href: undefined, contest: undefined, 'count-plays': undefined };
    const shown = { ...attributes, ...left, theme, server, persist: false };
    const markup = markupOf(offer.tag, shown);
    if (markup !== this.#markup) this.#create(offer.tag, shown);
    this.#markup = markup;
    const { style } = this.#element;
    style.cssText = fixedHeight ? `height:${fixedHeight}px` : '';
    for (const [name, value] of Object.entries(looks)) style.setProperty(name, value);
  }

  defaultColour(property: string): string | undefined {
    const root = this.#element.shadowRoot;
    return root ? defaultColour(root, property) : undefined;
  }

  render(): TemplateResult {
    const chooseDevice = (device: string): void => {
      this.#device = device;
      this.#changed();
    };
    const chooseScheme = (scheme: string): void => {
      this.#scheme = scheme;
      this.#changed();
    };
    return html`<div class="bar">
        ${switcher('Visitor’s device', ['Computer', 'Phone'], this.#device, chooseDevice)}
        ${switcher('Visitor’s colours', ['Light', 'Dark'], this.#scheme, chooseScheme)}
      </div>
      <p class="help" ?hidden=${this.#design.offer !== LEADERBOARD}>
        These results are made up, by a stand-in. Give your own server under “More options”.
      </p>
      <p class="problem" role="alert">${this.#problem}</p>
      <div class="stage" data-device=${this.#device} data-scheme=${this.#scheme}>
        ${this.#element}
      </div>`;
  }

  #create(tag: string, attributes: Attributes): void {
    const element = (this.#element = document.createElement(tag) as Shown);
    for (const [name, value] of writtenAttributes(attributes)) element.setAttribute(name, value);
    this.#problem = '';
    element.addEventListener('game-error', (event) => {
      this.#problem = (event as CustomEvent<{ message: string }>).detail.message;
      this.#changed();
    });
    // Its default colours can be read only once it is drawn.
    void element.updateComplete.then(() => element.ready).then(this.#changed, this.#changed);
  }
}

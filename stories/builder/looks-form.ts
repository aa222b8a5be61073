import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { numberFrom } from '../../integrations/editors/field.js';
import { coloursOf, type Colour } from './colours.js';
import { entry, inputOf } from './controls.js';
import { LEAST_HEIGHT, USUAL_HEIGHT, type Design } from './design.js';
import type { Preview } from './preview.js';

/** Font, corners, height and colours. */
export class LooksForm {
  readonly #design: Design;
  readonly #preview: Preview;
  readonly #changed: () => void;

  constructor(design: Design, preview: Preview, changed: () => void) {
    this.#design = design;
    this.#preview = preview;
    this.#changed = changed;
  }

  render(): TemplateResult {
    const { offer, isGamesPage } = this.#design;
    return html`${this.#renderFont()} ${this.#renderCorners()}
      ${isGamesPage ? nothing : this.#renderHeight()}
      <fieldset class="field">
        <legend>Colours</legend>
        <p class="help">
          A colour that you change stays the same in light and dark, so look at both.
        </p>
        ${coloursOf(offer).map((colour) => this.#renderColour(colour))}
      </fieldset>`;
  }

  #renderFont(): TemplateResult {
    const help =
      'One that your site uses, such as Georgia. If empty, the font of the visitor’s device.';
    return entry({ name: 'font', label: 'Font', help }, this.#design.font, (font) => {
      this.#design.font = font;
      this.#changed();
    });
  }

  #renderCorners(): TemplateResult {
    const change = (radius: string): void => {
      this.#design.radius = radius;
      this.#changed();
    };
    return entry(
      { name: 'radius', label: 'Corners', help: 'In pixels. If empty, 14.' },
      this.#design.radius,
      change,
      numberFrom(0, 32),
    );
  }

  #renderHeight(): TemplateResult {
    const help = `In pixels, from ${LEAST_HEIGHT}. The width follows your page.`;
    const change = (height: string): void => {
      this.#design.height = Number(height) || USUAL_HEIGHT;
      this.#changed();
    };
    return entry(
      { name: 'height', label: 'Height', help },
      String(this.#design.height),
      change,
      numberFrom(LEAST_HEIGHT),
    );
  }

  #renderColour({ property, label }: Colour): TemplateResult {
    const { colours } = this.#design;
    const value = colours.get(property) ?? this.#preview.defaultColour(property) ?? '#000000';
    const change = (event: Event): void => {
      colours.set(property, inputOf(event).value);
      this.#changed();
    };
    return html`<div class="colour">
      <label
        ><input
          type="color"
          name=${property}
          .value=${live(value)}
          @input=${change}
        />${label}</label
      >
      <button
        aria-label="Reset ${label}"
        ?hidden=${!colours.has(property)}
        @click=${(event: Event) => this.#reset(property, event)}
      >
        Reset
      </button>
    </div>`;
  }

  /** The button goes away, so the focus moves to its field. */
  #reset(property: string, { target }: Event): void {
    (target as Element).parentElement!.querySelector('input')!.focus();
    this.#design.colours.delete(property);
    this.#changed();
  }
}

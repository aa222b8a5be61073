import type { Field } from '../../integrations/editors/field.js';
import { fieldsOf } from '../../integrations/editors/fields.js';
import { GAMES, GAMES_PAGE, type Offer } from '../../integrations/editors/offers.js';
import type { Attributes } from '../support/attributes.js';
import { coloursOf } from './colours.js';
import { entryOf } from '../support/manifest.js';

export const USUAL_HEIGHT = 640;
export const LEAST_HEIGHT = 320;
const GENERIC_FONT = /^(serif|sans-serif|monospace|cursive|system-ui)$/i;

/** All that the editor has chosen, also for games other than the one on show. */
export class Design {
  offer: Offer = GAMES[0];
  /** By field, since one attribute can mean different things in two games. */
  readonly values = new Map<Field, string>();
  readonly colours = new Map<string, string>();
  font = '';
  /** In pixels, as typed. */
  radius = '';
  height = USUAL_HEIGHT;
  /** The URL of the folder with `parlour.js`, ending in a slash. */
  folder = '/parlour/';

  get isGamesPage(): boolean {
    return this.offer === GAMES_PAGE;
  }

  get fields(): Field[] {
    const fields = fieldsOf(this.offer, entryOf(this.offer.tag).attributes);
    const isDaily = fields.some((field) => field.attribute === 'daily' && this.values.get(field));
    return fields.filter(
      ({ attribute }) => attribute !== 'day' || isDaily || this.offer.isAlwaysDaily,
    );
  }

  /** The chosen values that apply to the offer. */
  get options(): Attributes {
    return Object.fromEntries(
      this.fields.map((field) => {
        const value = this.values.get(field);
        const isSwitch = field.choices || field.attribute === 'daily';
        return [field.attribute, isSwitch && value === 'on' ? true : value];
      }),
    );
  }

  get attributes(): Attributes {
    return { ...this.offer.attributes, ...this.options };
  }

  /** The CSS properties for the colours that apply, and the font. */
  get looks(): Record<string, string> {
    const colours = coloursOf(this.offer).map(({ property }) => [
      property,
      this.colours.get(property),
    ]);
    const properties = [
      ...colours,
      ['--parlour-font', fontFamily(this.font)],
      ['--parlour-radius', this.radius && `${this.radius}px`],
    ];
    return Object.fromEntries(properties.filter(([, value]) => value));
  }

  /** A games page is as high as its content. */
  get fixedHeight(): number | undefined {
    return this.isGamesPage ? undefined : this.height;
  }
}

/** Only the characters of names are kept, so that typed text cannot end the declaration. */
function fontFamily(typed: string): string {
  const names = typed
    .split(',')
    .map((name) => name.replace(/[^\p{L}\p{N} _.-]/gu, '').trim())
    .filter(Boolean);
  if (names.length && !GENERIC_FONT.test(names.at(-1)!)) names.push('sans-serif');
  return names.map((name) => (GENERIC_FONT.test(name) ? name : `'${name}'`)).join(', ');
}

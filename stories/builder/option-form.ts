import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Choice, Field } from '../../integrations/editors/field.js';
import { usualGames } from '../../integrations/editors/fields.js';
import { DAILY_GAMES, GAMES, GAMES_PAGE, LEADERBOARD } from '../../integrations/editors/offers.js';
import { entry, list, tick } from './controls.js';
import type { Design } from './design.js';
import { entryOf } from '../support/manifest.js';

const OFFERS = [GAMES_PAGE, ...GAMES, LEADERBOARD];
const USUAL_GAMES = usualGames(entryOf(GAMES_PAGE.tag).attributes);

const TIME_ZONES: Choice[] = [
  { value: 'on', label: 'Each visitor’s own' },
  ...[...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => ({
    value: zone,
    label: zone.replaceAll('_', ' '),
  })),
];

/** The choice of a game, and of its options. */
export class OptionForm {
  readonly #design: Design;
  readonly #changed: () => void;

  constructor(design: Design, changed: () => void) {
    this.#design = design;
    this.#changed = changed;
  }

  render(): TemplateResult {
    const { fields } = this.#design;
    return html`${this.#renderOffers()}
      ${this.#renderFields(fields.filter(({ isAdvanced }) => !isAdvanced))}
      <details>
        <summary>More options</summary>
        ${this.#renderFields(fields.filter(({ isAdvanced }) => isAdvanced))}
      </details>`;
  }

  #renderOffers(): TemplateResult {
    const choose = (chosen: string): void => {
      this.#design.offer = OFFERS.find(({ name }) => name === chosen)!;
      this.#changed();
    };
    return list(
      {
        name: 'offer',
        label: 'What to show',
        help: 'One game, a games page with several daily games, or a leaderboard.',
      },
      OFFERS.map(({ name, title }) => ({ value: name, label: title })),
      this.#design.offer.name,
      choose,
    );
  }

  #renderFields(fields: Field[]): unknown {
    return repeat(
      fields,
      (field) => field,
      (field) => this.#renderField(field),
    );
  }

  #renderField(field: Field): TemplateResult {
    if (field.attribute === 'daily') return this.#renderDaily(field);
    if (field.attribute === 'games') return this.#renderGames(field);
    const caption = { ...field, name: field.attribute };
    const change = (value: string): void => this.#set(field, value);
    return field.choices
      ? list(caption, field.choices, this.#get(field), change)
      : entry(caption, this.#get(field), change, field.input);
  }

  /** A games page and a leaderboard are always daily, so they have only the time zone. */
  #renderDaily(field: Field): TemplateResult {
    const { isAlwaysDaily } = this.#design.offer;
    const value = this.#get(field);
    const daily = tick({ ...field, name: 'daily' }, Boolean(value), (isOn) =>
      this.#set(field, isOn ? 'on' : ''),
    );
    const zone = list(
      { name: 'time-zone', label: 'Time zone', help: 'The new game comes at midnight there.' },
      TIME_ZONES,
      value || 'on',
      (chosen) => this.#set(field, chosen),
    );
    return html`${isAlwaysDaily ? nothing : daily}${isAlwaysDaily || value ? zone : nothing}`;
  }

  #renderGames(field: Field): TemplateResult {
    const chosen = this.#get(field) ? this.#get(field).split(', ') : USUAL_GAMES;
    const box = (name: string, label: string): TemplateResult => {
      const others = chosen.filter((other) => other !== name);
      const change = (isOn: boolean): void =>
        this.#set(field, (isOn ? [...others, name] : others).join(', '));
      return tick({ name: `game-${name}`, label }, chosen.includes(name), change, !others.length);
    };
    return html`<fieldset class="field">
      <legend>${field.label}</legend>
      <div class="games">${DAILY_GAMES.map(({ name, title }) => box(name, title))}</div>
      <p class="help">${field.help}</p>
    </fieldset>`;
  }

  #get(field: Field): string {
    return this.#design.values.get(field) ?? '';
  }

  #set(field: Field, value: string): void {
    this.#design.values.set(field, value);
    this.#changed();
  }
}

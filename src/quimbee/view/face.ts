import { html, type TemplateResult } from 'lit';
import { WILD } from '../rules/dice.js';
import type { QuimbeeView } from './model.js';

const CENTRE = 'M12 12h0';
const TWO = 'M6.5 17.5h0M17.5 6.5h0';
const FOUR = `${TWO}M6.5 6.5h0M17.5 17.5h0`;

/** By face. A pip is a line of no length with round ends. */
const MARKS = [
  '',
  CENTRE,
  TWO,
  TWO + CENTRE,
  FOUR,
  FOUR + CENTRE,
  `${FOUR}M6.5 12h0M17.5 12h0`,
  'M12 5.5a5.5 6 0 100 12 5.5 6 0 000-12M12 14c2 1 3 5 6.5 4.5',
];

/** One side of a die. 0 is a blank one. */
export function renderFace(face = 0): TemplateResult {
  return html`<svg class="face" data-face=${face} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${MARKS[face]} />
  </svg>`;
}

export function faceName(game: QuimbeeView, face: number): string {
  return face === WILD ? game.text('wild') : String(face);
}

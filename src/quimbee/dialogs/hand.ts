import { html, type TemplateResult } from 'lit';
import { faceName, renderFace } from '../view/face.js';
import type { QuimbeeView } from '../view/model.js';

/** A row of small dice within a text. */
export function renderHand(game: QuimbeeView, dice: number[]): TemplateResult {
  const label = dice.map((face) => faceName(game, face)).join(', ');
  return html`<span class="hand" role="img" aria-label=${label}
    >${dice.map((face) => renderFace(face))}</span
  >`;
}

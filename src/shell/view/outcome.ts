import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../../core/rules.js';
import { messageTable } from '../text/translation.js';

export const messages = messageTable('dialogs', {
  won: 'You won!',
  lost: 'Game over',
  finished: 'Game complete',
  playAgain: 'Play again',
});

/** The host's own content for the end of a game. */
export function renderEndSlots(outcome: Outcome): TemplateResult {
  return html`<slot name=${outcome === 'lost' ? 'lost' : 'won'}></slot><slot name="end"></slot>`;
}

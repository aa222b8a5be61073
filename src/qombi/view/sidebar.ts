import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../../shell/clock.js';
import { showCommonDialog } from '../../shell/common-actions.js';
import { renderReadout } from '../../shell/view/readout.js';
import type { QombiGame } from '../game.js';
import { cardName, renderFace } from './card.js';
import { deckOffer } from './deck.js';

function renderDeck(game: QombiGame): TemplateResult {
  const { state, text, shell } = game;
  const { label, cost, run } = deckOffer(game);
  const price = cost === undefined ? nothing : cost ? `−${cost}` : text('free');
  return html`<button
    class="deck ${state.deck.length ? 'back' : ''}"
    part="deck"
    aria-disabled=${!run}
    @click=${() => shell.interactive && run?.()}
  >
    <span><b>${label} ${price}</b> ${text('cardsLeft', { count: state.deck.length })}</span>
  </button>`;
}

function renderPeek(game: QombiGame): TemplateResult {
  const [next] = game.state.deck;
  const label = game.text('nextCard', { card: cardName(game, next) });
  return html`<div class="peek" role="img" aria-label=${label}>${renderFace(game, next)}</div>`;
}

export function renderSidebar(game: QombiGame): TemplateResult {
  const { state, text, shell, controls } = game;
  const button = (id: string, style = ''): TemplateResult => {
    const { label, disabled, run } = shell.actions.find((action) => action.id === id)!;
    return html`<button
      class="button ${style}"
      data-action=${id}
      aria-disabled=${!!disabled}
      @click=${() => disabled || run()}
    >
      ${label}
    </button>`;
  };
  return html`<div class="sidebar" part="sidebar">
    <div class="readouts">
      <button class="score" @click=${() => showCommonDialog(shell, 'statistics')}>
        ${renderReadout(shell.text('score'), shell.number(state.score))}
      </button>
      ${renderReadout(text('trickNumber'), `×${state.trickNumber}`)}
      <button class="timer" @click=${() => controls.pressTimer()}>
        ${renderReadout(text('timer'), state.timed ? formatDuration(state.seconds) : text('off'))}
      </button>
    </div>
    <div class="ledger" aria-hidden="true">
      ${game.ledger.map(([reason, points]) => html`<p>${reason}<b>${points}</b></p>`)}
    </div>
    <div class="hand">
      ${renderDeck(game)}${button('hint')}${button('take', 'primary')}
      ${state.peeked && !shell.paused ? renderPeek(game) : nothing}
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout } from '../../shell/index.js';
import { cardName, renderFace } from './card.js';
import type { Controls } from './controls.js';
import { deckOffer } from './deck.js';
import type { LedgerLine, QombiView } from './model.js';

function renderDeck(game: QombiView, selection: number[]): TemplateResult {
  const { state, text, context } = game;
  const { label, cost, run } = deckOffer(game, selection);
  const price = cost === undefined ? nothing : cost ? `−${cost}` : text('free');
  return html`<button
    class="deck ${state.deck.length ? 'back' : ''}"
    part="deck"
    aria-disabled=${!run}
    @click=${() => context.interactive && run?.()}
  >
    <span><b>${label} ${price}</b> ${text('cardsLeft', { count: state.deck.length })}</span>
  </button>`;
}

function renderPeek(game: QombiView): TemplateResult {
  const [next] = game.state.deck;
  const label = game.text('nextCard', { card: cardName(game, next) });
  return html`<div class="peek" role="img" aria-label=${label}>${renderFace(game, next)}</div>`;
}

export function renderSidebar(
  game: QombiView,
  controls: Controls,
  ledger: LedgerLine[],
): TemplateResult {
  const { state, text, context } = game;
  const button = (id: string, style = ''): TemplateResult => {
    const { label, disabled, run } = context.actions.find((action) => action.id === id)!;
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
      <button class="score" @click=${() => context.showDialog('statistics')}>
        ${renderReadout(context.text('score'), context.number(state.score))}
      </button>
      ${renderReadout(text('trickNumber'), `×${state.trickNumber}`)}
      <button class="timer" @click=${() => controls.pressTimer()}>
        ${renderReadout(text('timer'), state.timed ? formatDuration(state.seconds) : text('off'))}
      </button>
    </div>
    <div class="ledger" aria-hidden="true">
      ${ledger.map(([reason, points]) => html`<p>${reason}<b>${points}</b></p>`)}
    </div>
    <div class="hand">
      ${renderDeck(game, controls.selection)}${button('hint')}${button('take', 'primary')}
      ${state.peeked && !context.match.paused ? renderPeek(game) : nothing}
    </div>
  </div>`;
}

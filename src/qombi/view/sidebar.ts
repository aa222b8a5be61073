import { html, nothing, type TemplateResult } from 'lit';
import {
  focusBoard,
  formatDuration,
  renderReadout,
  runAction,
  type Action,
} from '../../shell/index.js';
import { cardName, renderFace } from './card.js';
import type { Controls } from './controls.js';
import { deckOffer } from './deck.js';
import type { LedgerLine, QombiView } from './model.js';

/** After a click, the keys belong to the cards again. */
function pressing({ context }: QombiView, action: Action): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail) focusBoard(context.root);
    runAction(context, action);
  };
}

function renderDeck(game: QombiView, selection: number[], action: Action): TemplateResult {
  const { state, text } = game;
  const { label, cost } = deckOffer(game, selection);
  const price = cost === undefined ? nothing : cost ? `−${cost}` : text('free');
  return html`<button
    class="deck ${state.deck.length ? 'back' : ''}"
    part="deck"
    data-meaning=${action.meaning!}
    aria-disabled=${!!action.disabled}
    @click=${pressing(game, action)}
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
  const { actions } = context;
  const named = (wanted: string): Action => actions.find(({ id }) => id === wanted)!;
  const button = (action: Action, style = ''): TemplateResult =>
    html`<button
      class="button ${style}"
      data-action=${action.id}
      data-meaning=${context.match.moves.length}
      aria-disabled=${!!action.disabled}
      @click=${pressing(game, action)}
    >
      ${action.label}
    </button>`;
  return html`<div class="sidebar" part="sidebar">
    <div class="hand" role="toolbar" aria-label=${text('deck')}>
      ${button(named('take'), 'primary')}${renderDeck(game, controls.selection, named('deck'))}
      ${button(named('hint'))}${button(named('clue'))}
      ${state.peeked && !context.match.paused ? renderPeek(game) : nothing}
    </div>
    <div class="readouts">
      <button class="score" @click=${() => context.showDialog('statistics')}>
        ${renderReadout(context.text('score'), context.number(state.score))}
      </button>
      ${renderReadout(text('trickNumber'), `×${state.trickNumber}`)}
      <button class="timer" data-meaning=${state.timed} @click=${() => controls.pressTimer()}>
        ${renderReadout(text('timer'), state.timed ? formatDuration(state.seconds) : text('off'))}
      </button>
    </div>
    <div class="ledger" aria-hidden="true">
      ${ledger.map(([reason, points]) => html`<p>${reason}<b>${points}</b></p>`)}
    </div>
  </div>`;
}

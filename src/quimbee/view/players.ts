import { html, nothing, type TemplateResult } from 'lit';
import { NO_SEAT } from '../../core/seating.js';
import { focusBoard } from '../../shell/index.js';
import { placesOf, totalOf } from '../rules/sheet.js';
import type { QuimbeeView } from './model.js';

/** Who is to play, at a table of several. */
export function whoseTurn(game: QuimbeeView): string {
  const { players, current, outcome } = game.state;
  if (!players[1] || outcome !== 'playing') return '';
  const name = game.nameOf(current);
  return name === game.text('you') ? game.text('yourTurn') : game.text('turnOf', { name });
}

export function renderPlayers(game: QuimbeeView): TemplateResult {
  const { players, current, outcome } = game.state;
  const totals = players.map(totalOf);
  const places = players[1] && totals.some(Boolean) ? placesOf(totals) : [];
  const view = (event: MouseEvent, seat: number): void => {
    if (event.detail) focusBoard(game.context.root);
    game.view(seat);
  };
  const renderPlace = (place: number): TemplateResult =>
    html`<i class="rank" role="img" data-rank=${place} aria-label=${game.text('place', { place })}
      >${place}</i
    >`;
  const renderPlayer = (total: number, seat: number): TemplateResult =>
    html`<button
      class="player"
      data-seat=${players[1] ? seat : nothing}
      tabindex=${players[1] ? 0 : -1}
      aria-current=${seat === current && outcome === 'playing'}
      aria-pressed=${seat === game.shownPlayer}
      @click=${(event: MouseEvent) => view(event, seat)}
    >
      <bdi>${game.nameOf(seat)}</bdi> <b>${game.context.number(total)}</b>
      ${places[seat] ? renderPlace(places[seat]) : nothing}
    </button>`;
  const tabs = totals.map(renderPlayer);
  const own = game.context.room?.seat ?? NO_SEAT;
  const others = own === NO_SEAT ? tabs : [...tabs.slice(own + 1), ...tabs.slice(0, own)];
  return html`<div class="players" part="players" role="group" aria-label=${game.text('players')}>
      ${others}
    </div>
    ${own === NO_SEAT ? nothing : html`<div class="players own" part="players">${tabs[own]}</div>`}`;
}

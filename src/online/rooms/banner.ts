import { html, nothing, type TemplateResult } from 'lit';
import { NO_SEAT } from '../../core/seating.js';
import { namesAt, type RoomModel } from './model.js';
import { renderHandover, renderPresence } from './seats.js';

/** The seat that the game waits for in vain. */
function missedSeat({ visit }: RoomModel): number | undefined {
  const { seats } = visit.outline!;
  return visit.match.toMove.find((seat) => !seats[seat].isPresent && !seats[seat].isHandedOver);
}

function lineOf(room: RoomModel): [line: string, seatToHandle?: number] {
  const { visit, text } = room;
  const { client, match, seat } = visit;
  if (client.failure) return [text('playing')];
  if (!client.isConnected) return [text(client.isConnected === false ? 'offline' : 'connecting')];
  if (!visit.hasGame) return [text('lobby')];
  if (match.isOver) return [text('over')];
  if (visit.isHandedOver) return [text('playsForYou'), seat];
  if (match.toMove.includes(seat)) return [text('yourTurn')];
  const missed = missedSeat(room);
  if (missed !== undefined) return [text('isAway', { name: namesAt(room, [missed]) }), missed];
  const waiting = match.toMove.length
    ? text('waitingFor', { names: namesAt(room, match.toMove) })
    : '';
  return [
    seat === NO_SEAT
      ? [text('watching'), waiting].filter(Boolean).join(' · ')
      : waiting || text('playing'),
  ];
}

/** Whose turn it is, and who is there. */
export function renderBanner(room: RoomModel, showPlayers: () => void): TemplateResult {
  const { visit, text } = room;
  const [line, seat] = lineOf(room);
  const players = html`<button
    class="company"
    data-action="company"
    aria-label=${text('players')}
    title=${text('players')}
    @click=${showPlayers}
  >
    ${visit.outline?.seats.map(renderPresence)}
  </button>`;
  return html`<div class="banner room-banner" part="banner" ?data-due=${line === text('yourTurn')}>
    <b title=${line}>${line}</b>
    ${seat === undefined ? nothing : renderHandover(room, seat, '')}
    ${visit.hasGame ? players : html`<button data-action="leave" @click=${room.leave}>${text('leave')}</button>`}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { RoomSeat } from '../../core/protocol/rooms.js';
import { NO_SEAT } from '../../core/seating.js';
import type { Dialog } from '../../shell/contract/dialog.js';
import { icons, renderIcon } from '../../shell/view/icons.js';
import { nameIn, type RoomModel } from './model.js';

export function renderPresence({ name, isPresent }: RoomSeat): TemplateResult {
  return html`<i
    class="presence"
    data-presence=${!name ? 'computer' : isPresent ? 'here' : 'away'}
  ></i>`;
}

function renderRemoval(room: RoomModel, seat: number): unknown {
  const outline = room.visit.outline!;
  const { name, isPresent } = outline.seats[seat];
  if (outline.seat !== outline.host || (name && isPresent)) return nothing;
  const label = room.text('remove', { name: nameIn(outline, seat, room.text) });
  return html`<button
    class="tool"
    data-action="remove"
    aria-label=${label}
    title=${label}
    @click=${() => room.wish({ type: 'remove', seat })}
  >
    ${renderIcon(icons.close)}
  </button>`;
}

/** The server knows whether someone who is there has kept the others waiting for too long. */
export function renderHandover(
  { visit, text, wish }: RoomModel,
  seat: number,
  style = 'link',
): unknown {
  const { name, isPresent, isHandedOver } = visit.outline!.seats[seat];
  const isOwn = seat === visit.seat;
  if (!name || visit.seat === NO_SEAT || visit.match.isOver) return nothing;
  if (isHandedOver && isOwn) {
    return html`<button
      class=${style}
      data-action="take-back"
      @click=${() => wish({ type: 'take-back' })}
    >
      ${text('takeBack')}
    </button>`;
  }
  if (isHandedOver || (isPresent && !isOwn && !visit.match.toMove.includes(seat))) return nothing;
  return html`<button
    class=${style}
    data-action="hand-over"
    @click=${() => wish({ type: 'hand-over', seat })}
  >
    ${text('handOver')}
  </button>`;
}

export function renderSeats(room: RoomModel): TemplateResult[] {
  const { visit, text, base } = room;
  const outline = visit.outline!;
  return outline.seats.map((taken, seat) => {
    const notes = [
      seat === outline.seat && base.text('you'),
      seat === outline.host && !visit.hasGame && text('host'),
      !taken.isPresent && text('away'),
      taken.isHandedOver && text('handedOver'),
    ];
    return html`<li>
      ${renderPresence(taken)}
      <span
        ><bdi>${nameIn(outline, seat, text)}</bdi>
        <small>${notes.filter(Boolean).join(' · ')}</small></span
      >
      ${visit.hasGame ? renderHandover(room, seat) : renderRemoval(room, seat)}
    </li>`;
  });
}

export function playersDialog(room: RoomModel): Dialog {
  const { text, visit, context } = room;
  return {
    title: text('players'),
    size: 'small',
    render: () =>
      html`<ul class="seats">
          ${renderSeats(room)}
        </ul>
        <p class="problem">${context.voice.notice}</p>
        <button class="button" data-action="leave" @click=${room.leave}>${text('leave')}</button>
        <p class="hint kept">${visit.seat === NO_SEAT ? '' : text('keepsSeat')}</p>`,
  };
}

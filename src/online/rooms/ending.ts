import { html, nothing, type TemplateResult } from 'lit';
import { NO_SEAT } from '../../core/seating.js';
import { throwConfetti } from '../../shell/dialogs/confetti.js';
import { renderEndingPanel } from '../../shell/dialogs/ending-panel.js';
import { messages as dialogMessages } from '../../shell/dialogs/messages.js';
import { startReplay } from '../../shell/dialogs/replay.js';
import type { PanelMaker } from '../../shell/play/ending.js';
import { renderEndSlots } from '../../shell/view/outcome.js';
import type { PlayHost } from '../../shell/dialogs/play-host.js';
import { boardAtRest } from '../../shell/view/motion.js';
import { namesAt, type RoomModel } from './model.js';

function titleOf(room: RoomModel): string {
  const { visit, text } = room;
  const first = visit.match.placings!.flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
  if (first.length > 1) return text('tie', { names: namesAt(room, first) });
  return first[0] === visit.seat ? text('youWin') : text('wins', { name: namesAt(room, first) });
}

function renderStandings(room: RoomModel): TemplateResult {
  const { visit, context, base } = room;
  const rows = visit.match
    .placings!.toSorted((one, other) => one.place - other.place)
    .map(
      ({ seat, place, score }) =>
        html`<tr aria-current=${seat === visit.seat || nothing}>
          <td><b class="medal" data-place=${place}>${place}</b></td>
          <th scope="row">
            <bdi>${namesAt(room, [seat])}</bdi>
            <small>${seat === visit.seat ? base.text('you') : ''}</small>
          </th>
          <td>${context.number(score)}</td>
        </tr>`,
    );
  return html`<table class="ranking" aria-label=${base.text('result')}>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function renderRematch({ visit, text, wish }: RoomModel): unknown {
  if (visit.seat === NO_SEAT) return nothing;
  return html`<button
    class="button primary"
    data-action="rematch"
    @click=${() => wish({ type: 'rematch' })}
  >
    ${text('rematch')}
  </button>`;
}

function renderPanel(room: RoomModel, host: PlayHost): TemplateResult {
  const { visit, text, context } = room;
  const words = context.translator(dialogMessages);
  const willing = visit.outline!.seats.flatMap(({ wantsRematch }, seat) =>
    wantsRematch ? [seat] : [],
  );
  const content = html`<h2 id="ending-title">${titleOf(room)}</h2>
    ${renderStandings(room)} ${renderEndSlots(visit.match.outcome)}
    <p class="hint" role="status">
      ${willing.length ? text('wantRematch', { names: namesAt(room, willing) }) : ''}
    </p>
    <div class="button-row">
      ${renderRematch(room)}
      <button class="button" data-action="replay" @click=${() => startReplay(host)}>
        ${words('replay')}
      </button>
    </div>`;
  return renderEndingPanel(host, content);
}

/** The standings at the end of a room's game. */
export function roomEnding(room: RoomModel, host: PlayHost): PanelMaker {
  const { context, visit } = room;
  return async (justEnded) => {
    if (justEnded) await boardAtRest(context);
    return {
      render: () => renderPanel(room, host),
      shown() {
        if (justEnded) context.voice.announce(titleOf(room));
        if (justEnded && visit.match.outcome === 'won') throwConfetti(context);
        if (context.root.activeElement && !context.hasDialog) {
          context.root.querySelector<HTMLElement>('.ending')?.focus({ preventScroll: true });
        }
      },
    };
  };
}

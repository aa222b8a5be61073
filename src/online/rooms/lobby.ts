import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/lists.js';
import type { RoomOutline } from '../../core/protocol/rooms.js';
import { NO_SEAT, type OptionValue } from '../../core/seating.js';
import { choiceField, switchField } from '../../shell/dialogs/fields.js';
import { NameForm } from '../name-form.js';
import type { RoomInvitation } from './invitation.js';
import { nameIn, type RoomModel } from './model.js';
import { renderSeats } from './seats.js';

/** What a room shows before its game: who is there, the way in for others, and the host's choices. */
export class Lobby {
  readonly #room: RoomModel;
  readonly #invitation: RoomInvitation;
  readonly #form: NameForm;

  constructor(room: RoomModel, invitation: RoomInvitation) {
    this.#room = room;
    this.#invitation = invitation;
    this.#form = new NameForm(room.base.text, room.context.requestUpdate, (name) =>
      room.join(name),
    );
  }

  get #outline(): RoomOutline {
    return this.#room.visit.outline!;
  }

  get #isHost(): boolean {
    return this.#outline.seat !== NO_SEAT && this.#outline.seat === this.#outline.host;
  }

  render(): TemplateResult {
    const { text } = this.#room;
    const isSeated = this.#outline.seat !== NO_SEAT;
    return html`<div
      class="lobby"
      part="lobby"
      role="group"
      aria-label=${text('lobby')}
      tabindex="-1"
    >
      <div class="lobby-parts">
        ${isSeated ? this.#invitation.render() : this.#renderJoining()}
        <div>
          <ul class="seats" aria-label=${text('players')}>
            ${renderSeats(this.#room)}${this.#renderFreeSeats()}
          </ul>
          ${this.#renderOptions()}
        </div>
      </div>
      ${this.#renderStart()}
    </div>`;
  }

  #renderJoining(): TemplateResult {
    const { base, text, wish } = this.#room;
    const { seats, range } = this.#outline;
    const { roomName: name, mayChooseName } = base.account.identity;
    if (seats.filter((seat) => seat.name).length >= range[1])
      return html`<p>${base.text('full')}</p>`;
    if (mayChooseName) {
      return html`<div class="arrival">
        <p>${text('giveName')}</p>
        ${this.#form.render(text('takeSeat'), name)}
      </div>`;
    }
    return html`<button
      class="button primary"
      data-action="join"
      @click=${() => wish({ type: 'join', name: name! })}
    >
      ${text('takeSeat')}
    </button>`;
  }

  /** Those that must be filled, or else one of those that may be. */
  #renderFreeSeats(): TemplateResult[] {
    const { text, wish } = this.#room;
    const {
      seats,
      range: [least, most],
    } = this.#outline;
    const count = Math.max(least - seats.length, Number(seats.length < most));
    const adding = html`<button
      class="link"
      data-action="add-computer"
      data-meaning=${seats.length}
      @click=${() => wish({ type: 'add-computer' })}
    >
      ${text('addComputer')}
    </button>`;
    return range(count).map(
      (index) =>
        html`<li class="free">
          <i class="presence"></i
          ><span>${text('freeSeat')}</span>${this.#isHost && !index ? adding : nothing}
        </li>`,
    );
  }

  #renderOptions(): TemplateResult {
    const { seated, wish } = this.#room;
    const { choices, options } = this.#outline;
    const fields = Object.entries(choices).map(([name, values]) => {
      const choose = (value: OptionValue): void =>
        wish({ type: 'set-options', options: { [name]: value } });
      const chosen = options[name];
      if (typeof chosen === 'boolean') return switchField(seated.label(name), chosen, choose);
      const labels = values.map((value, index) => [index, seated.label(name, value)] as const);
      return choiceField(seated.label(name), values.indexOf(chosen), labels, (index) =>
        choose(values[index]),
      );
    });
    return html`<fieldset ?disabled=${!this.#isHost}>${fields}</fieldset>`;
  }

  #renderStart(): TemplateResult {
    const { text, start } = this.#room;
    const outline = this.#outline;
    const {
      seats,
      range: [least, most],
    } = outline;
    if (!this.#isHost) {
      const name = outline.host === NO_SEAT ? undefined : nameIn(outline, outline.host, text);
      return html`<div class="lobby-foot"><p>${name && text('hostStarts', { name })}</p></div>`;
    }
    const isCrowded = seats.length > most;
    const hint = seats.length < least ? text('computersFill') : text('allHere');
    return html`<div class="lobby-foot">
      <p>${isCrowded ? text('tooMany', { count: most }) : hint}</p>
      <button class="button primary" data-action="start" ?disabled=${isCrowded} @click=${start}>
        ${text('start')}
      </button>
    </div>`;
  }
}

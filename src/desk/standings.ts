import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import {
  ROWS_ON_PAGE,
  type Deed,
  type DeskRow,
  type Listing,
  type Standings,
} from '../core/protocol/desk.js';
import { button, field, LOADING, valueOf } from './controls.js';
import { withQuery, type Desk } from './desk.js';
import { counted, NONE, number, resultOf, sentenceOf } from './wording.js';

const TYPING_PAUSE_MS = 300;

function notesOf({ isGuest, siteId, site, removal }: DeskRow): string {
  const who = isGuest ? 'guest' : `id ${siteId ?? 'unknown'}${site ? ` at ${site}` : ''}`;
  return [removal && (removal.bannedName ? 'Banned' : 'Removed'), who].filter(Boolean).join(' · ');
}

/** One board, page by page, with Remove, Ban and Undo on each row. */
export class StandingsList {
  readonly #desk: Desk;
  #listed = '';
  #page = { search: '', offset: 0 };
  #shown: Standings | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** `replay` is for a contest that has closed. */
  render(listing: Listing, replay?: (row: DeskRow) => void): TemplateResult {
    const [desk, listed] = [this.#desk, withQuery('', listing)];
    if (listed !== this.#listed)
      [this.#listed, this.#page, this.#shown] = [listed, { search: '', offset: 0 }, undefined];
    this.#shown =
      desk.read<Standings>(withQuery('desk/standings', { ...listing, ...this.#page })) ??
      this.#shown;
    const name = `parlour-${'contest' in listing ? listing.contest : `${listing.game}-${listing.period}-${listing.day}`}.csv`;
    return html`<div class="bar">
        ${field('Find a name', html`<input type="search" name="search" maxlength="100" .value=${this.#page.search} @input=${this.#type} />`)}
        ${button('Download CSV', 'csv', () => desk.download(`desk/standings.csv${listed}`, name))}
      </div>
      ${this.#shown ? this.#renderRows(this.#shown, listing, replay) : LOADING}`;
  }

  readonly #type = (event: Event): void => {
    const search = valueOf(event);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#turnTo({ search, offset: 0 }), TYPING_PAUSE_MS);
  };

  #turnTo(page: object): void {
    Object.assign(this.#page, page);
    this.#desk.refresh();
  }

  #renderRows(
    { rows, total }: Standings,
    listing: Listing,
    replay?: (row: DeskRow) => void,
  ): TemplateResult {
    const { offset, search } = this.#page;
    if (!rows.length && !offset)
      return html`<p class="empty">
        ${search ? 'Nobody here has that name.' : 'Nobody is on this board yet.'}
      </p>`;
    const turner = (label: string, step: number): TemplateResult =>
      button(label, label.toLowerCase(), () =>
        this.#turnTo({ offset: offset + step * ROWS_ON_PAGE }),
      );
    return html`<ol class="rows" aria-label="Standings">
        ${repeat(
          rows,
          ({ player }) => player,
          (row) => this.#renderRow(row, listing, replay),
        )}
      </ol>
      <div class="bar pages">
        <span class="hint">${counted(total, 'player')}</span>
        ${offset ? turner('Previous', -1) : nothing}${offset + rows.length < total ? turner('Next', 1) : nothing}
      </div>`;
  }

  #renderRow(row: DeskRow, of: Listing, replay?: (row: DeskRow) => void): TemplateResult {
    const { player, name, place, removal } = row;
    const shownName = name || 'Player';
    const doing = (label: string, deed: Deed): TemplateResult => {
      const sentence = sentenceOf({ deed, name }, (game) => this.#desk.titleOf(game));
      return button(
        label,
        label.toLowerCase(),
        () => this.#desk.carryOut(deed, sentence),
        'small',
        `${label}: ${shownName}`,
      );
    };
    const undoing: Deed = removal?.bannedName
      ? { type: 'unban', text: removal.bannedName }
      : { type: 'restore', player, of };
    return html`<li ?data-removed=${!!removal}>
      <b class="medal" data-place=${row.isLost ? nothing : (place ?? nothing)}
        >${place ? number(place) : NONE}</b
      >
      <span class="who"><bdi>${shownName}</bdi> <small>${notesOf(row)}</small></span>
      <span class="result">${resultOf(row, this.#desk.games)}</span>
      <span class="deeds">
        ${replay ? button('Replay', 'replay', () => replay(row), 'small', `Replay: ${shownName}`) : nothing}
        ${removal ? doing('Undo', undoing) : doing('Remove', { type: 'remove', player, of })}
        ${name && !removal?.bannedName ? doing('Ban', { type: 'ban', text: name }) : nothing}
      </span>
    </li>`;
  }
}

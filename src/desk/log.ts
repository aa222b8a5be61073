import { html, nothing, type TemplateResult } from 'lit';
import { ROWS_ON_PAGE, type LogLine } from '../core/protocol/desk.js';
import { button, LOADING } from './controls.js';
import { withQuery, type Desk } from './desk.js';
import { sentenceOf, timeOf } from './wording.js';

/** What was done, here and on the command line. */
export class LogTab {
  /** Where each page that has been turned to begins. */
  readonly #starts: number[] = [];

  constructor(private readonly desk: Desk) {}

  render(): TemplateResult {
    const [{ desk }, starts] = [this, this.#starts];
    const lines = desk.read<{ lines: LogLine[] }>(
      withQuery('desk/log', { before: starts.at(-1) ?? 0 }),
    )?.lines;
    if (!lines) return LOADING;
    if (!lines.length && !starts.length)
      return html`<p class="empty">Nothing has been done yet.</p>`;
    const renderLine = (line: LogLine): TemplateResult =>
      html`<li>
        <span>${sentenceOf(line, (game) => desk.titleOf(game))}</span>
        <small>${timeOf(line.at)} · <bdi>${line.by}</bdi></small>
      </li>`;
    return html`<ol class="log" aria-label="Log">
        ${lines.map(renderLine)}
      </ol>
      <div class="bar pages">
        ${starts.length ? button('Newer', 'newer', () => (starts.pop(), desk.refresh())) : nothing}
        ${lines.length === ROWS_ON_PAGE ? button('Older', 'older', () => (starts.push(lines.at(-1)!.id), desk.refresh())) : nothing}
      </div>`;
  }
}

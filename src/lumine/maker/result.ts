import { html, nothing, type TemplateResult } from 'lit';
import { loaderHint, snippetWith } from '../../shell/late.js';
import type { MakerView, Spot } from './model.js';

export function renderError(spot: string, reason: string | undefined): TemplateResult {
  return html`<p class=${reason ? 'error' : ''} id="${spot}-error" role="status">
    ${reason ?? ''}
  </p>`;
}

export function failureAt({ failure }: MakerView, spot: Spot): string | undefined {
  return failure?.spot === spot ? failure.reason : undefined;
}

function snippetOf({ draft }: MakerView): string {
  const sound = draft.files.Music ? ' sound="rich"' : '';
  return snippetWith(
    `<lumine-sweeper mode="left" skin="${encodeURIComponent(draft.fileName)}.lskin"${sound}></lumine-sweeper>`,
  );
}

function renderWarnings({ text, review }: MakerView): TemplateResult | typeof nothing {
  if (!review?.warnings.length) return nothing;
  return html`<details>
    <summary>${text('hardware', { count: review.warnings.length })}</summary>
    <p>${text('hardwareMeans')}</p>
    <ul>
      ${review.warnings.map(({ part, count, limit }) => html`<li>${text('tooMany', { part: text(part), count, limit })}</li>`)}
    </ul>
  </details>`;
}

/** The game in the new skin, and the ways to take that along. */
export function renderResult(maker: MakerView, language: string): TemplateResult {
  const { text, review, preview } = maker;
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="result">
    ${preview ? html`<lumine-sweeper mode="left" persist="off" sound="rich" skin=${preview.url} bpm=${preview.bpm} @game-move=${() => maker.hush()} @game-resume=${() => maker.hush()}></lumine-sweeper>` : nothing}
    <div class="buttons">
      <button class="button primary" data-action="download" @click=${() => maker.download()}>
        ${text('download')}
      </button>
      <button class="button" data-action="template" @click=${() => maker.downloadTemplate()}>
        ${text('template')}
      </button>
    </div>
    ${renderError('result', failureAt(maker, 'result') ?? (review && !review.parts ? text('unfinished') : ''))}
    <label>
      ${text('snippet')}
      <textarea
        readonly
        rows="4"
        translate="no"
        .value=${snippetOf(maker)}
        @focus=${selectAll}
      ></textarea>
    </label>
    <p>${loaderHint(language)}</p>
    ${renderWarnings(maker)}
  </div>`;
}

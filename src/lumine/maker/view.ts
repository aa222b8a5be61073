import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fileButton } from '../../shell/late.js';
import { FILE_KEYS, NUMBER_RANGES, type FileKey, type NumberKey } from '../formats/skin/lspec.js';
import { NUMBER_KEYS } from './draft.js';
import type { MakerView } from './model.js';
import { renderPictureField } from './picture-field.js';
import { failureAt, renderError, renderResult } from './result.js';

const OPTIONAL: FileKey[] = ['InnerBG', 'Music'];

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

function renderFile(maker: MakerView, key: FileKey): TemplateResult {
  const { text, draft, review } = maker;
  const file = draft.files[key];
  const remove = (): Promise<void> => {
    maker.hush();
    return maker.change(() => delete draft.files[key]);
  };
  return html`<div class="file" role="group" aria-label=${text(key)} data-file=${key}>
    <div class="field">
      <span>${text(key)}<small>${file?.name ?? text('none')}</small></span>
      ${OPTIONAL.includes(key) ? html`<button class="button" aria-disabled=${!file} @click=${remove}>${text('remove')}</button>` : nothing}
      ${fileButton(text('choose'), (files) => maker.take(files, key))}
    </div>
    ${renderError(key, failureAt(maker, key) ?? review?.errors[key])}
    ${key === 'Music' ? nothing : renderPictureField(maker, key)}
  </div>`;
}

function renderNumber(maker: MakerView, key: NumberKey): TemplateResult {
  const { text, draft, review } = maker;
  const { least, most, isWhole } = NUMBER_RANGES[key];
  const isFaulty = !!review?.errors[key];
  const enter = (event: Event): void => {
    draft.numbers[key] = valueOf(event).trim();
    maker.changeSoon();
  };
  return html`<label class="field">
      <span>${text(key)}</span>
      <input
        type="text"
        name=${key}
        inputmode="decimal"
        autocomplete="off"
        aria-invalid=${isFaulty}
        aria-describedby="${key}-error"
        .value=${live(draft.numbers[key] ?? '')}
        @input=${enter}
      />
    </label>
    ${renderError(key, isFaulty ? text(isWhole ? 'badWhole' : 'badNumber', { least, most }) : '')}`;
}

function renderSound(maker: MakerView): TemplateResult {
  const { text, review, audition } = maker;
  return html`<fieldset>
    <legend>${text('sound')}</legend>
    <div class="buttons">
      <button
        class="button"
        data-action="listen"
        ?disabled=${!audition.playing && !review?.parts?.files.Music}
        @click=${() => maker.listen()}
      >
        ${text(audition.playing ? 'stop' : 'listen')}
      </button>
      <button
        class="button"
        data-action="tap"
        @click=${(event: Event) => maker.tap(event.timeStamp)}
      >
        ${text('tap')}
      </button>
    </div>
    ${NUMBER_KEYS.map((key) => renderNumber(maker, key))}
  </fieldset>`;
}

function renderDraftState(maker: MakerView): TemplateResult {
  const { text, isKept, isAsking } = maker;
  return html`<p class=${isKept ? '' : 'error'} role="status">
      ${text(isAsking ? 'confirmAgain' : isKept ? 'kept' : 'notKept')}
    </p>
    <div class="buttons">
      <button class="button" data-action="again" @click=${() => maker.ask(!isAsking)}>
        ${text(isAsking ? 'keep' : 'again')}
      </button>
      ${isAsking ? html`<button class="button" data-action="discard" @click=${() => maker.startAgain()}>${text('discard')}</button>` : nothing}
    </div>`;
}

export function renderMaker(maker: MakerView, language: string): TemplateResult {
  const { text, draft } = maker;
  const rename = (event: Event): void => {
    draft.name = valueOf(event);
    maker.changeSoon();
  };
  return html`<div class="frame" lang=${language}>
    <div>
      <div class="drop">
        <p>${text('drop')}</p>
        ${fileButton(text('open'), (files) => maker.take(files), { multiple: true })}
        ${maker.former ? html`<button class="button" data-action="undo" @click=${() => maker.undo()}>${text('undo')}</button>` : nothing}
        ${renderError('files', failureAt(maker, 'files'))}
      </div>
      <label class="field">
        <span>${text('name')}</span>
        <input
          type="text"
          name="name"
          autocomplete="off"
          .value=${live(draft.name)}
          @input=${rename}
        />
      </label>
      <fieldset>
        <legend>${text('files')}</legend>
        ${FILE_KEYS.map((key) => renderFile(maker, key))}
      </fieldset>
      ${renderSound(maker)} ${renderDraftState(maker)}
    </div>
    ${renderResult(maker, language)}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fileButton } from '../../shell/dialogs/fields.js';
import { FILE_KEYS, type FileKey, type NumberKey } from '../formats/skin/lspec.js';
import { NUMBER_KEYS } from './draft.js';
import type { SkinMaker } from './element.js';

const OPTIONAL: FileKey[] = ['InnerBG', 'Music'];

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

function renderFile(maker: SkinMaker, key: FileKey): TemplateResult {
  const { text, draft } = maker;
  const file = draft.files[key];
  const remove = (): Promise<void> => maker.change(() => delete draft.files[key]);
  return html`<div class="row" role="group" aria-label=${text(key)} data-file=${key}>
    <span>${text(key)}<small>${file?.name ?? text('none')}</small></span>
    ${OPTIONAL.includes(key) ? html`<button class="button" ?disabled=${!file} @click=${remove}>${text('remove')}</button>` : nothing}
    ${fileButton(text('choose'), (files) => maker.take(files, key))}
  </div>`;
}

function renderNumber(maker: SkinMaker, key: NumberKey): TemplateResult {
  const { numbers } = maker.draft;
  const enter = (event: Event): void => {
    numbers[key] = valueOf(event).trim();
    maker.changeSoon();
  };
  return html`<label class="row">
    <span>${maker.text(key)}</span>
    <input
      name=${key}
      inputmode="decimal"
      autocomplete="off"
      .value=${live(numbers[key] ?? '')}
      @input=${enter}
    />
  </label>`;
}

function renderProblems({ text, failure, inspection }: SkinMaker): TemplateResult {
  const errors = [...(failure ? [{ reason: failure }] : []), ...(inspection?.errors ?? [])];
  return html`<div role="status">
    ${errors.map(({ reason }) => html`<p class="error">${text('error', { reason })}</p>`)}
    ${inspection?.warnings.map(({ reason }) => html`<p>${text('warning', { reason })}</p>`)}
    ${inspection && !errors.length ? html`<p>${text('ready')}</p>` : nothing}
  </div>`;
}

export function renderMaker(maker: SkinMaker): TemplateResult {
  const { text, draft, inspection, preview, audition } = maker;
  const rename = (event: Event): void => {
    draft.name = valueOf(event);
    maker.changeSoon();
  };
  return html`<div class="maker">
    <div>
      <div class="drop">
        <p>${text('drop')}</p>
        ${fileButton(text('open'), (files) => maker.take(files), { multiple: true })}
      </div>
      <label class="row"
        ><span>${text('name')}</span
        ><input name="name" autocomplete="off" .value=${live(draft.name)} @input=${rename}
      /></label>
      <fieldset>
        <legend>${text('files')}</legend>
        ${FILE_KEYS.map((key) => renderFile(maker, key))}
      </fieldset>
      <fieldset>
        <legend>${text('sound')}</legend>
        <div class="buttons">
          <button
            class="button"
            data-action="listen"
            ?disabled=${!audition.playing && !inspection?.parts?.files.Music}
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
      </fieldset>
    </div>
    <div class="result">
      ${preview ? html`<lumine-sweeper mode="left" persist="off" sound="rich" skin=${preview.url} bpm=${preview.bpm} @game-move=${() => maker.hush()} @game-resume=${() => maker.hush()}></lumine-sweeper>` : nothing}
      ${renderProblems(maker)}
      <div class="buttons">
        <button
          class="button primary"
          data-action="download"
          ?disabled=${!inspection?.parts}
          @click=${() => maker.download()}
        >
          ${text('download')}
        </button>
        <button class="button" data-action="template" @click=${() => maker.downloadTemplate()}>
          ${text('template')}
        </button>
      </div>
    </div>
  </div>`;
}

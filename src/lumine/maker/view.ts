import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { KeyOf, Translate } from '../../shell/index.js';
import { fileButton } from '../../shell/late.js';
import type { Inspection } from '../formats/skin/inspect.js';
import { FILE_KEYS, type FileKey, type NumberKey } from '../formats/skin/lspec.js';
import type { Audition } from './audition.js';
import { NUMBER_KEYS, type Draft } from './draft.js';
import type { messages } from './messages.js';

/** What the maker's page shows, and what its controls do. */
export interface MakerView {
  readonly draft: Draft;
  readonly audition: Pick<Audition, 'playing'>;
  readonly text: Translate<KeyOf<typeof messages>>;
  readonly inspection: Inspection | undefined;
  readonly preview: { url: string; bpm: number } | undefined;
  readonly failure: string;
  change(edit: () => unknown): Promise<void>;
  changeSoon(): void;
  take(files: File[], place?: FileKey): Promise<void>;
  tap(time: number): void;
  listen(): Promise<void>;
  hush(): void;
  download(): Promise<void>;
  downloadTemplate(): void;
}

const OPTIONAL: FileKey[] = ['InnerBG', 'Music'];

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

function renderFile(maker: MakerView, key: FileKey): TemplateResult {
  const { text, draft } = maker;
  const file = draft.files[key];
  const remove = (): Promise<void> => maker.change(() => delete draft.files[key]);
  return html`<div class="row" role="group" aria-label=${text(key)} data-file=${key}>
    <span>${text(key)}<small>${file?.name ?? text('none')}</small></span>
    ${OPTIONAL.includes(key) ? html`<button class="button" ?disabled=${!file} @click=${remove}>${text('remove')}</button>` : nothing}
    ${fileButton(text('choose'), (files) => maker.take(files, key))}
  </div>`;
}

function renderNumber(maker: MakerView, key: NumberKey): TemplateResult {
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

function renderProblems({ text, failure, inspection }: MakerView): TemplateResult {
  const errors = [...(failure ? [{ reason: failure }] : []), ...(inspection?.errors ?? [])];
  return html`<div role="status">
    ${errors.map(({ reason }) => html`<p class="error">${text('error', { reason })}</p>`)}
    ${inspection?.warnings.map(({ reason }) => html`<p>${text('warning', { reason })}</p>`)}
    ${inspection && !errors.length ? html`<p>${text('ready')}</p>` : nothing}
  </div>`;
}

export function renderMaker(maker: MakerView): TemplateResult {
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

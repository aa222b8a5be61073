import type { TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import {
  FramedElement,
  frameStyles,
  languageFor,
  languageOf,
  loadLanguage,
  translate,
  type KeyOf,
  type Translate,
} from '../../shell/index.js';
import { saveFile } from '../../shell/late.js';
import { packFiles, packSkins } from '../formats/skin/lskin.js';
import { FILE_KEYS, type FileKey } from '../formats/skin/lspec.js';
import { templateFiles } from '../formats/skin/template.js';
import { translations } from '../translations.js';
import { readFiles } from '../left/skins/open-skins.js';
import { Audition } from './audition.js';
import { Draft, type DraftContent, type Review } from './draft.js';
import { keepChanges, readDraft } from './kept-draft.js';
import { messages } from './messages.js';
import type { MakerView, Spot } from './model.js';
import { makerStyles } from './styles.js';
import { TapTempo } from './tap-tempo.js';
import { renderMaker } from './view.js';

/** Typing and tapping must come to rest before the skin is packed anew. */
const REST_MS = 500;

const FILE_TYPE = 'application/octet-stream';

function zipBlob(bytes: Uint8Array): Blob {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}

/**
 * Makes a `.lskin` from pictures and music, with a game to try it in.
 * @internal
 */
export class SkinMaker extends FramedElement implements MakerView {
  protected readonly frameStyles = [frameStyles, makerStyles];
  readonly draft = new Draft();
  readonly audition = new Audition();
  readonly text: Translate<KeyOf<typeof messages>> = (key, values) =>
    translate(languageOf(this), messages, key, values);
  review: Review | undefined;
  /** The latest skin without errors. */
  preview: { url: string; bpm: number; file: Blob } | undefined;
  failure: MakerView['failure'];
  isKept = true;
  isAsking = false;
  /** The draft as it was before a file of it was replaced or removed. */
  former: DraftContent | undefined;
  /** What this tab last read or stored. */
  #kept: DraftContent | undefined;
  readonly #taps = new TapTempo();
  #rest: ReturnType<typeof setTimeout> | undefined;
  #work = Promise.resolve();
  #language: string | undefined;

  constructor() {
    super();
    // In the capturing phase, so that the game inside does not take the files for itself.
    for (const type of ['dragover', 'drop'] as const)
      this.addEventListener(type, (event) => this.#onDrag(event), true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#enqueue('files', async () => {
      if (!this.review) await this.#restore();
      await this.#rebuild();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#rest) void this.change();
    this.audition.stop();
    URL.revokeObjectURL(this.preview?.url ?? '');
    this.preview = undefined;
  }

  /** Edits the draft, after the edits before it, and shows and keeps the result. */
  change(edit?: () => unknown, spot: Spot = 'result'): Promise<void> {
    clearTimeout(this.#rest);
    this.#rest = undefined;
    return this.#enqueue(spot, async () => {
      const before = this.draft.content;
      await edit?.();
      const isGone = (key: FileKey): boolean =>
        !!before.files[key] && before.files[key].bytes !== this.draft.files[key]?.bytes;
      if (FILE_KEYS.some(isGone)) this.former = before;
      await this.#keep();
      await this.#rebuild();
    });
  }

  changeSoon(): void {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.change(), REST_MS);
    void this.#keep();
    this.requestUpdate();
  }

  /** A second undo takes the first back. */
  undo(): Promise<void> {
    this.hush();
    return this.change(() => this.draft.restore(this.former!));
  }

  async take(files: File[], place?: FileKey): Promise<void> {
    const spot = place ?? 'files';
    this.hush();
    await this.change(async () => {
      const refused = await this.draft.add(await readFiles(files), place);
      const why = !place ? 'unusable' : place === 'Music' ? 'noSound' : 'noPicture';
      if (refused.length)
        this.failure = { spot, reason: this.text(why, { name: refused.join(', ') }) };
    }, spot);
    await this.updateComplete;
    if (this.failure) this.#find(`#${spot}-error`)?.scrollIntoView({ block: 'nearest' });
  }

  tap(time: number): void {
    const bpm = this.#taps.tap(time);
    if (!bpm) return;
    this.draft.numbers.MusicBPM = String(bpm);
    this.changeSoon();
  }

  async listen(): Promise<void> {
    if (this.audition.playing) return this.hush();
    await this.#attempt('Music', () => this.audition.start(this.review!.parts!));
    if (this.failure) this.hush();
  }

  hush(): void {
    this.audition.stop();
    this.requestUpdate();
  }

  async download(): Promise<void> {
    await this.change();
    await this.updateComplete;
    const { review, preview, failure } = this;
    if (!review?.parts) this.#find('[aria-invalid=true], .file:has(.error) button')?.focus();
    else if (preview && !failure) saveFile(`${review.parts.name}.lskin`, preview.file, FILE_TYPE);
  }

  downloadTemplate(): void {
    saveFile('skin-template.zip', zipBlob(packFiles([...templateFiles('my-skin')])), FILE_TYPE);
  }

  ask(isAsking: boolean): void {
    this.isAsking = isAsking;
    this.requestUpdate();
  }

  startAgain(): Promise<void> {
    this.#find('[data-action=again]')!.focus();
    this.ask(false);
    this.hush();
    return this.change(() => this.draft.startFromTemplate());
  }

  protected override willUpdate(): void {
    const language = languageOf(this);
    if (language === this.#language) return;
    this.#language = language;
    void this.#attempt('files', () => loadLanguage(translations, language));
  }

  protected override render(): TemplateResult {
    return renderMaker(this, languageFor(languageOf(this), 'lumine-skin-maker.drop'));
  }

  #find(selector: string): HTMLElement | null {
    return this.shadowRoot!.querySelector(selector);
  }

  #enqueue(spot: Spot, work: () => Promise<void>): Promise<void> {
    return (this.#work = this.#work.then(() => this.#attempt(spot, work)));
  }

  async #attempt(spot: Spot, work: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    await work().catch((error: unknown) => (this.failure = { spot, reason: messageOf(error) }));
    this.requestUpdate();
  }

  async #restore(): Promise<void> {
    await this.draft.startFromTemplate();
    const kept = await readDraft(this.draft.content).catch(() => void (this.isKept = false));
    if (kept) await this.draft.restore(kept);
    this.#kept = this.draft.content;
  }

  async #keep(): Promise<void> {
    const [before, after] = [this.#kept, this.draft.content];
    if (!before) return;
    this.#kept = after;
    this.isKept = await keepChanges(before, after).then(
      () => true,
      () => ((this.#kept = before), false),
    );
  }

  async #rebuild(): Promise<void> {
    const { parts } = (this.review = await this.draft.review());
    if (!parts || !this.isConnected) return;
    const file = zipBlob(packSkins([parts]));
    URL.revokeObjectURL(this.preview?.url ?? '');
    this.preview = { url: URL.createObjectURL(file), bpm: parts.values.MusicBPM, file };
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const row = (event.composedPath()[0] as Element).closest<HTMLElement>('[data-file]');
    if (event.type === 'drop')
      void this.take([...event.dataTransfer.files], row?.dataset.file as FileKey | undefined);
  }
}

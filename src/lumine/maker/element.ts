import { LitElement, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import {
  languageOf,
  LanguageWatch,
  translate,
  type KeyOf,
  type Translate,
} from '../../shell/index.js';
import { saveFile } from '../../shell/late.js';
import type { Inspection } from '../formats/skin/inspect.js';
import { packFiles, packSkins } from '../formats/skin/lskin.js';
import type { FileKey } from '../formats/skin/lspec.js';
import { templateFiles } from '../formats/skin/template.js';
import { readFiles } from '../left/skins/open-skins.js';
import { Audition } from './audition.js';
import { Draft } from './draft.js';
import { messages } from './messages.js';
import { makerStyles } from './styles.js';
import { TapTempo } from './tap-tempo.js';
import { renderMaker, type MakerView } from './view.js';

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
export class SkinMaker extends LitElement implements MakerView {
  static override styles = makerStyles;

  readonly draft = new Draft();
  readonly audition = new Audition();
  readonly text: Translate<KeyOf<typeof messages>> = (key, values) =>
    translate(languageOf(this), messages, key, values);
  inspection: Inspection | undefined;
  /** The latest skin without errors. */
  preview: { url: string; bpm: number; file: Blob } | undefined;
  /** Why the latest files were refused. */
  failure = '';
  readonly #taps = new TapTempo();
  #rest: ReturnType<typeof setTimeout> | undefined;
  #work = Promise.resolve();

  constructor() {
    super();
    this.addController(new LanguageWatch(this));
    // In the capturing phase, so that the game inside does not take the files for itself.
    for (const type of ['dragover', 'drop'] as const)
      this.addEventListener(type, (event) => this.#onDrag(event), true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.change(() => this.inspection ?? this.draft.startFromTemplate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#rest);
    this.audition.stop();
    URL.revokeObjectURL(this.preview?.url ?? '');
    this.preview = undefined;
  }

  /** Edits the draft, after the edits before it, and shows the result. */
  change(edit?: () => unknown): Promise<void> {
    clearTimeout(this.#rest);
    this.#work = this.#work.then(() =>
      this.#attempt(async () => {
        await edit?.();
        await this.#rebuild();
      }),
    );
    return this.#work;
  }

  changeSoon(): void {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.change(), REST_MS);
  }

  take(files: File[], place?: FileKey): Promise<void> {
    this.hush();
    return this.change(async () => this.draft.add(await readFiles(files), place));
  }

  tap(time: number): void {
    const bpm = this.#taps.tap(time);
    if (!bpm) return;
    this.draft.numbers.MusicBPM = String(bpm);
    this.requestUpdate();
    this.changeSoon();
  }

  async listen(): Promise<void> {
    if (this.audition.playing) return this.hush();
    await this.#attempt(() => this.audition.start(this.inspection!.parts!));
    if (this.failure) this.hush();
  }

  hush(): void {
    this.audition.stop();
    this.requestUpdate();
  }

  async download(): Promise<void> {
    await this.change();
    const { inspection, preview, failure } = this;
    if (inspection?.parts && preview && !failure)
      saveFile(`${inspection.parts.name}.lskin`, preview.file, FILE_TYPE);
  }

  downloadTemplate(): void {
    saveFile('skin-template.zip', zipBlob(packFiles([...templateFiles('my-skin')])), FILE_TYPE);
  }

  protected override render(): TemplateResult {
    return renderMaker(this);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.failure = '';
    await work().catch((error: unknown) => (this.failure = messageOf(error)));
    this.requestUpdate();
  }

  async #rebuild(): Promise<void> {
    const { parts } = (this.inspection = await this.draft.inspect());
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

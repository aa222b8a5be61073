import { html, nothing, svg, type TemplateResult } from 'lit';
import { share } from '../../shell/files/share.js';
import type { RoomModel } from './model.js';

/** The white border that a camera needs, in modules. */
const QUIET_ZONE = 3;

function isCode({ rows }: Record<string, unknown>): boolean {
  return Array.isArray(rows) && rows.every((row) => /^[01]+$/.test(row));
}

function pathOf(rows: string[]): string {
  const runsIn = (row: string, y: number): string[] =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    );
  return rows.flatMap(runsIn).join('');
}

/** A room's link: to read, to send and to scan. */
export class RoomInvitation {
  readonly #room: RoomModel;
  readonly #url: string;
  readonly #title: () => string;
  #code: { path: string; size: number } | undefined;
  #isAsked = false;
  #isCopied = false;

  constructor(room: RoomModel, url: string, title: () => string) {
    this.#room = room;
    this.#url = url;
    this.#title = title;
  }

  render(): TemplateResult {
    const { text } = this.#room;
    if (!this.#isAsked) void this.#fetchCode();
    return html`<div class="invitation">
      ${this.#renderCode()}
      <p>${text('invite')}</p>
      <button class="button" data-action="share" @click=${() => this.#share()}>
        ${text(this.#isCopied ? 'copied' : 'shareLink')}
      </button>
      <input
        type="text"
        readonly
        aria-label=${text('link')}
        .value=${this.#url}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
    </div>`;
  }

  #renderCode(): TemplateResult {
    const { path, size = 0 } = this.#code ?? {};
    const [corner, side] = [-QUIET_ZONE, size + 2 * QUIET_ZONE];
    return html`<svg
      class="code"
      role="img"
      aria-label=${this.#room.text('code')}
      viewBox="${corner} ${corner} ${side} ${side}"
    >
      ${path ? svg`<path d=${path} />` : nothing}
    </svg>`;
  }

  /** Without the code, the link is still there. */
  async #fetchCode(): Promise<void> {
    const { base, context } = this.#room;
    this.#isAsked = true;
    const answer = await base.account.identity
      .callAnonymously<{ rows: string[] }>('qr', {
        method: 'POST',
        body: { text: this.#url },
        expect: isCode,
      })
      .catch(() => undefined);
    this.#code = answer && { path: pathOf(answer.rows), size: answer.rows.length };
    void context.requestUpdate();
  }

  async #share(): Promise<void> {
    const { context, text } = this.#room;
    const outcome = await share({
      text: text('shareText', { game: this.#title() }),
      url: this.#url,
    });
    this.#isCopied = outcome === 'copied';
    if (this.#isCopied) context.voice.announce(text('copied'));
    if (outcome === 'manual') context.root.querySelector<HTMLElement>('.invitation input')?.focus();
    void context.requestUpdate();
  }
}

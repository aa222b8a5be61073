import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { uniqueId } from '../../core/unique-id.js';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import { focusBoard } from '../view/focus.js';
import { icons, renderIcon } from '../view/icons.js';
import { messages } from './messages.js';
import { returnFocusWithStopover } from './return-focus.js';
import { dialogStyles } from './styles.js';

const SCREEN_MARGIN = 12;

/** Over the game's middle, as far as the screen allows. */
function centreOnGame(dialog: HTMLElement, game: Element): void {
  const { left, width } = game.getBoundingClientRect();
  const room = game.ownerDocument.documentElement.clientWidth - dialog.offsetWidth - SCREEN_MARGIN;
  const wanted = left + (width - dialog.offsetWidth) / 2;
  dialog.style.marginLeft = `${Math.max(Math.min(SCREEN_MARGIN, room), Math.min(room, wanted))}px`;
}

interface OpenDialog extends Dialog {
  id: string;
  isPressedOutside?: boolean;
  close(): void;
}

function renderDialog(context: ScreenContext, dialog: OpenDialog): TemplateResult {
  const { id, close } = dialog;
  // A drag from inside to the backdrop, as in selecting text, is a click on the dialog too.
  const notePress = ({ type, target, currentTarget }: Event): void => {
    dialog.isPressedOutside =
      target === currentTarget && (type === 'pointerdown' || dialog.isPressedOutside);
  };
  const closeOnBackdrop = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget && dialog.isPressedOutside) close();
  };
  const cancel = (event: Event): void => {
    // A file input sends `cancel` too, when its picker is closed.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    close();
  };
  return html`<dialog
    id=${id}
    class=${dialog.size ?? 'medium'}
    part="dialog"
    tabindex="-1"
    aria-labelledby="${id}-title"
    @cancel=${cancel}
    @close=${close}
    @pointerdown=${notePress}
    @pointerup=${notePress}
    @click=${closeOnBackdrop}
  >
    <div class="dialog-head">
      <h2 id="${id}-title">${dialog.title}</h2>
      <button class="tool" aria-label=${context.translator(messages)('close')} @click=${close}>
        ${renderIcon(icons.close)}
      </button>
    </div>
    <div class="dialog-body" tabindex="0" role="group" aria-labelledby="${id}-title">
      ${dialog.render(close)}
    </div>
    <div class="spoken announcement" role="status"></div>
  </dialog>`;
}

/** Modal dialogs in the top layer, where no ancestor can clip them. */
export class DialogStack {
  readonly #context: ScreenContext;
  #dialogs: OpenDialog[] = [];
  #endStopover: (() => void) | undefined;

  constructor(context: ScreenContext) {
    this.#context = context;
  }

  get isOpen(): boolean {
    return this.#dialogs.length > 0;
  }

  /** Keyed, since being open belongs to the node, and a lower dialog may close first. */
  render(): unknown {
    return repeat(
      this.#dialogs,
      ({ id }) => id,
      (dialog) => renderDialog(this.#context, dialog),
    );
  }

  /** Settles when the dialog closes, which it also does when the element leaves the page. */
  async open(dialog: Dialog, usualTitle: string): Promise<void> {
    const { connection, root, host, addStyles, requestUpdate, voice } = this.#context;
    const { title = usualTitle, size, styles = [] } = dialog;
    if (!connection || this.#dialogs.some((other) => other.title === title)) return;
    const id = `dialog-${uniqueId()}`;
    const closing = new AbortController();
    const close = (): void => closing.abort();
    const closed = new Promise((resolve) => closing.signal.addEventListener('abort', resolve));
    closing.signal.addEventListener('abort', () => this.#remove(id));
    connection.addEventListener('abort', close, closing);
    addStyles(dialogStyles, ...styles);
    this.#dialogs.push({ id, title, size, close, render: () => dialog.render(close) });
    await requestUpdate();
    const node = root.querySelector<HTMLDialogElement>(`#${id}`);
    if (node?.isConnected && !closing.signal.aborted) {
      // They would be read again when the dialog closes.
      for (const region of root.querySelectorAll('.announcement, .explanation'))
        region.textContent = '';
      this.#endStopover?.();
      node.showModal();
      // On its close button, the focus would leave a screen reader silent about the dialog.
      if (!node.querySelector('[autofocus]')) node.focus({ preventScroll: true });
      else if (dialog.title) voice.announce(title);
      centreOnGame(node, host);
    }
    await closed;
  }

  #remove(id: string): void {
    const { root, connection, requestUpdate } = this.#context;
    const node = root.querySelector<HTMLDialogElement>(`#${id}`);
    node?.close();
    this.#dialogs = this.#dialogs.filter((other) => other.id !== id);
    const focused = root.activeElement;
    if (connection && (!focused || node?.contains(focused))) focusBoard(root);
    this.#endStopover = connection && returnFocusWithStopover(root);
    void requestUpdate();
  }
}

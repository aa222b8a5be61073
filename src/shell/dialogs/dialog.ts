import { html, type TemplateResult } from 'lit';
import type { Styles } from '../css.js';
import type { Layer, Shell } from '../shell.js';
import { uniqueId } from '../unique-id.js';
import { focusBoard } from '../view/focus.js';
import { icons, renderIcon } from '../view/icons.js';
import { messages } from './messages.js';
import { dialogStyles } from './styles.js';

export interface Dialog {
  title: string;
  styles?: Styles[];
  /** Default: `medium`. */
  size?: 'small' | 'medium' | 'large';
  /** Called on each update of the element. A control with `autofocus` gets the focus first. */
  render(close: () => void): TemplateResult;
}

const SCREEN_MARGIN = 12;

/** Over the game's middle, as far as the screen allows. */
function centreOnGame(dialog: HTMLElement, game: Element): void {
  const { left, width } = game.getBoundingClientRect();
  const room = document.documentElement.clientWidth - dialog.offsetWidth - SCREEN_MARGIN;
  const wanted = left + (width - dialog.offsetWidth) / 2;
  dialog.style.marginLeft = `${Math.max(Math.min(SCREEN_MARGIN, room), Math.min(room, wanted))}px`;
}

function layerFor(shell: Shell, dialog: Dialog, id: string, close: () => void): Layer {
  const closeOnBackdrop = (event: Event): void => {
    if (event.target === event.currentTarget) close();
  };
  const cancel = (event: Event): void => {
    // A file input sends `cancel` too, when its picker is closed.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    close();
  };
  return {
    render: () =>
      html`<dialog
        id=${id}
        class=${dialog.size ?? 'medium'}
        part="dialog"
        aria-labelledby="${id}-title"
        @cancel=${cancel}
        @close=${close}
        @click=${closeOnBackdrop}
      >
        <div class="dialog-head">
          <h2 id="${id}-title">${dialog.title}</h2>
          <button class="tool" aria-label=${shell.translator(messages)('close')} @click=${close}>
            ${renderIcon(icons.close)}
          </button>
        </div>
        <div class="dialog-body" tabindex="0" role="group" aria-labelledby="${id}-title">
          ${dialog.render(close)}
        </div>
      </dialog>`,
  };
}

/** Shows a modal dialog in the top layer, where no ancestor can clip it. Settles when it closes. */
export async function openDialog(shell: Shell, dialog: Dialog): Promise<void> {
  const isOpenAlready = [...shell.root.querySelectorAll('dialog h2')].some(
    (heading) => heading.textContent === dialog.title,
  );
  if (!shell.connected || isOpenAlready) return;
  const id = `dialog-${uniqueId()}`;
  const node = (): HTMLDialogElement | null => shell.root.querySelector(`#${id}`);
  let settle: () => void;
  const closed = new Promise<void>((resolve) => (settle = resolve));
  const close = (): void => {
    if (!shell.dialogs.includes(layer)) return;
    node()?.close();
    shell.dialogs = shell.dialogs.filter((other) => other !== layer);
    const focused = shell.root.activeElement;
    if (!focused || node()?.contains(focused)) focusBoard(shell.root);
    shell.requestUpdate();
    settle();
  };
  const layer = layerFor(shell, dialog, id, close);
  shell.addStyles(dialogStyles, ...(dialog.styles ?? []));
  shell.dialogs = [...shell.dialogs, layer];
  shell.requestUpdate();
  await shell.element.updateComplete;
  const opened = node();
  if (!opened?.isConnected) return;
  opened.showModal();
  centreOnGame(opened, shell.element);
  await closed;
}

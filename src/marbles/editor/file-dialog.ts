import { html, nothing } from 'lit';
import { messageOf } from '../../core/errors.js';
import { fileButton, type Dialog } from '../../shell/late.js';
import { messages as dialogMessages } from '../dialogs/messages.js';
import { draftOf } from './draft.js';
import { textField } from './fields.js';
import { downloadDraft, obstacleOf, openFile, replaceDraft, snippetOf } from './files.js';
import type { EditorView } from './model.js';

export function fileDialog(editor: EditorView): Dialog {
  const { context, desk, words } = editor;
  let failure = '';
  let remark = '';

  const open = (file: File, close: () => void): void =>
    void openFile(editor, file).then(close, (error: unknown) => {
      failure = messageOf(error);
      context.voice.report('bad-levelset', failure);
      context.requestUpdate();
    });
  const startAnew = (close: () => void): void => {
    replaceDraft(editor, draftOf());
    close();
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(snippetOf(desk.draft));
      remark = words('copied');
    } catch {
      const field = context.root.querySelector<HTMLTextAreaElement>('.snippet');
      field?.focus();
      field?.select();
      remark = words('copyByHand');
    }
    context.requestUpdate();
  };
  return {
    title: words('file'),
    render(close) {
      const { draft } = desk;
      const obstacle = obstacleOf(editor);
      const isUneven = new Set(draft.chapters.map(({ levels }) => levels.length)).size > 1;
      return html`${textField(words('fileName'), draft.fileName, (fileName) => desk.edit({ ...desk.draft, fileName }))}
        <p class="problem" role="alert">${failure || obstacle}</p>
        ${isUneven ? html`<p class="hint">${words('uneven')}</p>` : nothing}
        <div class="button-row">
          <button
            class="button primary"
            ?disabled=${!!obstacle}
            @click=${() => downloadDraft(desk.draft)}
          >
            ${words('download')}
          </button>
          ${fileButton(context.translator(dialogMessages)('openFile'), ([file]) => open(file, close))}
          <button class="button" @click=${() => startAnew(close)}>${words('newSet')}</button>
        </div>
        <h3>${words('snippet')}</h3>
        <p class="hint">${words('snippetHint')}</p>
        <textarea
          class="snippet"
          readonly
          rows="5"
          aria-label=${words('snippet')}
          .value=${snippetOf(draft)}
        ></textarea>
        <div class="button-row">
          <button class="button" @click=${copy}>${words('copySnippet')}</button>
          <span class="hint remark" role="status">${remark}</span>
        </div>`;
    },
  };
}

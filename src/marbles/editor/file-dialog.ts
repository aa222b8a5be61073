import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import { runAction } from '../../shell/index.js';
import { fileButton, loaderHint, type Dialog } from '../../shell/late.js';
import { messages as dialogMessages } from '../dialogs/messages.js';
import { draftOf } from './draft.js';
import { textField } from './fields.js';
import { downloadDraft, obstacleOf, openFile, replaceDraft, snippetOf } from './files.js';
import type { EditorView } from './model.js';
import { lmarblesNotesOf, uncheckedOf, warningsOf, type Remark } from './warnings.js';

/** Each remark leads to its level. */
function renderChecks(editor: EditorView, close: () => void): TemplateResult {
  const { desk, words } = editor;
  const renderRemark = ({ place, text }: Remark, name: string): TemplateResult => {
    const show = (): void => {
      desk.show(place);
      close();
    };
    return html`<li><button class="finding ${name}" @click=${show}>${text}</button></li>`;
  };
  const [warnings, { length: count }] = [warningsOf(editor), uncheckedOf(editor)];
  const remarks = [
    ...warnings.map((remark) => renderRemark(remark, 'problem')),
    ...lmarblesNotesOf(editor).map((remark) => renderRemark(remark, '')),
  ];
  const isClean = !warnings.length && !obstacleOf(editor);
  return html`<p class="hint" role="status">
      ${count ? words('stillChecking', { count }) : isClean ? words('allWinnable') : ''}
    </p>
    ${
      remarks.length
        ? html`<ul class="findings">
            ${remarks}
          </ul>`
        : nothing
    }`;
}

export function fileDialog(editor: EditorView): Dialog {
  const { context, desk, words } = editor;
  let failure = '';
  let remark = '';
  let isDownloading = false;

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
  const download = async (): Promise<void> => {
    if (isDownloading) return;
    isDownloading = true;
    await downloadDraft(editor).finally(() => (isDownloading = false));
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
      const saving = {
        id: 'download',
        label: words('download'),
        disabled: !!obstacle,
        refusal: obstacle,
        run: download,
      };
      const isUneven = new Set(draft.chapters.map(({ levels }) => levels.length)).size > 1;
      return html`${textField(words('fileName'), draft.fileName, (fileName, gesture) => desk.edit({ ...desk.draft, fileName }, gesture))}
        <p class="problem" role="alert">${failure || obstacle}</p>
        ${renderChecks(editor, close)}
        ${isUneven ? html`<p class="hint">${words('uneven')}</p>` : nothing}
        <div class="button-row">
          <button
            class="button primary"
            aria-disabled=${saving.disabled}
            @click=${() => runAction(context, saving)}
          >
            ${saving.label}
          </button>
          ${fileButton(context.translator(dialogMessages)('openFile'), ([file]) => open(file, close))}
          <button class="button" @click=${() => startAnew(close)}>${words('newSet')}</button>
        </div>
        <h3>${words('snippet')}</h3>
        <p class="hint">${words('snippetHint')} ${loaderHint(context.language)}</p>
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

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { css } from '../../../shell/css.js';
import type { Dialog } from '../../../shell/dialogs/dialog.js';
import { fileButton } from '../../../shell/dialogs/fields.js';
import { icons, renderIcon } from '../../../shell/view/icons.js';
import type { LeftGame } from '../game.js';
import { messages } from './messages.js';
import type { KeptSkin } from './shelf.js';

const styles = css`
  .skin-choice {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    overflow-wrap: anywhere;
  }
  .skin-choice input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }
`;

export async function skinsDialog(game: LeftGame): Promise<Dialog> {
  const { shell } = game;
  const text = shell.translator(messages);
  const wardrobe = await game.loadWardrobe();
  let kept = await wardrobe.shelf.list();
  const reload = async (): Promise<void> => {
    kept = await wardrobe.shelf.list();
    shell.requestUpdate();
  };
  let news = '';
  const open = async (files: File[]): Promise<void> => {
    news = await wardrobe.open(files);
    await reload();
  };
  wardrobe.onDrop = open;
  const remove = async ({ id }: KeptSkin): Promise<void> => {
    if (id === game.settings.skin) wardrobe.choose('');
    news = '';
    shell.root.querySelector<HTMLElement>('.skin-choice input')!.focus();
    await wardrobe.shelf.remove(id);
    await reload();
  };
  const renderChoice = (id: string, name: string, isChosen: boolean): TemplateResult =>
    html`<label class="skin-choice">
      <input
        type="radio"
        name="skin"
        .checked=${live(isChosen)}
        @change=${() => wardrobe.choose(id)}
      />${name}
    </label>`;
  const renderKept = (skin: KeptSkin): TemplateResult =>
    html`<div class="field">
      ${renderChoice(skin.id, skin.name, skin.id === game.settings.skin)}
      <button
        class="tool"
        aria-label=${text('remove', { name: skin.name })}
        @click=${() => remove(skin)}
      >
        ${renderIcon(icons.close)}
      </button>
    </div>`;
  return {
    title: text('skins'),
    styles: [styles],
    render: () =>
      html`${renderChoice('', text('standard'), !game.ownSkins)}${kept.map(renderKept)}
        <p class="hint">${text('advice')} ${text('tempoAdvice')}</p>
        <p class=${shell.notice ? 'problem' : ''} role="status">${news}</p>
        <div class="button-row">${fileButton(text('open'), open, { multiple: true })}</div>`,
  };
}

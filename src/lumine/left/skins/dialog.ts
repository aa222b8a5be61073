import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icons, renderIcon } from '../../../shell/index.js';
import { fileButton, type Dialog } from '../../../shell/late.js';
import type { LeftView } from '../view/model.js';
import { messages } from './messages.js';
import type { KeptSkin } from './shelf.js';
import type { Wardrobe } from './wardrobe.js';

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

export async function skinsDialog(game: LeftView, wardrobe: Wardrobe): Promise<Dialog> {
  const { context } = game;
  const text = context.translator(messages);
  let kept = await wardrobe.shelf.list();
  const reload = async (): Promise<void> => {
    kept = await wardrobe.shelf.list();
    context.requestUpdate();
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
    context.root.querySelector<HTMLElement>('.skin-choice input')!.focus();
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
      html`${renderChoice('', text('standard'), !wardrobe.ownSkins)}${kept.map(renderKept)}
        <p class="hint">${text('advice')} ${text('tempoAdvice')}</p>
        <p class=${context.voice.notice ? 'problem' : ''} role="status">${news}</p>
        <div class="button-row">${fileButton(text('open'), open, { multiple: true })}</div>`,
  };
}

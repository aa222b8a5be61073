import { html, type TemplateResult } from 'lit';
import { SOUND_MODES, THEMES } from '../settings.js';
import type { Shell } from '../shell.js';
import { DataSection } from './data-section.js';
import type { Dialog } from './dialog.js';
import { choiceField, rangeField, switchField } from './fields.js';
import { KeyEditor } from './keys.js';
import { messages } from './messages.js';

function renderCommonFields(shell: Shell): TemplateResult[] {
  const text = shell.translator(messages);
  const { settings } = shell;
  const changeSound = (changes: object): void => {
    shell.changeSettings(changes);
    shell.sound.play('select');
  };
  const themes = THEMES.map((theme) => [theme, text(theme)] as const);
  const sounds = SOUND_MODES.map((sound) => [sound, text(sound)] as const);
  return [
    choiceField(text('theme'), settings.theme, themes, (theme) => shell.changeSettings({ theme })),
    switchField(text('animation'), settings.animation, (animation) =>
      shell.changeSettings({ animation }),
    ),
    choiceField(shell.text('sound'), settings.sound, sounds, (sound) => changeSound({ sound })),
    rangeField(text('volume'), settings.volume, [0, 100, 5], (volume) => changeSound({ volume })),
  ];
}

function resetSettings(shell: Shell): void {
  const names = Object.keys(shell.settings);
  shell.changeSettings(Object.fromEntries(names.map((name) => [name, undefined])));
}

export async function settingsDialog(shell: Shell): Promise<Dialog> {
  const panels = await shell.game.loadPanels();
  const text = shell.translator(messages);
  const keys = new KeyEditor(shell);
  const data = new DataSection(shell);
  return {
    title: shell.text('settings'),
    styles: panels.styles,
    render: () =>
      html`${panels.settings?.()} ${renderCommonFields(shell)}
        <details>
          <summary>${text('keys')}</summary>
          ${keys.render()}
        </details>
        <div class="button-row">
          <button class="button" @click=${() => resetSettings(shell)}>${text('defaults')}</button>
        </div>
        ${data.render()}`,
  };
}

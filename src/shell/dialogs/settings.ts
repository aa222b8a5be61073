import { html, type TemplateResult } from 'lit';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import { SOUND_MODES, THEMES } from '../contract/settings.js';
import { DataSection } from './data-section.js';
import type { DialogHost } from './dialog-host.js';
import { choiceField, rangeField, switchField } from './fields.js';
import { KeyEditor } from './keys.js';
import { messages } from './messages.js';

function renderCommonFields(context: ScreenContext): TemplateResult[] {
  const text = context.translator(messages);
  const { settings } = context;
  const changeSound = (changes: object): void => {
    context.changeSettings(changes);
    context.sound.play('select');
  };
  const themes = THEMES.map((theme) => [theme, text(theme)] as const);
  const sounds = SOUND_MODES.map((sound) => [sound, text(sound)] as const);
  return [
    choiceField(text('theme'), settings.theme, themes, (theme) =>
      context.changeSettings({ theme }),
    ),
    switchField(text('animation'), settings.animation, (animation) =>
      context.changeSettings({ animation }),
    ),
    choiceField(context.text('sound'), settings.sound, sounds, (sound) => changeSound({ sound })),
    rangeField(text('volume'), settings.volume, [0, 100, 5], (volume) => changeSound({ volume })),
  ];
}

function resetSettings(context: ScreenContext): void {
  const names = Object.keys(context.settings);
  context.changeSettings(Object.fromEntries(names.map((name) => [name, undefined])));
}

export function settingsDialog({ context, panels, data: keeper }: DialogHost): Dialog {
  const text = context.translator(messages);
  const keys = new KeyEditor(context);
  const data = new DataSection(context, keeper);
  return {
    title: context.text('settings'),
    styles: panels.styles,
    render: () =>
      html`${panels.settings?.()} ${renderCommonFields(context)}
        <details>
          <summary>${text('keys')}</summary>
          ${keys.render()}
        </details>
        <div class="button-row">
          <button class="button" @click=${() => resetSettings(context)}>${text('defaults')}</button>
        </div>
        ${data.render()}`,
  };
}

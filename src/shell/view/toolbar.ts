import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../contract/action.js';
import type { ScreenContext } from '../contract/context.js';
import type { Controls } from '../contract/settings.js';
import { runAction } from '../input/run-action.js';
import { focusBoard } from './focus.js';
import { icons, renderIcon } from './icons.js';

/** Equal for two lists of actions that give the same toolbar. */
export function outlineOfToolbar(actions: Action[]): string {
  let outline = '';
  for (const { place, id, label, icon, meaning, pressed, disabled } of actions)
    if (place === 'toolbar')
      outline += `${id} ${label} ${icon} ${meaning} ${pressed} ${disabled}\n`;
  return outline;
}

export function renderToolbar(
  context: ScreenContext,
  title: string,
  controls: Controls,
): TemplateResult | typeof nothing {
  if (controls === 'none') return nothing;
  const { actions } = context;
  const tool = (action: Action): TemplateResult => renderTool(context, action);
  const menu: Action = {
    id: 'menu',
    label: context.text('menu'),
    icon: icons.menu,
    run: () => void context.showDialog('menu'),
  };
  const common = [...actions.filter(({ id }) => id === 'sound' || id === 'help'), menu];
  return html`<div class="toolbar" part="toolbar">
    <strong class="title" part="title">${controls === 'full' ? title : ''}</strong>
    ${actions.filter(({ place }) => place === 'toolbar').map(tool)}
    ${controls === 'full' ? common.map(tool) : nothing}
  </div>`;
}

/** A disabled button stays focusable, so that the keyboard's place is not lost. */
function renderTool(context: ScreenContext, action: Action): TemplateResult {
  const run = (event: MouseEvent): void => {
    // After a click, Space belongs to the game again rather than to this button.
    if (event.detail) focusBoard(context.root);
    // The button may have been drawn many moves ago.
    runAction(context, context.actions.find(({ id }) => id === action.id) ?? action);
  };
  return html`<button
    class="tool"
    part="button"
    data-action=${action.id}
    data-meaning=${action.meaning ?? action.label}
    title=${action.label}
    aria-label=${action.label}
    aria-pressed=${action.pressed ?? nothing}
    aria-disabled=${!!action.disabled}
    @click=${run}
  >
    ${renderIcon(action.icon)}${action.place ? html`<span>${action.label}</span>` : nothing}
  </button>`;
}

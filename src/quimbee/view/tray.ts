import { html, nothing, type TemplateResult } from 'lit';
import { focusBoard, renderIcon } from '../../shell/index.js';
import { BOXES } from '../rules/boxes.js';
import { POSITIONS, ROLLS, VALUES, WILD } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import type { QuimbeeBoard } from './board.js';
import { renderFace } from './face.js';
import type { QuimbeeView } from './model.js';

const PADLOCK = 'M6 11h12v8H6zM8.5 11V8a3.5 3.5 0 017 0v3';

export function faceName(game: QuimbeeView, face: number): string {
  return face === WILD ? game.text('wild') : String(face);
}

/** After a click, Space rolls again instead of pressing the same button. */
function pressing(game: QuimbeeBoard, run: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail) focusBoard(game.context.root);
    run();
  };
}

function renderDie(game: QuimbeeBoard, position: number): TemplateResult {
  const { locks, state } = game;
  const face = state.dice[position];
  const isLocked = locks.positions.includes(position);
  const isFree = locks.canChange && face !== WILD;
  const label = game.text('die', { number: position + 1, face: face ? faceName(game, face) : '–' });
  return html`<button
    class="die"
    part="die"
    aria-label=${label}
    aria-pressed=${isLocked}
    aria-disabled=${!isFree}
    ?disabled=${!face}
    @click=${pressing(game, () => isFree && locks.toggle(position))}
  >
    ${renderFace(face ?? position + 1)}${isLocked ? renderIcon(PADLOCK) : nothing}
  </button>`;
}

function rollLabel({ state, text, isBotsTurn }: QuimbeeBoard): string {
  if (isBotsTurn) return text('skip');
  if (state.rolls >= ROLLS) return text('pickBox');
  return state.rolls ? text('rollsLeft', { count: ROLLS - state.rolls }) : text('roll');
}

function caption({ state, text, scoreToBeat }: QuimbeeBoard): string {
  const turns = BOXES.length * state.level;
  return scoreToBeat && !state.round && !state.current && !state.rolls
    ? text('toBeat', { score: scoreToBeat.score, name: scoreToBeat.name! })
    : text('turn', { turn: Math.min(state.round + 1, turns), turns });
}

export function renderTray(game: QuimbeeBoard): TemplateResult {
  const { text, state } = game;
  const { actions } = game.context;
  const offers = game.isBotsTurn ? [] : jeopardyOffers(state);
  const button = (id: string, content?: unknown, isMain = false): TemplateResult => {
    const { label, icon, pressed, disabled, run } = actions.find((action) => action.id === id)!;
    return html`<button
      class=${isMain ? 'main' : 'key'}
      data-action=${id}
      title=${label}
      aria-label=${isMain ? nothing : label}
      aria-pressed=${pressed ?? nothing}
      aria-disabled=${!!disabled}
      @click=${pressing(game, () => disabled || run())}
    >
      ${content ?? renderIcon(icon)}
    </button>`;
  };
  const jeopardy = offers[1] ? text('jeopardy') : text('jeopardyOn', { value: offers[0] });
  return html`<div class="tray" part="tray">
    <p class="caption">${caption(game)}</p>
    <div class="dice">${POSITIONS.map((position) => renderDie(game, position))}</div>
    <div class="keys">
      ${VALUES.map((value) => button(`lock-${value}`, value))} ${button('lockAll', text('all'))}
      ${button('lockNone', text('none'))} ${button('unlockOne')}
    </div>
    <div class="throw">
      ${button('preview')}
      ${offers.length ? button('jeopardy', jeopardy, true) : button('roll', rollLabel(game), true)}
      ${button('alwaysPreview')}
    </div>
  </div>`;
}

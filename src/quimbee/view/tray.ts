import { html, nothing, type TemplateResult } from 'lit';
import { focusBoard, renderIcon, runAction, type Action } from '../../shell/index.js';
import { BOXES } from '../rules/boxes.js';
import { POSITIONS, ROLLS, VALUES, WILD } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import { diceRefusal } from './actions.js';
import type { QuimbeeBoard } from './board.js';
import { faceName, renderFace } from './face.js';
import { whoseTurn } from './players.js';

const PADLOCK = 'M6 11h12v8H6zM8.5 11V8a3.5 3.5 0 017 0v3';
const MORE = 'M4 8h9m4 0h3M4 16h3m4 0h9M15 6v4M9 14v4';

/** After a click, Space rolls again instead of pressing the same button. */
function pressing(game: QuimbeeBoard, action: Action): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail) focusBoard(game.context.root);
    runAction(game.context, action);
  };
}

function renderDie(game: QuimbeeBoard, position: number): TemplateResult {
  const { locks, state } = game;
  const face = state.dice[position];
  const isLocked = locks.positions.includes(position);
  const isFree = locks.canChange && face !== WILD;
  const label = game.text('die', { number: position + 1, face: face ? faceName(game, face) : '–' });
  const toggle: Action = {
    id: 'die',
    label,
    disabled: !isFree,
    refusal: locks.canChange ? game.text('wildStays') : diceRefusal(game),
    run: () => locks.toggle(position),
  };
  return html`<button
    class="die"
    part="die"
    aria-label=${label}
    aria-pressed=${isLocked}
    aria-disabled=${!isFree}
    ?disabled=${!face}
    @click=${pressing(game, toggle)}
  >
    ${renderFace(face ?? position + 1)}${renderIcon(PADLOCK)}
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

function renderButton(
  game: QuimbeeBoard,
  action: Action,
  content?: unknown,
  isMain = false,
): TemplateResult {
  const { id, label, icon, pressed, disabled, meaning } = action;
  return html`<button
    class=${isMain ? 'main' : 'key'}
    data-action=${id}
    data-meaning=${meaning ?? id}
    title=${isMain ? nothing : label}
    aria-label=${isMain ? nothing : label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${!!disabled}
    @click=${pressing(game, action)}
  >
    ${content ?? renderIcon(icon)}
  </button>`;
}

function renderKeys(game: QuimbeeBoard, named: (id: string) => Action): TemplateResult {
  const key = (id: string, content?: unknown): TemplateResult =>
    renderButton(game, named(id), content);
  return html`<div class="keys">
    ${VALUES.map((value) => key(`lock-${value}`, value))} ${key('lockAll', game.text('all'))}
    ${key('lockNone', game.text('none'))} ${key('unlockOne')} ${key('preview')}
    ${key('alwaysPreview')}
  </div>`;
}

/** The main button comes first, one Tab from the sheet. */
export function renderTray(game: QuimbeeBoard): TemplateResult {
  const { text, state, context } = game;
  const { actions, settings } = context;
  const named = (wanted: string): Action => actions.find(({ id }) => id === wanted)!;
  const isOthersTurn = context.room ? state.current !== context.room.seat : game.isBotsTurn;
  const offers = isOthersTurn ? [] : jeopardyOffers(state);
  const jeopardy = offers[1] ? text('jeopardy') : text('jeopardyOn', { value: offers[0] });
  const more: Action = {
    id: 'more',
    label: text('more'),
    icon: MORE,
    pressed: settings.moreControls,
    run: () => context.changeSettings({ moreControls: !settings.moreControls }),
  };
  const turn = whoseTurn(game);
  return html`<div
    class="tray"
    part="tray"
    role="toolbar"
    aria-label=${text('dice')}
    data-seat=${turn ? state.current : nothing}
  >
    <div class="turn">
      ${turn ? html`<strong><bdi>${turn}</bdi></strong>` : nothing}
      <p class="caption">${caption(game)}</p>
    </div>
    ${renderButton(game, named(offers.length ? 'jeopardy' : 'roll'), offers.length ? jeopardy : rollLabel(game), true)}
    <div class="dice">${POSITIONS.map((position) => renderDie(game, position))}</div>
    ${renderButton(game, more)} ${settings.moreControls ? renderKeys(game, named) : nothing}
  </div>`;
}

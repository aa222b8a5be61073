import { html, type TemplateResult } from 'lit';
import { refuseMove } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { css } from '../../shell/css.js';
import type { Panels } from '../../shell/dialogs/panels.js';
import { Game, type Effects } from '../../shell/game.js';
import type { LumineSweeper } from '../element.js';
import type { Mode } from '../options.js';
import { pictureStyles, renderPicture } from '../view/picture.js';
import { nightStyles } from '../view/styles.js';
import { messages } from './messages.js';
import { CHOOSER, pick } from './pick.js';

const PICTURES = {
  left: ['  ox  ', '  xx  ', '      ', 'OO   o', 'OOxXXX', 'xooXXX'],
  right: ['  1###', '  1*##', '1122##', '#*22##', '##2*##', '######'],
};

const noRules: Rules = {
  game: CHOOSER,
  version: 1,
  start: () => ({}),
  play: () => refuseMove('No game is chosen. Set mode to left or right.'),
  legalMoves: () => [],
  score: () => 0,
  outcome: () => 'playing',
};

const styles = css`
  .night.choices {
    --tile: min(42px, 6.2cqw - 4px, 7cqh);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 340px));
    align-content: center;
    align-items: stretch;
    justify-content: center;
    gap: 2.5cqw;
    overflow: auto;
  }
  .choice {
    display: grid;
    align-content: start;
    grid-template-rows: auto auto minmax(5.4em, auto);
    justify-items: center;
    gap: 10px;
    padding: min(24px, 3cqw) 4px 8px;
    border-radius: var(--radius);
    background: #ffffff10;
    box-shadow: inset 0 0 0 1px #fff3;
    transition:
      box-shadow 0.2s,
      translate 0.2s;
  }
  .choice:hover {
    box-shadow:
      inset 0 0 0 1px #9fe8ff,
      0 0 30px #4f9dff55;
    translate: 0 -3px;
  }
  .choice strong {
    font-size: clamp(16px, 3cqw, 24px);
  }
  .choice .pitch {
    max-width: 240px;
  }
  .choice .sketch::after {
    content: '';
    position: absolute;
    inset: 0 28% 0 auto;
    padding: 1px;
    background: #c9f6ff;
    box-shadow: 0 0 12px 3px #58d8ff;
  }
  .choice + .choice .sketch::after {
    inset: 50% 0 auto;
  }
`;

/** Offers the two games side by side. */
export class Chooser extends Game {
  declare readonly element: LumineSweeper;
  readonly rules = noRules;
  override readonly isMenu = true;
  readonly styles = [nightStyles, pictureStyles, styles];
  readonly text = this.shell.translator(messages);

  get slot(): unknown {
    return null;
  }

  get defaults(): object {
    return {};
  }

  get actions(): [] {
    return [];
  }

  config(): object {
    return {};
  }

  render(): TemplateResult {
    const renderChoice = (mode: Mode): TemplateResult =>
      html`<button
        class="choice"
        data-mode=${mode}
        ?data-focus=${mode === 'left'}
        @click=${() => pick(this.element, mode)}
      >
        ${renderPicture(PICTURES[mode])}
        <strong>${this.text(mode)}</strong>
        <span class="pitch">${this.text(`${mode}Goal`)}</span>
      </button>`;
    return html`<div class="night choices">${renderChoice('left')}${renderChoice('right')}</div>`;
  }

  async loadPanels(): Promise<Panels> {
    return {
      help: () => html`<p>${this.text('help')}</p>`,
      standing: () => undefined,
      categoryName: (category) => category,
    };
  }

  async loadEffects(): Promise<Effects> {
    return { sounds: {}, changed: () => undefined };
  }
}

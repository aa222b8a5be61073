import { css, html, type TemplateResult } from 'lit';
import { ElementScreen, type Panels, type ScreenContext } from '../../shell/index.js';
import type { Mode } from '../options.js';
import { pictureStyles, renderPicture } from '../view/picture.js';
import { nightStyles } from '../view/styles.js';
import { messages } from './messages.js';

const PICTURES = {
  left: ['  ox  ', '  xx  ', '      ', 'OO   o', 'OOxXXX', 'xooXXX'],
  right: ['  1###', '  1*##', '1122##', '#*22##', '##2*##', '######'],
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
export class Chooser extends ElementScreen {
  readonly styles = [nightStyles, pictureStyles, styles];
  readonly text = this.context.translator(messages);
  readonly #pick: (mode: Mode) => void;

  constructor(context: ScreenContext, pick: (mode: Mode) => void) {
    super(context);
    this.#pick = pick;
  }

  render(): TemplateResult {
    const renderChoice = (mode: Mode): TemplateResult =>
      html`<button
        class="choice"
        data-mode=${mode}
        ?data-focus=${mode === 'left'}
        @click=${() => this.#pick(mode)}
      >
        ${renderPicture(PICTURES[mode])}
        <strong>${this.text(mode)}</strong>
        <span class="pitch">${this.text(`${mode}Goal`)}</span>
      </button>`;
    return html`<div class="night choices">${renderChoice('left')}${renderChoice('right')}</div>`;
  }

  async loadPanels(): Promise<Panels> {
    return { help: () => html`<p>${this.text('help')}</p>` };
  }
}

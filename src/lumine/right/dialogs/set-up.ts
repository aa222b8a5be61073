import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isIntegerIn } from '../../../core/checks.js';
import { choiceField, switchField, type Dialog } from '../../../shell/late.js';
import { COLUMNS, LAYOUTS, ROWS } from '../../rules/limits.js';
import { PRESETS } from '../../rules/right/grid.js';
import { mostMines } from '../../rules/right/rules.js';
import type { Layout, Size } from '../../rules/right/types.js';
import { layoutOf, type RightView } from '../view/model.js';
import { messages } from './messages.js';

const styles = css`
  .presets {
    display: grid;
    gap: 6px;
    margin-bottom: 8px;
  }
  .presets [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .field input[data-size] {
    width: 90px;
  }
`;

const FIELDS = ['columns', 'rows', 'mines'] as const;
const COMPLAINTS = { columns: 'badColumns', rows: 'badRows', mines: 'badMines' } as const;

function limitsOf(size: Size, field: keyof Size): readonly [number, number] {
  return { columns: COLUMNS, rows: ROWS, mines: [1, mostMines(size)] as const }[field];
}

interface Draft {
  size: Size;
  sweeper: boolean;
  layout: Layout;
}

/** Size, sweeper and layout, as far as the host has left them open. */
class SetUp {
  readonly #game: RightView;
  readonly #offered: Layout;
  #draft: Draft;

  constructor(game: RightView) {
    const { columns, rows, mines, sweeper } = game.state;
    const layout = (this.#offered = layoutOf(game.settings));
    this.#game = game;
    this.#draft = { size: { columns, rows, mines }, sweeper, layout };
  }

  render(close: () => void): TemplateResult {
    const { attributes, context, fixedSize } = this.#game;
    const text = context.translator(messages);
    const { size, sweeper } = this.#draft;
    const faulty = FIELDS.find((field) => !isIntegerIn(size[field], ...limitsOf(size, field)));
    const [least, most] = limitsOf(size, faulty ?? 'mines');
    return html`${fixedSize ? nothing : this.#renderSize(faulty)}
      ${attributes.sweeper === undefined ? switchField(text('sweeper'), sweeper, (on) => this.#change({ sweeper: on })) : nothing}
      ${attributes.layout ? nothing : this.#renderLayout()}
      <p class="problem" id="size-problem" role="status">
        ${faulty ? text(COMPLAINTS[faulty], { least, most }) : ''}
      </p>
      <div class="button-row end">
        <button class="button primary" ?disabled=${!!faulty} @click=${() => this.#start(close)}>
          ${text('play')}
        </button>
      </div>`;
  }

  #renderLayout(): TemplateResult {
    const text = this.#game.context.translator(messages);
    const choices = LAYOUTS.map((layout) => [layout, text(layout)] as const);
    const { layout } = this.#draft;
    return html`${choiceField(text('layout'), layout, choices, (chosen) => this.#change({ layout: chosen }))}
      <p class="hint" aria-live="polite">${text(`${layout}Means`)}</p>`;
  }

  #renderSize(faulty: keyof Size | undefined): TemplateResult {
    const text = this.#game.context.translator(messages);
    const { size } = this.#draft;
    const renderPreset = (preset: Size): TemplateResult =>
      html`<button
        class="button"
        aria-pressed=${FIELDS.every((field) => preset[field] === size[field])}
        @click=${() => this.#change({ size: preset })}
      >
        ${text('preset', { ...preset })}
      </button>`;
    const renderField = (field: keyof Size): TemplateResult => {
      const enter = (event: Event): void =>
        this.#change({
          size: { ...size, [field]: (event.target as HTMLInputElement).valueAsNumber },
        });
      return html`<label class="field">
        <span>${text(field)}</span>
        <input
          type="number"
          data-size=${field}
          min=${limitsOf(size, field)[0]}
          max=${limitsOf(size, field)[1]}
          aria-invalid=${field === faulty}
          aria-describedby="size-problem"
          .value=${live(Number.isNaN(size[field]) ? '' : String(size[field]))}
          @input=${enter}
        />
      </label>`;
    };
    return html`<div class="presets">${PRESETS.map(renderPreset)}</div>
      ${FIELDS.map(renderField)}`;
  }

  #change(changes: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...changes };
    this.#game.context.requestUpdate();
  }

  async #start(close: () => void): Promise<void> {
    const { context, attributes, fixedSize } = this.#game;
    const { size, sweeper, layout } = this.#draft;
    if (!(await context.mayLeave())) return;
    close();
    // What the host has fixed here is not the player's choice for other pages, and nor is what its seed implies.
    const isLayoutChosen = !attributes.layout && layout !== this.#offered;
    context.changeSettings({
      ...(!fixedSize && { size }),
      ...(attributes.sweeper === undefined && { sweeper }),
      ...(isLayoutChosen && {
        layout: layout === 'random' ? layout : 'logic',
        puzzle: layout === 'puzzle',
      }),
    });
    await context.start();
  }
}

export function setUpDialog(game: RightView): Dialog {
  const setUp = new SetUp(game);
  return {
    title: game.context.translator(messages)('setUp'),
    size: 'small',
    styles: [styles],
    render: (close) => setUp.render(close),
  };
}

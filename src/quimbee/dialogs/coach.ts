import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../core/record.js';
import { runInSlices } from '../../shell/index.js';
import { renderTable, type Dialog } from '../../shell/late.js';
import { BOXES } from '../rules/boxes.js';
import { WILD } from '../rules/dice.js';
import { entryFor } from '../rules/sheet.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { expertChoices } from '../solver/expert.js';
import type { Choice } from '../solver/rank-moves.js';
import { reviewGame, type Mistake } from '../solver/review.js';
import type { QuimbeeView } from '../view/model.js';
import { messages } from './coach-messages.js';
import { renderHand } from './hand.js';
import { quimbeeDialogStyles } from './styles.js';

const SHOWN_CHOICES = 4;

function describe(game: QuimbeeView, state: QuimbeeState, move: QuimbeeMove): unknown {
  const text = game.context.translator(messages);
  if (move.type === 'jeopardy') return game.text('jeopardyOn', { value: move.value });
  if (move.type === 'score') {
    const row = BOXES.indexOf(move.box);
    const box = game.boxName((move.column ?? 1) - 1, row);
    return text('enter', { points: entryFor(state, row), box });
  }
  const keep = (move.type === 'roll' && move.keep) || [];
  const kept = state.dice.filter((die, position) => die === WILD || keep.includes(position));
  return kept.length ? html`${text('keep')} ${renderHand(game, kept.sort())}` : text('rollAll');
}

function formatPoints({ context }: QuimbeeView, points: number): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return points.toLocaleString(context.language, digits);
}

/** The best few, and the best of each other kind: whether to stop or to risk is always answered. */
function worthShowing(choices: Choice[]): Choice[] {
  return choices.filter(
    ({ move }, index) =>
      index < SHOWN_CHOICES ||
      index === choices.findIndex((other) => other.move.type === move.type),
  );
}

export function coachDialog(game: QuimbeeView): Dialog {
  const { state } = game;
  const text = game.context.translator(messages);
  const choices = worthShowing(expertChoices(state));
  const [best] = choices;
  const heads = [text('choice'), text('expected'), text('difference')];
  const rows = choices.map(({ move, worth }) => [
    describe(game, state, move),
    formatPoints(game, worth),
    formatPoints(game, best.worth - worth),
  ]);
  return {
    title: game.text('coach'),
    styles: [quimbeeDialogStyles],
    render(close) {
      const follow = (): void => {
        close();
        if (game.state === state) game.context.play(best.move);
      };
      return html`${renderHand(game, state.dice)}
        <div class="advice">${renderTable(text('choices'), heads, rows)}</div>
        ${state.level > 1 ? html`<p class="hint">${text('estimate')}</p>` : nothing}
        <div class="button-row end">
          <button class="button primary" autofocus @click=${follow}>${text('follow')}</button>
        </div>`;
    },
  };
}

function renderMistake(game: QuimbeeView, { state, played, best, cost }: Mistake): TemplateResult {
  const text = game.context.translator(messages);
  const heading = text('mistake', {
    name: game.nameOf(state.current, state),
    turn: state.round + 1,
    roll: state.rolls,
    cost: formatPoints(game, cost),
  });
  return html`<li>
    <b>${heading}</b>
    <p>${renderHand(game, state.dice)}</p>
    <p>${text('played')} ${describe(game, state, played)}</p>
    <p>${text('better')} ${describe(game, state, best)}</p>
  </li>`;
}

export async function reviewDialog(game: QuimbeeView): Promise<Dialog> {
  const text = game.context.translator(messages);
  const record = game.context.match.record as GameRecord<QuimbeeConfig, QuimbeeMove>;
  const mistakes = (await runInSlices(reviewGame(record)))!;
  return {
    title: text('review'),
    styles: [quimbeeDialogStyles],
    render: () =>
      mistakes.length
        ? html`<ol class="mistakes">
            ${mistakes.map((mistake) => renderMistake(game, mistake))}
          </ol>`
        : html`<p>${text('flawless')}</p>`,
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import { confirm } from '../../shell/dialogs/confirm.js';
import { renderTable } from '../../shell/dialogs/content.js';
import { choiceField } from '../../shell/dialogs/fields.js';
import type { Ending, Panels } from '../../shell/dialogs/panels.js';
import type { Standing } from '../../shell/statistics.js';
import type { QuimbeeGame } from '../game.js';
import { bestPerson, totalOf } from '../rules/sheet.js';
import type { QuimbeeState } from '../rules/types.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';
import { quimbeeDialogStyles } from './styles.js';

const PACES = ['slow', 'steady', 'fast', 'instant'] as const;

interface Placing {
  place: number;
  name: string;
  total: number;
}

/** Equal totals share a place. */
function placings(game: QuimbeeGame): Placing[] {
  const totals = game.state.players.map(totalOf);
  return totals
    .map((total, index) => ({
      place: totals.filter((other) => other > total).length + 1,
      name: game.nameOf(index),
      total,
    }))
    .sort((first, second) => first.place - second.place);
}

function titleOf(game: QuimbeeGame): string | undefined {
  const text = game.shell.translator(messages);
  const names = placings(game).flatMap(({ place, name }) => (place === 1 ? [name] : []));
  if (game.state.outcome === 'lost') return text('ended');
  if (game.state.players.length === 1) return undefined;
  return names[1] ? text('tie', { names: names.join(', ') }) : text('winner', { name: names[0] });
}

function renderStandings(game: QuimbeeGame): TemplateResult {
  const text = game.shell.translator(messages);
  const rows = placings(game).map(({ place, name, total }) => [
    place,
    html`<bdi>${name}</bdi>`,
    game.shell.number(total),
  ]);
  return html`<div class="standings">
    ${renderTable(text('standings'), [text('place'), text('player'), game.text('total')], rows)}
  </div>`;
}

function renderReviewOffer(game: QuimbeeGame): TemplateResult {
  const text = game.shell.translator(messages);
  const review = (): Promise<void> =>
    game.shell.showDialog(async () => (await import('./coach.js')).reviewDialog(game));
  return html`<p class="hint">${game.state.coach ? text('coached') : ''}</p>
    <button class="button" data-action="review" @click=${review}>${text('review')}</button>`;
}

function ending(game: QuimbeeGame): Ending {
  const { level, players, coach, outcome } = game.state;
  const { score } = game.shell.session;
  const offersReview = game.element.coach !== false && players.some(({ bot }) => !bot);
  return {
    title: titleOf(game),
    celebrate: outcome === 'finished' && players.every((player) => totalOf(player) <= score),
    detail: html`${players[1] ? renderStandings(game) : nothing}
    ${offersReview ? renderReviewOffer(game) : nothing}`,
    share: game.shell.translator(messages)(coach ? 'shareCoached' : 'share', { level, score }),
    sharedConfig: { level },
  };
}

function standing(state: QuimbeeState): Standing | undefined {
  const { name, bot } = bestPerson(state);
  return state.coach || bot ? undefined : { category: String(state.level), name };
}

export async function confirmEnd(game: QuimbeeGame): Promise<void> {
  const { shell } = game;
  const question = shell.translator(messages)('confirmEnd');
  if (await confirm(shell, question, game.text('end'))) game.play({ type: 'end' });
}

export function panels(game: QuimbeeGame): Panels<QuimbeeState> {
  const text = game.shell.translator(messages);
  return {
    styles: [quimbeeDialogStyles],
    help: () => renderHelp(game),
    settings: () =>
      choiceField(
        text('pace'),
        game.settings.pace,
        PACES.map((pace) => [pace, text(pace)] as const),
        (pace) => game.changeSettings({ pace }),
      ),
    standing,
    categoryName: (level) => text('levelName', { level }),
    ending: () => ending(game),
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import { statesOf } from '../../core/timeline.js';
import type { Rating } from '../../core/rating.js';
import type { Panels } from '../../shell/index.js';
import { choiceField, confirmGivingUp, renderTable, type Ending } from '../../shell/late.js';
import { bestPerson, placesOf, totalOf } from '../rules/sheet.js';
import type { QuimbeeView } from '../view/model.js';
import { courseOf } from './course.js';
import { renderHelp } from './help.js';
import { messages } from './messages.js';
import { quimbeeDialogStyles } from './styles.js';

const PACES = ['slow', 'steady', 'fast', 'instant'] as const;

interface Placing {
  place: number;
  name: string;
  total: number;
}

function placings(game: QuimbeeView): Placing[] {
  const totals = game.state.players.map(totalOf);
  const places = placesOf(totals);
  return totals
    .map((total, index) => ({
      place: places[index],
      name: game.nameOf(index),
      total,
    }))
    .sort((first, second) => first.place - second.place);
}

function titleOf(game: QuimbeeView): string | undefined {
  const text = game.context.translator(messages);
  const names = placings(game).flatMap(({ place, name }) => (place === 1 ? [name] : []));
  if (game.state.outcome === 'lost') return text('ended');
  if (game.state.players.length === 1) return undefined;
  return names[1] ? text('tie', { names: names.join(', ') }) : text('winner', { name: names[0] });
}

function whoseResult(game: QuimbeeView): string | undefined {
  const text = game.context.translator(messages);
  const { players } = game.state;
  if (!players[1]) return undefined;
  const name = game.nameOf(players.indexOf(bestPerson(game.state)));
  return name === game.text('you') ? text('yourResult') : text('resultOf', { name });
}

function renderStandings(game: QuimbeeView): TemplateResult {
  const text = game.context.translator(messages);
  const rows = placings(game).map(({ place, name, total }) => [
    place,
    html`<bdi>${name}</bdi>`,
    game.context.number(total),
  ]);
  return html`<div class="standings">
    ${renderTable(text('standings'), [text('place'), text('player'), game.text('total')], rows)}
  </div>`;
}

function renderReviewOffer(game: QuimbeeView): TemplateResult {
  const text = game.context.translator(messages);
  const review = (): Promise<void> =>
    game.context.showDialog(async () => (await import('./coach.js')).reviewDialog(game));
  return html`<button class="button" data-action="review" @click=${review}>
    ${text('review')}
  </button>`;
}

function ending(game: QuimbeeView, rating?: Rating): Ending {
  const text = game.context.translator(messages);
  const { score, state } = game.context.match;
  const { level, players, outcome } = state;
  const offersReview = game.attributes.coach !== false && players.some(({ bot }) => !bot);
  return {
    title: titleOf(game),
    whose: whoseResult(game),
    verdict: rating && text('verdict', { score: rating.yardstick }),
    figures: [[text('level'), level]],
    course: () => courseOf(statesOf(game.context.match)),
    celebrate: outcome === 'finished' && players.every((player) => totalOf(player) <= score),
    detail: html`${players[1] ? renderStandings(game) : nothing}
    ${offersReview ? renderReviewOffer(game) : nothing}`,
    pointsAtBoard: true,
    share: text('share', { level, score }),
    sharedConfig: { level },
  };
}

export async function confirmEnd(game: QuimbeeView): Promise<void> {
  const { context } = game;
  const question = context.translator(messages)('confirmEnd');
  if (await confirmGivingUp(context, question, game.text('end')))
    game.context.play({ type: 'end' });
}

export function panels(game: QuimbeeView): Panels {
  const text = game.context.translator(messages);
  return {
    styles: [quimbeeDialogStyles],
    help: () => renderHelp(game),
    settings: () =>
      choiceField(
        text('pace'),
        game.settings.pace,
        PACES.map((pace) => [pace, text(pace)] as const),
        (pace) => game.context.changeSettings({ pace }),
      ),
    categoryName: (level) => text('levelName', { level }),
    statistics: ['score'],
    ending: (rating) => ending(game, rating),
  };
}

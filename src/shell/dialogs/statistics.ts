import { html, nothing, type TemplateResult } from 'lit';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { Daily } from '../occasions/daily.js';
import type { Statistics, Tally } from '../storage/statistics.js';
import { formatDuration } from '../text/duration.js';
import { confirm } from './confirm.js';
import { formatDate, renderFigures, renderTable } from './content.js';
import type { DialogHost } from './dialog-host.js';
import { messages } from './messages.js';

function renderBest(context: ScreenContext, { best }: Tally): TemplateResult | typeof nothing {
  if (!best.length) return nothing;
  const text = context.translator(messages);
  const named = <Cell>(cell: Cell): Cell[] => (best.some(({ name }) => name) ? [cell] : []);
  return renderTable(
    text('bestGames'),
    [
      text('place'),
      ...named(text('name')),
      context.text('score'),
      context.text('time'),
      text('date'),
    ],
    best.map((game, index) => [
      index + 1,
      ...named(game.name),
      context.number(game.score),
      formatDuration(game.seconds),
      formatDate(context, game.date),
    ]),
  );
}

function renderTally(context: ScreenContext, name: string, tally: Tally): TemplateResult {
  const text = context.translator(messages);
  return html`<h3>${name}</h3>
    ${renderFigures([
      [text('played'), context.number(tally.played)],
      [text('completed'), context.number(tally.played - tally.lost)],
      [text('lostGames'), context.number(tally.lost)],
      [text('averageScore'), context.number(Math.round(tally.totalScore / tally.played))],
      [text('totalTime'), formatDuration(tally.totalSeconds)],
      [text('averageTime'), formatDuration(tally.totalSeconds / tally.played)],
      [text('bestTime'), tally.bestSeconds === undefined ? '–' : formatDuration(tally.bestSeconds)],
    ])}
    ${renderBest(context, tally)}`;
}

function renderStreaks(context: ScreenContext, daily?: Daily): TemplateResult | typeof nothing {
  if (!daily) return nothing;
  const text = context.translator(messages);
  const { current, best } = daily.streaks;
  return renderFigures([
    [text('streak'), current],
    [text('bestStreak'), best],
  ]);
}

export async function statisticsDialog({ context, panels, play }: DialogHost): Promise<Dialog> {
  const text = context.translator(messages);
  let tallies = Object.entries((await context.store.read<Statistics>('statistics'))?.tallies ?? {});
  const reset = async (): Promise<void> => {
    if (!(await confirm(context, text('confirmReset'), text('reset')))) return;
    const emptied = await context.store.update<Statistics>('statistics', (stored) => ({
      recent: stored?.recent ?? [],
      tallies: {},
    }));
    if (emptied) tallies = [];
    context.requestUpdate();
  };
  return {
    title: text('statistics'),
    render: () =>
      html`${renderStreaks(context, play?.daily)}
      ${tallies.map(([category, tally]) => renderTally(context, panels.categoryName?.(category) ?? category, tally))}
      ${
        tallies.length
          ? html`<div class="button-row">
              <button class="button" @click=${reset}>${text('reset')}</button>
            </div>`
          : html`<p>${text('noGames')}</p>`
      }`,
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../clock.js';
import { Daily } from '../occasions/daily.js';
import type { Shell } from '../shell.js';
import type { Statistics, Tally } from '../statistics.js';
import { confirm } from './confirm.js';
import { formatDate, renderFigures, renderTable } from './content.js';
import type { Dialog } from './dialog.js';
import { messages } from './messages.js';

function renderBest(shell: Shell, { best }: Tally): TemplateResult | typeof nothing {
  if (!best.length) return nothing;
  const text = shell.translator(messages);
  const named = <Cell>(cell: Cell): Cell[] => (best.some(({ name }) => name) ? [cell] : []);
  return renderTable(
    text('bestGames'),
    [text('place'), ...named(text('name')), shell.text('score'), shell.text('time'), text('date')],
    best.map((game, index) => [
      index + 1,
      ...named(game.name),
      shell.number(game.score),
      formatDuration(game.seconds),
      formatDate(shell, game.date),
    ]),
  );
}

function renderTally(shell: Shell, name: string, tally: Tally): TemplateResult {
  const text = shell.translator(messages);
  return html`<h3>${name}</h3>
    ${renderFigures([
      [text('played'), shell.number(tally.played)],
      [text('completed'), shell.number(tally.played - tally.lost)],
      [text('lostGames'), shell.number(tally.lost)],
      [text('averageScore'), shell.number(Math.round(tally.totalScore / tally.played))],
      [text('totalTime'), formatDuration(tally.totalSeconds)],
      [text('averageTime'), formatDuration(tally.totalSeconds / tally.played)],
      [text('bestTime'), tally.bestSeconds === undefined ? '–' : formatDuration(tally.bestSeconds)],
    ])}
    ${renderBest(shell, tally)}`;
}

function renderStreaks(shell: Shell): TemplateResult | typeof nothing {
  if (!(shell.occasion instanceof Daily)) return nothing;
  const text = shell.translator(messages);
  const { current, best } = shell.occasion.streaks;
  return renderFigures([
    [text('streak'), current],
    [text('bestStreak'), best],
  ]);
}

export async function statisticsDialog(shell: Shell): Promise<Dialog> {
  const text = shell.translator(messages);
  const panels = await shell.game.loadPanels();
  let tallies = Object.entries((await shell.store.read<Statistics>('statistics'))?.tallies ?? {});
  const reset = async (): Promise<void> => {
    if (!(await confirm(shell, text('confirmReset'), text('reset')))) return;
    const emptied = await shell.store.update<Statistics>('statistics', (stored) => ({
      recent: stored?.recent ?? [],
      tallies: {},
    }));
    if (emptied) tallies = [];
    shell.requestUpdate();
  };
  return {
    title: text('statistics'),
    render: () =>
      html`${renderStreaks(shell)}
      ${tallies.map(([category, tally]) => renderTally(shell, panels.categoryName(category), tally))}
      ${
        tallies.length
          ? html`<div class="button-row">
              <button class="button" @click=${reset}>${text('reset')}</button>
            </div>`
          : html`<p>${text('noGames')}</p>`
      }`,
  };
}

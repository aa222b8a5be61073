import { html, nothing, type TemplateResult } from 'lit';
import { dayAt } from '../../core/calendar.js';
import type { ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { Panels } from '../contract/panels.js';
import type { Daily } from '../occasions/daily.js';
import type { Days } from '../storage/days.js';
import { readLog, resetStatistics } from '../storage/results-log.js';
import type { LoggedGame, Statistics, Tally } from '../storage/statistics.js';
import { formatDuration } from '../text/duration.js';
import { timeWriter, type TimeWriter } from './best-time.js';
import { confirm } from './confirm.js';
import { formatDate, renderFigures, renderTable } from './content.js';
import type { DialogHost } from './dialog-host.js';
import { historyStyles, renderCalendar, renderChart } from './history.js';
import { messages } from './messages.js';
import { sum } from '../../core/lists.js';
import { renderSpread, spreadStyles } from './spread.js';

type Shown = NonNullable<Panels['statistics']>;

function renderBest(
  context: ScreenContext,
  { best }: Tally,
  shown: Shown,
  writeTime: TimeWriter,
): TemplateResult | typeof nothing {
  if (!best.length) return nothing;
  const text = context.translator(messages);
  const isNamed = best.some(({ name }) => name);
  const wanted = [true, isNamed, shown.includes('score'), shown.includes('time'), true];
  const pick = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, column) => wanted[column]);
  return renderTable(
    text('bestGames'),
    pick([text('place'), text('name'), context.text('score'), context.text('time'), text('date')]),
    best.map(({ name, score, seconds, date }, index) =>
      pick([
        index + 1,
        html`<bdi>${name}</bdi>`,
        context.number(score),
        writeTime(seconds),
        formatDate(context, date),
      ]),
    ),
  );
}

/** How soon a game was lost or given up says nothing of how long one takes. */
function averageTimeOf({ played, totalSeconds }: Tally, games: LoggedGame[]): string {
  const lost = games.filter(({ outcome }) => outcome === 'lost');
  const count = played - lost.length;
  return count
    ? formatDuration((totalSeconds - sum(lost.map(({ seconds }) => seconds))) / count)
    : '–';
}

/** Between three guesses and four, the tenths matter. */
function rounded(average: number): number {
  return Number(average.toFixed(Math.abs(average) < 10 ? 1 : 0)) + 0;
}

function renderTally(
  context: ScreenContext,
  [tally, games]: [Tally, LoggedGame[]],
  shown: Shown,
  writeTime: TimeWriter,
): TemplateResult {
  const text = context.translator(messages);
  const { played, lost, totalScore, bestSeconds } = tally;
  const helped = games.filter((game) => game.helped).length;
  const rate = (1 - lost / played).toLocaleString(context.language, { style: 'percent' });
  const figures: Record<Shown[number], [string, string][]> = {
    wins: [[text('winRate'), rate]],
    score: [[text('averageScore'), context.number(rounded(totalScore / played))]],
    time: [
      [text('averageTime'), averageTimeOf(tally, games)],
      [text('bestTime'), bestSeconds === undefined ? '–' : writeTime(bestSeconds)],
    ],
  };
  return renderFigures([
    [text('played'), context.number(played)],
    ...(helped ? [[text('helpedGames'), context.number(helped)] as [string, string]] : []),
    ...shown.flatMap((kind) => figures[kind]),
  ]);
}

/** A day with several games is lost only if all of them were. */
function daysOf(log: LoggedGame[]): Days {
  const days: Days = {};
  for (const { date, outcome } of log) {
    if (outcome !== 'lost' || !days[dayAt(date)]) days[dayAt(date)] = { outcome };
  }
  return days;
}

function renderDays(
  context: ScreenContext,
  log: LoggedGame[],
  daily?: Daily,
): TemplateResult | typeof nothing {
  if (!daily) return log.length ? renderCalendar(context, daysOf(log), dayAt(Date.now())) : nothing;
  const text = context.translator(messages);
  const { current, best } = daily.streaks;
  return html`${renderFigures([
    [text('streak'), current],
    [text('bestStreak'), best],
  ])}
  ${renderCalendar(context, daily.days, daily.today)}`;
}

export async function statisticsDialog({ context, panels, play }: DialogHost): Promise<Dialog> {
  const { store } = context;
  const text = context.translator(messages);
  const shown = panels.statistics ?? ['wins', 'score', 'time'];
  let tallies = Object.entries((await store.read<Statistics>('statistics'))?.tallies ?? {});
  let log = (await store.look(readLog)) ?? [];
  const reset = async (): Promise<void> => {
    if (!(await confirm(context, text('confirmReset'), text('reset')))) return;
    if (await store.transact(resetStatistics)) [tallies, log] = [[], []];
    context.requestUpdate();
  };
  const renderCategory = ([category, tally]: [string, Tally]): TemplateResult => {
    const games = log.filter((game) => game.category === category);
    return html`<h3>${panels.categoryName?.(category) ?? category}</h3>
      ${renderTally(context, [tally, games], shown, timeWriter(context, panels))}
      ${panels.showsSpread ? renderSpread(context, games) : nothing} ${renderChart(context, games)}
      ${renderBest(context, tally, shown, timeWriter(context, panels))}`;
  };
  return {
    title: text('statistics'),
    styles: [historyStyles, spreadStyles],
    render: () =>
      html`${renderDays(context, log, play?.daily)} ${tallies.map(renderCategory)}
      ${
        tallies.length
          ? html`<div class="button-row">
              <button class="button" @click=${reset}>${text('reset')}</button>
            </div>`
          : html`<p>${text('noGames')}</p>`
      }`,
  };
}

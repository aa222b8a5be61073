import { html, nothing, type TemplateResult } from 'lit';
import { throwConfetti } from '../../shell/dialogs/confetti.js';
import { renderEndingPanel } from '../../shell/dialogs/ending-panel.js';
import { messages as dialogMessages } from '../../shell/dialogs/messages.js';
import type { PlayHost } from '../../shell/dialogs/play-host.js';
import { startReplay } from '../../shell/dialogs/replay.js';
import type { PanelMaker } from '../../shell/play/ending.js';
import { formatExactDuration } from '../../shell/text/duration.js';
import { formatFeat } from '../../shell/text/feat.js';
import { boardAtRest } from '../../shell/view/motion.js';
import { messages as outcomes, renderEndSlots } from '../../shell/view/outcome.js';
import { timeOf, type ContestModel } from './model.js';

/** The title, the feat, and the time unless that is the feat. */
function summaryOf({ context, followed }: ContestModel): [string, string, string] {
  const { ending, elapsed } = followed.visit!.match!;
  const { outcome, feat } = ending!;
  const time = formatExactDuration(context.language, Math.floor(elapsed / 100) / 10);
  const title = context.translator(outcomes)(outcome);
  if (feat?.unit === 'seconds') return [title, time, ''];
  return [title, feat ? formatFeat(context.language, feat) : '', `${context.text('time')} ${time}`];
}

function renderPanel(model: ContestModel, host: PlayHost): TemplateResult {
  const { context, followed, base, text, standings, showStandings } = model;
  const [[title, feat, time], board] = [summaryOf(model), standings.board];
  const hasRecord = !!followed.visit!.match!.wholeRecord;
  const replay = html`<button class="button" data-action="replay" @click=${() => startReplay(host)}>
    ${context.translator(dialogMessages)('replay')}
  </button>`;
  const content = html`<h2 id="ending-title">${title}</h2>
    <p class="feat">${feat}</p>
    <p class="verdict">${time}</p>
    <p class="ranked" role="status">
      <b
        >${board?.own ? base.text('placeOf', { place: board.own.place, total: board.total }) : ''}</b
      >
    </p>
    <p class="hint">
      ${hasRecord ? text('final') : `${timeOf(model, followed.contest!)} · ${text('replayLater')}`}
    </p>
    ${renderEndSlots(context.match.outcome)}
    <div class="button-row">
      <button class="button primary" data-action="standings" @click=${showStandings}>
        ${text('standings')}
      </button>
      ${hasRecord ? replay : nothing}
    </div>`;
  return renderEndingPanel(host, content);
}

/** The entrant's result, and their place as it now stands. */
export function contestEnding(model: ContestModel, host: PlayHost): PanelMaker {
  const { context } = model;
  return async (justEnded) => {
    if (justEnded) await boardAtRest(context);
    return {
      render: () => renderPanel(model, host),
      shown() {
        if (justEnded) context.voice.announce(summaryOf(model).filter(Boolean).join(', '));
        if (justEnded && context.match.outcome === 'won') throwConfetti(context);
        if (context.root.activeElement && !context.hasDialog)
          context.root.querySelector<HTMLElement>('.ending')?.focus({ preventScroll: true });
      },
    };
  };
}

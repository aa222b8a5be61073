import { html, nothing, type TemplateResult } from 'lit';
import type { GameContext } from '../contract/context.js';
import type { Ending, Panels } from '../contract/panels.js';
import { share } from '../files/share.js';
import { messages as dailyMessages } from '../occasions/messages.js';
import { watchClock } from '../page/watch-clock.js';
import { messages as outcomeMessages, renderEndSlots } from '../view/outcome.js';
import type { PlayHost } from './play-host.js';
import { isPrompt } from '../storage/patience.js';
import type { Statistics, Tally } from '../storage/statistics.js';
import type { KeyOf, Translate } from '../text/translation.js';
import { renderIcon } from '../view/icons.js';
import { boardAtRest } from '../view/motion.js';
import { starStyles } from '../view/stars.js';
import { timeWriter } from './best-time.js';
import { throwConfetti } from './confetti.js';
import { renderEndingPanel } from './ending-panel.js';
import { endingStyles } from './ending-styles.js';
import { dialogIcons } from './icons.js';
import { messages } from './messages.js';
import { startReplay } from './replay.js';
import {
  featText,
  renderStreak,
  renderSummary,
  spokenSummary,
  usualFigures,
  type Summary,
} from './result-summary.js';
import { shareTextOf } from './share-text.js';
import { dialogStyles } from './styles.js';

/** The sessions whose countdown is kept going. */
const counting = new WeakSet<AbortSignal>();

/** The panel over the board of a game that has ended. It is not modal: the page stays usable. */
class EndingPanel {
  readonly #host: PlayHost;
  readonly #context: GameContext;
  readonly #justEnded: boolean;
  readonly #panels: Panels;
  readonly #tally: Tally | undefined;
  readonly #text: Translate<KeyOf<typeof messages>>;
  #shared: Awaited<ReturnType<typeof share>> | undefined;

  constructor(host: PlayHost, panels: Panels, justEnded: boolean, statistics?: Statistics) {
    const { context, result } = host;
    this.#host = host;
    this.#context = context;
    this.#panels = panels;
    this.#justEnded = justEnded;
    this.#tally = result.standing && statistics?.tallies[result.standing.category];
    this.#text = context.translator(messages);
  }

  get ending(): Ending & Summary {
    const host = this.#host;
    const writeTime = timeWriter(this.#context, this.#panels);
    const own = this.#panels.ending?.(host.rating) ?? {};
    return {
      ...own,
      title: own.title ?? this.#context.translator(outcomeMessages)(host.result.outcome),
      feat: featText(host, writeTime),
      figures: own.figures ?? usualFigures(host, writeTime, this.#tally),
    };
  }

  #isNewBest({ isNewBest }: Ending): boolean {
    const [best, second] = this.#tally?.best ?? [];
    return isNewBest ?? (!!second && best.id === this.#context.match.id);
  }

  /** Whether the game is a day's first attempt, and no newer day's is waiting. */
  get #isDaysResult(): boolean {
    const { daily, result } = this.#host;
    return (
      !!daily?.isAttempt(result) && !result.practice && result.day === daily.day && !daily.isPast
    );
  }

  render(): TemplateResult {
    const { ending } = this;
    const content = html`${renderSummary(this.#host, ending)}
      ${ending.detail ? html`<div>${ending.detail}</div>` : nothing}
      <p class="hint">${this.#remark(ending)}</p>
      ${this.#host.addition?.renderResult()} ${renderStreak(this.#host)}
      ${renderEndSlots(this.#context.match.outcome)} ${this.#renderManualShare()}
      <div class="button-row">${this.#renderButtons(ending)}</div>`;
    return renderEndingPanel(this.#host, content, ending.pointsAtBoard);
  }

  shown(): void {
    const { root, match, voice, hasDialog } = this.#context;
    const { ending } = this;
    ending.shown?.();
    this.#keepCounting();
    if (this.#justEnded) {
      voice.announce(spokenSummary(this.#host, ending));
      if ((ending.celebrate ?? match.outcome !== 'lost') || this.#isNewBest(ending))
        throwConfetti(this.#context);
    }
    // The panel takes the focus, and no button of it: the key that ended the game may still be in use.
    if (root.activeElement && !hasDialog) {
      root.querySelector<HTMLElement>('.ending')?.focus({ preventScroll: true });
    }
  }

  #keepCounting(): void {
    const context = this.#context;
    const { connection } = context;
    if (!this.#host.daily || !connection || counting.has(connection)) return;
    counting.add(connection);
    watchClock(connection, () => context.match.isOver && context.requestUpdate());
  }

  #next({ next }: Ending): NonNullable<Ending['next']> {
    const context = this.#context;
    const { daily, result } = this.#host;
    const run = (): void => void context.start();
    if (daily && (daily.movesOn || result.day !== daily.day))
      return { label: context.translator(dailyMessages)('today'), run };
    if (this.#isDaysResult) return { label: this.#text('practise'), run };
    return next ?? { label: context.translator(outcomeMessages)('playAgain'), run };
  }

  /** The main button comes first. */
  #renderButtons(ending: Ending): TemplateResult[] {
    const next = this.#next(ending);
    const again = { id: 'next', label: next.label, run: next.run };
    const sharing = {
      id: 'share',
      label: html`${renderIcon(dialogIcons.share)}${this.#text('share')}`,
      run: () => this.#share(),
    };
    const replay = {
      id: 'replay',
      label: this.#text('replay'),
      run: () => startReplay(this.#host),
    };
    return (this.#isDaysResult ? [sharing, again, replay] : [again, sharing, replay]).map(
      ({ id, label, run }, index) =>
        html`<button class="button ${index ? '' : 'primary'}" data-action=${id} @click=${run}>
          ${label}
        </button>`,
    );
  }

  #remark(ending: Ending): string {
    if (this.#shared === 'copied') return this.#text('copied');
    if (this.#host.result.practice) return this.#text('practice');
    if (this.#host.result.helped) return this.#text('helped');
    return this.#isNewBest(ending) ? this.#text('newBest') : '';
  }

  #renderManualShare(): TemplateResult | typeof nothing {
    if (this.#shared !== 'manual') return nothing;
    const { text, url } = shareTextOf(this.#host, this.ending);
    const label = this.#text('copyThis');
    return html`<textarea
      readonly
      rows="3"
      aria-label=${label}
      .value=${`${text}\n${url}`}
    ></textarea>`;
  }

  async #share(): Promise<void> {
    const context = this.#context;
    this.#shared = await share(shareTextOf(this.#host, this.ending));
    if (this.#shared === 'copied') context.voice.announce(this.#text('copied'));
    await context.requestUpdate();
    const field = context.root.querySelector<HTMLTextAreaElement>('.ending textarea');
    field?.focus();
    field?.select();
  }
}

/** A slow disk does not hold the panel up: it then lacks the personal best. */
export async function endingPanel(
  host: PlayHost,
  panels: Panels,
  justEnded: boolean,
): Promise<EndingPanel> {
  const { context } = host;
  const reading = context.store.read<Statistics>('statistics');
  const [isRead] = await Promise.all([isPrompt(reading), justEnded && boardAtRest(context)]);
  context.addStyles(dialogStyles, starStyles, endingStyles, ...(panels.styles ?? []));
  return new EndingPanel(host, panels, justEnded, isRead ? await reading : undefined);
}

import { html, nothing, type TemplateResult } from 'lit';
import type { GameContext, ScreenContext } from '../contract/context.js';
import type { Ending, Panels } from '../contract/panels.js';
import { secondsToNextDay } from '../occasions/countdown.js';
import { messages as outcomeMessages } from '../play/ending.js';
import type { PlayHost } from '../play/play-host.js';
import { isPrompt } from '../storage/patience.js';
import type { Statistics, Tally } from '../storage/statistics.js';
import { formatDuration } from '../text/duration.js';
import type { KeyOf, Translate } from '../text/translation.js';
import { icons, renderIcon } from '../view/icons.js';
import { throwConfetti } from './confetti.js';
import { renderFigures } from './content.js';
import { endingStyles } from './ending-styles.js';
import { dialogIcons } from './icons.js';
import { messages } from './messages.js';
import { startReplay } from './replay.js';
import { share, shareTextOf } from './share.js';
import { dialogStyles } from './styles.js';

const LONGEST_WAIT_MS = 1500;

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

  get ending(): Ending & Required<Pick<Ending, 'title' | 'figures' | 'next'>> {
    const context = this.#context;
    const own = this.#panels.ending?.() ?? {};
    const text = context.translator(outcomeMessages);
    return {
      ...own,
      title: own.title ?? text(this.#host.result.outcome),
      figures: own.figures ?? this.#figures(),
      next: own.next ?? { label: text('playAgain'), run: () => void context.start() },
    };
  }

  get isNewBest(): boolean {
    const [best, second] = this.#tally?.best ?? [];
    return !!second && best.id === this.#context.match.id;
  }

  render(): TemplateResult {
    const { title, figures, detail, next } = this.ending;
    const text = this.#text;
    return html`<div class="ending" part="ending" role="group" aria-labelledby="ending-title">
      <h2 id="ending-title">${title}</h2>
      ${renderFigures(
        figures.map(([label, value]) => [
          label,
          typeof value === 'number' ? this.#context.number(value) : value,
        ]),
      )}
      ${this.#renderDaily()} ${detail ? html`<div>${detail}</div>` : nothing}
      <p class="hint">${this.#remark()}</p>
      <slot name="end"></slot>
      ${this.#renderManualShare()}
      <div class="button-row">
        <button class="button primary" data-action="next" @click=${next.run}>${next.label}</button>
        <button class="button" data-action="share" @click=${() => this.#share()}>
          ${renderIcon(dialogIcons.share)}${text('share')}
        </button>
        <button class="button" data-action="replay" @click=${() => startReplay(this.#host)}>
          ${text('replay')}
        </button>
      </div>
      <button class="tool" aria-label=${text('showBoard')} @click=${() => this.#host.ending.hide()}>
        ${renderIcon(icons.close)}
      </button>
    </div>`;
  }

  shown(): void {
    const { root, match, voice, hasDialog } = this.#context;
    const { title, figures, celebrate = match.outcome !== 'lost', shown } = this.ending;
    shown?.();
    if (this.#justEnded) {
      voice.announce([title, ...figures.map((figure) => figure.join(' '))].join(', '));
      if (celebrate || this.isNewBest) throwConfetti(this.#context);
    }
    if (root.activeElement && !hasDialog) {
      root.querySelector<HTMLElement>('.ending .primary')?.focus({ preventScroll: true });
    }
  }

  #figures(): NonNullable<Ending['figures']> {
    const { match, text } = this.#context;
    const best = this.#tally?.best[0];
    const byTime = this.#tally?.ranking === 'time';
    const figures: Ending['figures'] = [[text('score'), match.score]];
    if (match.elapsed) figures.push([text('time'), formatDuration(match.elapsed / 1000)]);
    if (best) {
      figures.push([
        this.#text('personalBest'),
        byTime ? formatDuration(best.seconds) : best.score,
      ]);
    }
    return figures;
  }

  #remark(): string {
    if (this.#shared === 'copied') return this.#text('copied');
    if (this.#host.result.practice) return this.#text('practice');
    return this.isNewBest ? this.#text('newBest') : '';
  }

  #renderDaily(): TemplateResult | typeof nothing {
    const { daily } = this.#host;
    if (!daily) return nothing;
    const text = this.#text;
    const minutes = Math.ceil(secondsToNextDay(Date.now(), daily.timeZone) / 60);
    const wait = text('hoursMinutes', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    return renderFigures([
      [text('streak'), daily.streaks.current],
      [text('bestStreak'), daily.streaks.best],
      [text('nextDaily'), wait],
    ]);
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

async function boardAtRest(context: ScreenContext): Promise<void> {
  await context.requestUpdate();
  const running = context.root.getAnimations().map((animation) => animation.finished);
  await isPrompt(Promise.allSettled(running), LONGEST_WAIT_MS);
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
  context.addStyles(dialogStyles, endingStyles, ...(panels.styles ?? []));
  return new EndingPanel(host, panels, justEnded, isRead ? await reading : undefined);
}

import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../clock.js';
import { Daily } from '../occasions/daily.js';
import type { Session } from '../session.js';
import type { Layer, Shell } from '../shell.js';
import type { Standing, Statistics, Tally } from '../statistics.js';
import type { KeyOf, Translate } from '../translation.js';
import { icons, renderIcon } from '../view/icons.js';
import { throwConfetti } from './confetti.js';
import { renderFigures } from './content.js';
import { endingStyles } from './ending-styles.js';
import { dialogIcons } from './icons.js';
import { messages } from './messages.js';
import type { Ending, Panels } from './panels.js';
import { share, shareTextOf } from './share.js';
import { dialogStyles } from './styles.js';

const LONGEST_WAIT_MS = 1500;

/** The panel over the board of a game that has ended. It is not modal: the page stays usable. */
class EndingPanel implements Layer {
  readonly #shell: Shell;
  readonly #panels: Panels;
  readonly #standing: Standing | undefined;
  readonly #tally: Tally | undefined;
  readonly #text: Translate<KeyOf<typeof messages>>;
  #shared: Awaited<ReturnType<typeof share>> | undefined;

  constructor(shell: Shell, panels: Panels, statistics?: Statistics) {
    this.#shell = shell;
    this.#panels = panels;
    this.#standing = panels.standing(shell.session.state, shell.session.origin);
    this.#tally = this.#standing && statistics?.tallies[this.#standing.category];
    this.#text = shell.translator(messages);
  }

  get ending(): Ending & Required<Pick<Ending, 'title' | 'figures' | 'next'>> {
    const shell = this.#shell;
    const own = this.#panels.ending?.() ?? {};
    const again = (): void => void shell.attempt(() => shell.flow.start());
    return {
      ...own,
      title: own.title ?? this.#text(shell.session.outcome as 'won' | 'lost' | 'finished'),
      figures: own.figures ?? this.#figures(),
      next: own.next ?? { label: this.#text('playAgain'), run: again },
    };
  }

  get isNewBest(): boolean {
    const [best, second] = this.#tally?.best ?? [];
    return !!second && best.id === this.#shell.session.id;
  }

  render(): TemplateResult {
    const { title, figures, detail, next } = this.ending;
    const text = this.#text;
    return html`<div class="ending" part="ending" role="group" aria-labelledby="ending-title">
      <h2 id="ending-title">${title}</h2>
      ${renderFigures(
        figures.map(([label, value]) => [
          label,
          typeof value === 'number' ? this.#shell.number(value) : value,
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
        <button class="button" data-action="replay" @click=${() => this.#replay()}>
          ${text('replay')}
        </button>
      </div>
      <button class="tool" aria-label=${text('showBoard')} @click=${() => this.#close()}>
        ${renderIcon(icons.close)}
      </button>
    </div>`;
  }

  #figures(): NonNullable<Ending['figures']> {
    const { session, text } = this.#shell;
    const best = this.#tally?.best[0];
    const byTime = this.#tally?.ranking === 'time';
    const figures: Ending['figures'] = [[text('score'), this.#standing?.score ?? session.score]];
    if (session.elapsed) figures.push([text('time'), formatDuration(session.elapsed / 1000)]);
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
    if (this.#shell.session.origin.practice) return this.#text('practice');
    return this.isNewBest ? this.#text('newBest') : '';
  }

  #renderDaily(): TemplateResult | typeof nothing {
    const { occasion } = this.#shell;
    if (!(occasion instanceof Daily)) return nothing;
    const text = this.#text;
    const minutes = Math.ceil(occasion.secondsToNext / 60);
    const wait = text('hoursMinutes', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    return renderFigures([
      [text('streak'), occasion.streaks.current],
      [text('bestStreak'), occasion.streaks.best],
      [text('nextDaily'), wait],
    ]);
  }

  #renderManualShare(): TemplateResult | typeof nothing {
    if (this.#shared !== 'manual') return nothing;
    const { text, url } = shareTextOf(this.#shell, this.ending);
    const label = this.#text('copyThis');
    return html`<textarea
      readonly
      rows="3"
      aria-label=${label}
      .value=${`${text}\n${url}`}
    ></textarea>`;
  }

  async #share(): Promise<void> {
    const shell = this.#shell;
    this.#shared = await share(shareTextOf(shell, this.ending));
    if (this.#shared === 'copied') shell.announce(this.#text('copied'));
    shell.requestUpdate();
    await shell.element.updateComplete;
    const field = shell.root.querySelector<HTMLTextAreaElement>('.ending textarea');
    field?.focus();
    field?.select();
  }

  #replay(): void {
    void this.#shell.attempt(async () => (await import('./replay.js')).startReplay(this.#shell));
  }

  #close(): void {
    this.#shell.ending = undefined;
    this.#shell.requestUpdate();
  }
}

async function boardAtRest(shell: Shell): Promise<void> {
  await shell.element.updateComplete;
  const running = shell.root.getAnimations().map((animation) => animation.finished);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const patience = new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_WAIT_MS)));
  await Promise.race([Promise.allSettled(running), patience]);
  clearTimeout(timer);
}

export async function showEnding(
  shell: Shell,
  panels: Panels,
  session: Session,
  justEnded: boolean,
): Promise<void> {
  const [statistics] = await Promise.all([
    shell.store.read<Statistics>('statistics'),
    justEnded && boardAtRest(shell),
  ]);
  if (shell.session !== session || shell.disposed) return;
  shell.replay?.close();
  const panel = new EndingPanel(shell, panels, statistics);
  shell.addStyles(dialogStyles, endingStyles, ...(panels.styles ?? []));
  shell.ending = panel;
  const { title, figures, celebrate = session.outcome !== 'lost' } = panel.ending;
  if (justEnded) shell.announce([title, ...figures.map((figure) => figure.join(' '))].join(', '));
  shell.requestUpdate();
  await shell.element.updateComplete;
  if (justEnded && (celebrate || panel.isNewBest)) throwConfetti(shell);
  if (shell.root.activeElement && !shell.dialogs.length) {
    shell.root.querySelector<HTMLElement>('.ending .primary')?.focus({ preventScroll: true });
  }
}

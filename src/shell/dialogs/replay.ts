import { css, html, type TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import { isTick, TICK_MS } from '../../core/rules.js';
import { Timeline } from '../../core/timeline.js';
import type { GameContext } from '../contract/context.js';
import type { PlayHost, Replay } from './play-host.js';
import { icons, renderIcon } from '../view/icons.js';
import { dialogIcons } from './icons.js';
import { messages } from './messages.js';

const MOVE_INTERVAL_MS = 700;
const TICKS_PER_STEP = 2;

const replayStyles = css`
  .replay {
    display: flex;
    flex: 1;
    align-items: center;
    color: var(--text);
  }
  .replay input {
    flex: 1;
    width: 0;
    height: 32px;
    accent-color: var(--accent);
  }
`;

/** Shows the current game from its start, without changing it. */
class ReplayPlayer implements Replay {
  state: unknown;
  readonly #host: PlayHost;
  readonly #context: GameContext;
  readonly #timeline: Timeline;
  #position = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: PlayHost) {
    const { context } = host;
    const { rules } = context.match;
    this.#host = host;
    this.#context = context;
    this.#timeline = new Timeline(rules, context.match.record, rules.realTime ? TICKS_PER_STEP : 0);
    this.state = this.#timeline.stateAt(0);
  }

  get #length(): number {
    return this.#timeline.steps.length;
  }

  play(): void {
    if (this.#position === this.#length) this.#seek(0);
    this.#schedule(performance.now() + MOVE_INTERVAL_MS);
  }

  close(): void {
    this.pause();
    this.#host.setReplay();
  }

  render(): TemplateResult {
    const context = this.#context;
    const text = context.translator(messages);
    const tool = (label: string, icon: string, run: () => void): TemplateResult =>
      html`<button class="tool" title=${label} aria-label=${label} @click=${run}>
        ${renderIcon(icon)}
      </button>`;
    const isPlaying = this.#timer !== undefined;
    return html`<div class="replay" role="group" aria-label=${text('replay')}>
      ${tool(
        isPlaying ? context.text('pause') : text('play'),
        isPlaying ? icons.pause : icons.play,
        () => (isPlaying ? this.pause() : this.play()),
      )}
      ${tool(text('stepBack'), dialogIcons.stepBack, () => this.#seek(this.#position - 1))}
      ${tool(text('stepForward'), dialogIcons.stepForward, () => this.#seek(this.#position + 1))}
      <input
        type="range"
        max=${this.#length}
        aria-label=${text('position')}
        aria-valuetext=${text('positionValue', { position: this.#position, length: this.#length })}
        .value=${String(this.#position)}
        @input=${(event: Event) => this.#seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      ${tool(text('closeReplay'), icons.close, () => this.close())}
    </div>`;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#context.requestUpdate();
  }

  /** Steps are due at fixed times, so that late timers do not slow a real-time game down. */
  #schedule(due: number): void {
    this.pause();
    if (this.#position === this.#length) return;
    this.#timer = setTimeout(() => {
      if (this.#host.replay !== this) return;
      let next = Math.max(due, performance.now() - MOVE_INTERVAL_MS);
      do next += this.#step();
      while (next <= performance.now() && this.#position < this.#length);
      this.#schedule(next);
    }, due - performance.now());
  }

  /** Plays one step, and gives the milliseconds until the next. */
  #step(): number {
    const { realTime } = this.#context.match.rules;
    const before = this.state;
    const move = this.#timeline.steps[this.#position];
    this.state = this.#timeline.next(before, this.#position++);
    if (this.state !== before) this.#host.presenter.show({ before, after: this.state, move });
    if (realTime) return isTick(move) ? move.count * TICK_MS : 0;
    return isTick(move) ? 0 : MOVE_INTERVAL_MS;
  }

  #seek(wanted: number): void {
    const position = clamp(wanted, 0, this.#length);
    this.pause();
    if (position === this.#position + 1) {
      this.#step();
      return;
    }
    this.#position = position;
    this.state = this.#timeline.stateAt(position);
    this.#host.presenter.reset();
  }
}

export async function startReplay(host: PlayHost): Promise<void> {
  const { context } = host;
  if (!context.connection || host.replay) return;
  const player = new ReplayPlayer(host);
  context.connection.addEventListener('abort', () => player.pause());
  context.addStyles(replayStyles);
  host.setReplay(player);
  player.play();
  await context.requestUpdate();
  context.root.querySelector<HTMLElement>('.replay button')?.focus({ preventScroll: true });
}

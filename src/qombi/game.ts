import { html, nothing, type TemplateResult } from 'lit';
import type { Change } from '../core/match.js';
import type { Rating } from '../core/rating.js';
import type { Standing } from '../core/result.js';
import {
  Game,
  newGameAction,
  pauseAction,
  type Action,
  type ConfigRequest,
  type Effects,
  type Panels,
} from '../shell/index.js';
import type { Tutor } from './learn/tutor.js';
import { measure, usual } from './manifest.js';
import { messages } from './messages.js';
import type { QombiAttributes } from './options.js';
import { qombiConfig } from './rules/config.js';
import { qombi } from './rules/qombi.js';
import { rateQombi } from './rules/rating.js';
import type { QombiConfig, QombiMove, QombiState } from './rules/types.js';
import { Controls } from './view/controls.js';
import type { QombiEffects } from './view/effects.js';
import type { QombiSettings, QombiView } from './view/model.js';
import { renderSidebar } from './view/sidebar.js';
import { styles } from './view/styles.js';
import { renderTable } from './view/table.js';
import { renderWelcome } from './view/welcome.js';
import type { Seating } from '../core/seating.js';

export class QombiGame
  extends Game<QombiConfig, QombiState, QombiMove, QombiSettings>
  implements QombiView
{
  readonly rules = qombi;
  readonly usual = usual;
  override readonly measure = measure;
  readonly styles = styles;
  override readonly shortcuts = { help: ['F1'], settings: ['F3'] };
  override readonly mainActions = ['select', 'take', 'deck', 'clue'];
  readonly text = this.context.translator(messages);
  readonly #controls = new Controls(this);
  #effects: QombiEffects | undefined;
  #tutor: Tutor | undefined;
  #hasPlayed = false;

  constructor(
    context: QombiView['context'],
    readonly attributes: QombiAttributes,
  ) {
    super(context);
  }

  override get defaults(): QombiSettings {
    const { palette, marks, autoCommit, face, back, highlight, size } = this.attributes;
    const looks = { palette, marks, face, back, highlight, size, colours: {}, taught: {} };
    return { timed: false, learn: false, autoCommit, ...looks };
  }

  get tutor(): Tutor | undefined {
    return this.state.learn ? this.#tutor : undefined;
  }

  get awaitsStart(): boolean {
    return this.timed && !this.context.match.moves.length;
  }

  override get timed(): boolean {
    return this.state.timed;
  }

  override get resignMove(): QombiMove | undefined {
    return this.context.match.state.moved ? { type: 'give-up' } : undefined;
  }

  override get actions(): Action[] {
    const { context } = this;
    return [
      ...this.#controls.actions,
      ...(this.tutor?.actions ?? []),
      newGameAction(context),
      pauseAction(context, this.timed),
    ];
  }

  get #isNewcomer(): boolean {
    const { match, room } = this.context;
    return (
      !room &&
      !this.#hasPlayed &&
      !this.settings.taught.tutorial &&
      !match.state.moved &&
      !match.state.seconds
    );
  }

  override async prepare(): Promise<void> {
    this.#hasPlayed = !!(await this.context.store.read('statistics'));
  }

  config({ day, shared }: ConfigRequest): QombiConfig {
    return qombiConfig(this.attributes, shared ?? (day ? undefined : this.settings));
  }

  render(): TemplateResult {
    const { face, back, highlight, size, colours } = this.settings;
    const own = Object.entries(colours).map(([name, colour]) => `--qombi-${name}:${colour}`);
    return html`<div
      class="qombi"
      data-face=${face}
      data-back=${back}
      data-highlight=${highlight}
      data-size=${size}
      .style=${own.join(';')}
    >
      ${this.#isNewcomer ? renderWelcome(this) : nothing}
      ${renderTable(this, this.#controls, this.#effects?.notes)}${renderSidebar(this, this.#controls, this.#effects?.ledger ?? [])}
    </div>`;
  }

  override standing({ timed }: QombiState): Standing {
    return { category: timed ? 'timed' : 'untimed' };
  }

  override rate(): Rating {
    const { state, origin, moves } = this.context.match;
    return rateQombi(state, origin.seed, moves, origin.config);
  }

  override reset(): void {
    this.#controls.selection = [];
    if (this.state.learn && !this.#tutor) void this.#loadTutor();
  }

  override changed({ after, move }: Change<QombiState, QombiMove>): void {
    this.#hasPlayed ||= after.moved;
    if (move?.type !== 'tick') this.#controls.selection = [];
  }

  override keyDown(key: string): boolean {
    return this.#controls.moveCursor(key);
  }

  override scoreReason({ before, after, move }: Change<QombiState, QombiMove>): string {
    if (move?.type === 'take') return after.tricks > before.tricks ? 'trick' : 'false-trick';
    return move?.type === 'tick' ? 'minute' : move!.type;
  }

  override loadContest(): Promise<{ seating: Seating }> {
    return import('./rules/contest.js');
  }

  async loadPanels(): Promise<Panels> {
    return (await import('./dialogs/panels.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<QombiState, QombiMove>> {
    return (this.#effects = new (await import('./view/effects.js')).QombiEffects(this));
  }

  async #loadTutor(): Promise<void> {
    const late = await this.context.insist(() => import('./learn/tutor.js'));
    this.#tutor ??= new late.Tutor(this);
    void this.context.requestUpdate();
  }
}

import { html, type TemplateResult } from 'lit';
import type { Action } from '../shell/actions.js';
import { newGameAction, pauseAction } from '../shell/common-actions.js';
import type { Panels } from '../shell/dialogs/panels.js';
import { Game, type Change, type ConfigRequest, type Effects } from '../shell/game.js';
import type { QombiElement } from './element.js';
import type { Tutor } from './learn/tutor.js';
import { messages } from './messages.js';
import { qombi } from './rules/qombi.js';
import type { QombiConfig, QombiMove, QombiState } from './rules/types.js';
import { Controls } from './view/controls.js';
import { renderSidebar } from './view/sidebar.js';
import { styles } from './view/styles.js';
import { renderTable } from './view/table.js';

export interface QombiSettings
  extends
    Required<QombiConfig>,
    Pick<
      QombiElement,
      'palette' | 'marks' | 'autoCommit' | 'face' | 'back' | 'highlight' | 'size'
    > {
  /** The player's own colours, by the name of the `--qombi-` property that they stand for. */
  colours: Partial<Record<'table' | 'sidebar' | 'text', string>>;
}

export class QombiGame extends Game<QombiConfig, QombiState, QombiMove, QombiSettings> {
  declare readonly element: QombiElement;
  readonly rules = qombi;
  readonly styles = styles;
  override readonly shortcuts = { help: ['F1'], settings: ['F3'] };
  readonly text = this.shell.translator(messages);
  readonly controls = new Controls(this);
  /** How the latest changes of the score came about, newest first. */
  ledger: [reason: string, points: string][] = [];
  #tutor: Tutor | undefined;

  get slot(): unknown {
    return [this.element.timed, this.element.learn];
  }

  get defaults(): QombiSettings {
    const { palette, marks, autoCommit, face, back, highlight, size } = this.element;
    const looks = { palette, marks, face, back, highlight, size, colours: {} };
    return { timed: false, learn: false, autoCommit, ...looks };
  }

  /** The giver of advice, in a game that has one. */
  get tutor(): Tutor | undefined {
    return this.state.learn ? this.#tutor : undefined;
  }

  /** A timed game shows its cards when its clock starts. */
  get awaitsStart(): boolean {
    return this.timed && !this.shell.session.moves.length;
  }

  override get timed(): boolean {
    return this.state.timed;
  }

  override get resignMove(): QombiMove | undefined {
    return (this.shell.session.state as QombiState).moved ? { type: 'give-up' } : undefined;
  }

  get actions(): Action[] {
    const { shell } = this;
    return [
      ...this.controls.actions,
      ...(this.tutor?.actions ?? []),
      newGameAction(shell),
      pauseAction(shell),
    ];
  }

  config({ day, shared }: ConfigRequest): QombiConfig {
    const wished: QombiConfig = shared ?? (day ? {} : this.settings);
    const { timed = wished.timed, learn = wished.learn } = this.element;
    return { timed: timed ?? false, learn: learn ?? false };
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
      ${renderTable(this)}${renderSidebar(this)}
    </div>`;
  }

  override reset(): void {
    this.controls.selection = [];
    this.ledger = [];
    if (!this.state.learn || this.#tutor) return;
    void this.shell.attempt(async () => {
      this.#tutor = new (await import('./learn/tutor.js')).Tutor(this);
      this.shell.requestUpdate();
    });
  }

  override changed({ move }: Change<QombiState, QombiMove>): void {
    if (move?.type !== 'tick') this.controls.selection = [];
  }

  override keyDown(key: string): boolean {
    return this.controls.moveCursor(key);
  }

  override scoreReason({ before, after, move }: Change<QombiState, QombiMove>): string {
    if (move?.type === 'take') return after.tricks > before.tricks ? 'trick' : 'false-trick';
    return move?.type === 'tick' ? 'minute' : move!.type;
  }

  async loadPanels(): Promise<Panels<QombiState>> {
    return (await import('./dialogs/panels.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<QombiState, QombiMove>> {
    return new (await import('./view/effects.js')).QombiEffects(this);
  }
}

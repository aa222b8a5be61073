import { html, type TemplateResult } from 'lit';
import type { Change } from '../core/match.js';
import type { Rating } from '../core/rating.js';
import {
  Game,
  hintAction,
  newGameAction,
  pauseAction,
  undoAction,
  type Action,
} from '../shell/index.js';
import type { TileSet } from './formats/levelset.js';
import type { Helper } from './hints/helper.js';
import { measure, usual } from './manifest.js';
import { messages } from './messages.js';
import { marbles } from './rules/marbles.js';
import { rateMarbles } from './rules/rating.js';
import type { MarblesConfig, MarblesMove, MarblesState } from './rules/types.js';
import { renderBoard } from './view/board.js';
import { Controls } from './view/controls.js';
import type { MarblesEffects } from './view/effects.js';
import type { MarblesSettings, MarblesView } from './view/model.js';
import { renderPanel } from './view/panel.js';
import { styles } from './view/styles.js';
import { renderGrain } from './view/tiles.js';

/** Playing one level, whether of a levelset or of the editor. */
export abstract class MarblesGame
  extends Game<MarblesConfig, MarblesState, MarblesMove, MarblesSettings>
  implements MarblesView
{
  readonly rules = marbles;
  readonly usual = usual;
  override readonly measure = measure;
  readonly styles = styles;
  override readonly allowsRetries = true;
  override readonly mainActions = ['choose', 'next-marble', 'figure', 'undo', 'hint'];
  readonly text = this.context.translator(messages);
  readonly #controls = new Controls(this, () => this.#effects);
  #effects: MarblesEffects | undefined;
  #helper: Helper | undefined;

  abstract get tileSet(): TileSet;
  /** The level's name, above the figure. */
  protected abstract renderLevel(): TemplateResult;

  override get defaults(): MarblesSettings {
    return { difficulty: 'normal', tileSet: 'chapter', dimming: true };
  }

  override get steering(): string {
    return this.text('steering');
  }

  get levelNumber(): number {
    return this.state.level;
  }

  override get timed(): boolean {
    return this.state.timed && this.state.allowance !== null;
  }

  override get actions(): Action[] {
    const { context, text } = this;
    const restart = {
      ...newGameAction(context),
      id: 'restart',
      label: text('restart'),
      keys: ['r'],
    };
    const hint = hintAction(text('hint'), this.state.outcome !== 'playing', () =>
      this.help('hint'),
    );
    const pause = pauseAction(context, this.timed);
    const refusal = text(this.state.hitWall ? 'noUndoOfHit' : 'nothingToUndo');
    const undo = { ...undoAction(context, [' ']), refusal };
    return [undo, restart, hint, pause, ...this.#controls.actions];
  }

  render(): TemplateResult {
    return html`<div class="marbles" data-tiles=${this.tileSet}>
      ${renderGrain(this.tileSet)}${renderPanel(this, this.renderLevel())}
      ${renderBoard(this, this.#controls, this.#effects?.renderWays())}
    </div>`;
  }

  override rate(): Rating {
    const { state, origin, elapsed } = this.context.match;
    return rateMarbles(state, origin.config.puzzle!, elapsed);
  }

  override reset(): void {
    this.#controls.reset();
  }

  override changed(change: Change<MarblesState, MarblesMove>): void {
    this.#controls.follow(change);
  }

  override scoreReason(): string {
    return 'level-solved';
  }

  help(kind: 'hint' | 'showMe'): void {
    void this.context.attempt(async () => {
      const [late, effects] = await Promise.all([import('./hints/helper.js'), this.loadEffects()]);
      await (this.#helper ??= new late.Helper(this, this.#controls, effects))[kind]();
    });
  }

  async loadEffects(): Promise<MarblesEffects> {
    const late = await import('./view/effects.js');
    return (this.#effects ??= new late.MarblesEffects(this, this.#controls));
  }
}

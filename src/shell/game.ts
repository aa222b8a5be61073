import type { TemplateResult } from 'lit';
import type { AnyMove, Rules } from '../core/rules.js';
import type { Action } from './actions.js';
import type { Styles } from './css.js';
import type { Panels } from './dialogs/panels.js';
import type { ParlourElement } from './element.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';
import type { SoundTable } from './sound/notes.js';
import type { Translate } from './translation.js';

/** One step from a state to the next, in play or in a replay. */
export interface Change<State = unknown, Move extends AnyMove = AnyMove> {
  before: State;
  after: State;
  /** Undefined when a move was taken back. */
  move?: Move;
}

/**
 * What follows a move but is not needed to make one: sound, animation and announcements. It loads
 * at the first sign of a player. A move made before it has arrived is handed over then.
 */
export interface Effects<State = unknown, Move extends AnyMove = AnyMove> {
  readonly sounds: SoundTable;
  readonly styles?: Styles[];
  /** Called before the render. */
  changed(change: Change<State, Move>): void;
  /** Like the game's own `connected`, once these have loaded. */
  connected?(signal: AbortSignal): void;
  /** Called after each render. */
  updated?(): void;
  /** Called with the game's own `reset`. */
  reset?(): void;
}

/** What is known about a game that is about to start. */
export interface ConfigRequest {
  seed: string;
  /** Set for a daily game, whose config must not depend on the player's settings. */
  day?: string;
  /** The config from a friend's link. It is unchecked, and attributes outrank it. */
  shared?: Record<string, unknown>;
}

/**
 * A game as the shell sees it: rules, a view, and answers to the shell's questions. One instance
 * lives from an element's opening until an attribute that defines the game changes.
 */
export abstract class Game<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  Settings extends object = object,
> {
  abstract readonly rules: Rules<Config, State, Move>;
  abstract readonly styles: Styles[];
  abstract readonly text: Translate<'title' | 'goal'>;
  /** A game declares it again, with the type of its own element. */
  readonly element: ParlourElement;
  /** A real-time game plays its own ticks, sixty a second, and they cause no render. */
  readonly realTime: boolean = false;
  /** Set for a screen that only offers a choice of games. It has no start, daily or statistics. */
  readonly isMenu: boolean = false;
  /** Keys for the actions that every game has. */
  readonly shortcuts: Partial<Record<'help' | 'sound' | 'settings', string[]>> = { help: ['F1'] };

  constructor(readonly shell: Shell) {
    this.element = shell.element;
  }

  /** The attributes that define the game. Each different JSON value has a save of its own. */
  abstract get slot(): unknown;
  /** The game's own settings, with the defaults that attributes give. */
  abstract get defaults(): Settings;
  abstract get actions(): Action[];
  abstract config(request: ConfigRequest): Config | Promise<Config>;
  /** Draws the board. The element with `data-focus` gets the focus when it would be lost. */
  abstract render(): TemplateResult;
  abstract loadPanels(): Promise<Panels<State>>;
  abstract loadEffects(): Promise<Effects<State, Move>>;

  get title(): string {
    return this.text('title');
  }

  /** The goal in one sentence, shown until the first move. */
  get goal(): string {
    return this.text('goal');
  }

  /** The state to draw: that of the replay while one is showing. */
  get state(): State {
    return this.shell.state as State;
  }

  get settings(): Settings & CommonSettings {
    return this.shell.settings as Settings & CommonSettings;
  }

  /**
   * Whether time matters in the current game. It then pauses when the page is hidden or a dialog
   * opens and, unless it is `realTime`, gets a tick each second from its first move on.
   */
  get timed(): boolean {
    return false;
  }

  /** The move that is played when a game under way is given up, if that counts as a loss. */
  get resignMove(): Move | undefined {
    return undefined;
  }

  /**
   * The rules for a config from outside: a record or a link. A game whose `rules` leave out the
   * checks of a config, to be playable sooner, loads the full ones here.
   */
  async loadFullRules(): Promise<Rules<Config, State, Move>> {
    return this.rules;
  }

  /** Loads what `slot` and `config` need. Storage and settings are ready. */
  async prepare(): Promise<void> {}

  /** The element is on the page. The signal ends when it leaves, or this game is replaced. */
  connected(_signal: AbortSignal): void {}

  /** The state did not come from the last one: a new, restored or loaded game, or a jump in a replay. */
  reset(): void {}

  /** Called before the render, for what must follow a move at once, such as the cursor. */
  changed(_change: Change<State, Move>): void {}

  /** The DOM has been brought up to date. Pausing and settings cause an update too. */
  updated(): void {}

  /** Gets a key before the actions do, and says whether it used it. Letters are in lower case. */
  keyDown(_key: string, _event: KeyboardEvent): boolean {
    return false;
  }

  /** The `reason` of `game-score`. */
  scoreReason(change: Change<State, Move>): string {
    return change.move?.type ?? 'undo';
  }

  /** Plays a move for the player. Gives false if the game is paused or the rules refuse. */
  play(move: Move): boolean {
    return this.shell.flow.tryPlay(move);
  }

  /** A game whose rules have `canUndo` answers with `undo` of `undo.ts`. Others need not load that. */
  undo(): boolean {
    return false;
  }

  changeSettings(changes: Partial<Settings & CommonSettings>): void {
    this.shell.changeSettings(changes);
  }
}

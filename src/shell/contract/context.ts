import type { CSSResult } from 'lit';
import type { ErrorCode } from '../../core/errors.js';
import type { Match } from '../../core/match.js';
import type { AnyMove } from '../../core/rules.js';
import type { Note } from './notes.js';
import type { GameStore } from '../storage/store.js';
import type { messages } from '../text/messages.js';
import type { KeyOf, MessageTable, Translate } from '../text/translation.js';
import type { Action } from './action.js';
import type { Dialog } from './dialog.js';
import type { RoomPlace } from './room.js';
import type { CommonSettings } from './settings.js';

/** The player's language. */
export interface Wording {
  readonly language: string;
  /** The shell's own texts. */
  readonly text: Translate<KeyOf<typeof messages>>;
  translator<Key extends string>(table: MessageTable<Key>): Translate<Key>;
  number(value: number): string;
}

/** The line below the board, the screen reader, and the host's `game-error`. */
export interface Voice {
  /** What the line shows in place of the goal. */
  readonly status: string;
  /** A warning that stands in place of the line. */
  readonly notice: string;
  /** Shows a line and announces it. */
  say(text: string): void;
  /** Only shows it. */
  show(text: string): void;
  /** Only announces it. What is announced within one task is read together. */
  announce(text: string): void;
  /** Tells the host of a problem, and with a `notice` the player too. */
  report(code: ErrorCode, message: string, notice?: string): void;
  /** Tells only the player. */
  warn(notice: string): void;
  /** With a `notice`, only if it is that one. */
  dismiss(notice?: string): void;
}

export interface Sound {
  /** Plays notes, one of the game's effects, or `select`, `refuse` or `undo`. */
  play(effect: string | Note[]): void;
  /** What to connect music to, at the player's volume. Undefined while there may be no sound. */
  readonly output: GainNode | undefined;
}

/** What a screen may ask of the shell. */
export interface ScreenContext<Settings extends object = object> extends Wording {
  /** For listeners and events. */
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  /** Ends when the element leaves the page, or opens anew. Undefined from then on. */
  readonly connection: AbortSignal | undefined;
  readonly settings: Settings & CommonSettings;
  /** The screen's own and the common ones. */
  readonly actions: Action[];
  readonly hasDialog: boolean;
  readonly voice: Voice;
  readonly sound: Sound;
  readonly store: GameStore;
  /** Stores the player's choices. A value of undefined goes back to the default. */
  changeSettings(changes: Partial<Settings & CommonSettings>): void;
  /** Draws the board, and the frame around it if that has changed. Settles when it is drawn. */
  requestUpdate(): Promise<unknown>;
  addStyles(...styles: CSSResult[]): void;
  /** Loads and opens a dialog, or one that all games have. Settles when it has closed. */
  showDialog(dialog: CommonDialog | (() => Promise<Dialog>)): Promise<void>;
  /** Runs work that may fail, such as loading a late part, and tells the player if it does. */
  attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined>;
  /** Loads a late part, and tries again until it is there or the element opens anew. */
  insist<Part>(load: () => Promise<Part>): Promise<Part>;
  /** Opens the element anew, as a change of its attributes does. */
  reopen(): void;
  /** Opens it anew out of sight, so that there is a game at every moment. */
  renew(): Promise<void>;
  /** Warns the host of an attribute that is ignored. */
  complain(message: string): void;
}

export type CommonDialog = 'help' | 'menu' | 'settings' | 'statistics';

/** What a game may ask of the shell. */
export interface GameContext<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  Settings extends object = object,
> extends ScreenContext<Settings> {
  /** To be read. It is there from the game's first `reset` on. */
  readonly match: Match<Config, State, Move>;
  /** The state to draw: that of the replay while one is showing. */
  readonly state: State;
  readonly isReplaying: boolean;
  /** Whether the player can move now. */
  readonly interactive: boolean;
  /** Set unless the game is the player's own to set up. */
  readonly occasion: 'daily' | 'invitation' | 'room' | undefined;
  /** Set in a room, where `state` is only what the player's seat may see. */
  readonly room: RoomPlace<Move> | undefined;
  /** In a day's first attempt: the streak that giving it up would end. */
  readonly stake: number | undefined;
  /** The match's milliseconds of play up to this moment. */
  readonly elapsed: number;
  /** Tells this game's save from its others. */
  readonly saveName: string;
  /** Plays a move for the player. Gives false if the game is paused or the rules refuse. */
  play(move: Move): boolean;
  undo(): boolean;
  redo(): boolean;
  /** Pauses if time is running against the player. */
  interrupt(): void;
  /** Gives true at once if no move would be lost, and otherwise asks. */
  mayLeave(): Promise<boolean>;
  /** Gives up the current game and starts another, by default with the game's own `config`. */
  start(config?: Config, seed?: string): Promise<void>;
  /** Shows a game that did not start here, and sends no `game-start`. A day's attempt waits for the next start. */
  replace(match: Match<Config, State, Move>): void;
}

/** What every view and dialog of a game gets. Each adds the little more that it needs. */
export interface GameView<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
  Settings extends object = object,
> {
  readonly context: GameContext<Config, State, Move, Settings>;
  readonly state: State;
  readonly settings: Settings & CommonSettings;
}

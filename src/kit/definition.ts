import type { CSSResult } from 'lit';
import type { Direction } from '../core/directions.js';
import type { AnyMove } from '../core/rules.js';
import type { OptionValue } from '../core/seating.js';
import type { Message, MessageValues } from '../shell/index.js';
import type { Note } from '../shell/late.js';
import type { GameRules } from './rules/define-rules.js';

export type Text = (key: string, values?: MessageValues) => string;

/** What `render` and the actions get. */
export interface BoardView<State, Move, Draft = unknown> {
  /** With `rules.seats.view`, only what `seat` may see. */
  state: State;
  /** Plays a move for the player. Gives false, and tells them, if it is refused. */
  play(move: Move): boolean;
  /** One of the game's `texts`, in the page's language. */
  text: Text;
  /** The seat of the person whose turn it is, or last was. In a room it is the player's own, or -1 for a watcher. */
  seat: number;
  /** In a room: the name of each seat's player. */
  nameOf?(seat: number): string;
  /** Whether a person may move now. */
  canPlay: boolean;
  /** What the player has begun and not yet played. It is saved, and stays out of the record. */
  readonly draft: Draft;
  setDraft(draft: Draft): void;
  /** Shows a line below the board until the next move, and speaks it. */
  say(text: string): void;
  /** For attributes of your own. */
  element: HTMLElement;
}

/** A move, with the states around it. */
export interface Step<State, Move> {
  before: State;
  after: State;
  move: Move;
  text: Text;
  /** These two are as `render` gets them. */
  seat: number;
  nameOf?(seat: number): string;
}

/** A button below the board, with its keys. Its label is the text of its name. */
export interface GameAction<State, Move, Draft = unknown> {
  /** Values of `KeyboardEvent.key`; letters in lower case. */
  keys?: string[];
  /** With false, it has only its keys. */
  button?: boolean;
  disabled?(view: BoardView<State, Move, Draft>): boolean;
  /** For a button that switches something on and off. */
  pressed?(view: BoardView<State, Move, Draft>): boolean;
  run(view: BoardView<State, Move, Draft>): void;
}

export interface GameResult {
  title?: string;
  /** A lost game gets none. */
  stars?: 1 | 2 | 3;
  /** One sentence that says what the stars were measured against. */
  verdict?: string;
  /** The course of the game as a short row of symbols, for sharing. */
  row?: string;
}

export type { Direction, OptionValue };

export interface GameDefinition<Config, State, Move extends AnyMove, Draft = unknown> {
  /** The element's name, with a hyphen. Stored progress goes by it. */
  tag: string;
  rules: GameRules<Config, State, Move>;
  /** In English. */
  texts: { title: string; goal: string } & Record<string, Message>;
  render(view: BoardView<State, Move, Draft>): unknown;
  /** The same texts, by language. */
  translations?: Record<string, Record<string, Message>>;
  styles?: CSSResult | CSSResult[];
  /** Members of the config that become attributes and settings, each with its values, the default first. `String` takes any text, and is no setting. */
  options?: {
    [Name in keyof Config]?: readonly (Config[Name] & OptionValue)[] | StringConstructor;
  };
  /** The options of a day's game, where they change from day to day. Attributes outrank them. */
  daily?(day: string): Partial<Config>;
  /** `url` names a calendar for daily games without the attribute. With `orSeeded`, a day that has no row gets the seeded game. */
  puzzles?: { url?: string; orSeeded?: boolean };
  /** The first value of `view.draft` in each game: plain JSON. */
  draft?: Draft;
  /** Gets a character in lower case, `Enter` or `Backspace`, from any keyboard. */
  typed?(view: BoardView<State, Move, Draft>, key: string): void;
  /** Gets a swipe on the board, or an arrow key. */
  swiped?(view: BoardView<State, Move, Draft>, direction: Direction): void;
  /** With `rules.hints`: gives one, once the player has agreed to what it costs. */
  hint?(view: BoardView<State, Move, Draft>): void;
  actions?: Record<string, GameAction<State, Move, Draft>>;
  /** The rules, for the help dialog. Default: the goal. */
  help?(view: BoardView<State, Move, Draft>): unknown;
  /** What is shown and spoken for a move. */
  announce?(step: Step<State, Move>): string | undefined;
  sound?(step: Step<State, Move>): Note[] | undefined;
  /** What the score counts. With `more` or `fewer`, which says what is better, the text `unit` names it. Default: `points`. */
  unit?: 'points' | 'penalty' | 'moves' | 'seconds' | 'more' | 'fewer';
  /** Judges a game that has ended. */
  result?(end: { state: State; moves: readonly Move[]; text: Text }): GameResult;
  /** The move that comes by itself now, such as a computer player's. */
  automatic?(state: State): Move | undefined;
  /** An `svg` template for the games page: 160 × 100, with its origin in the middle. */
  picture?: unknown;
}

export type AnyDefinition = GameDefinition<Record<string, OptionValue>, unknown, AnyMove>;

/** All that a server needs of a definition. */
export type Essentials = Omit<AnyDefinition, 'render'>;

import type { Feat, Rating } from '../../core/rating.js';
import type { Message, MessageValues } from '../../shell/index.js';
import type { CardGameRules, CardMove, CardState, Table } from '../rules/table-rules.js';
import type { Placeholder, Spot } from '../view/scene.js';

/** The key of one of the game's texts, alone or with the values for its placeholders. */
export type Phrase = string | [key: string, values: MessageValues];

export interface PileLayout {
  /** As in the rules. */
  name: string;
  /** In columns from the left, and in card heights from the top. */
  x: number;
  y: number;
  /** What a screen reader calls it. Default: the text under its name, or the name itself. */
  label?: Phrase;
  /** Shown below it. */
  caption?: Phrase;
  /** Without this, the cards are stacked. `centre` spreads them to both sides. */
  fan?: 'down' | 'right' | 'centre';
  /** The most columns or rows that the fan may add. Default: up to the edge. */
  reach?: number;
  /** Fans only this many top cards. */
  shows?: number;
  /** Fans the cards in packets of this many. */
  packet?: number;
  /** Default: `outline`. */
  placeholder?: Placeholder | 'none';
  /** The type of the move that a tap on the pile plays. */
  tap?: string;
  /** A drop on any pile of a group goes to the one that takes the card. */
  group?: string;
  /** Darkens the cards that cannot move. */
  dims?: boolean;
  /** Only to be seen: the cursor and the screen reader pass it by. */
  aside?: boolean;
}

export interface TableLayout {
  /** The table holds at least this many cards side by side, and this many card heights. */
  columns: number;
  rows: number;
  /** Spreads the rows over the whole height. */
  stretch?: boolean;
  /** In the order in which the cursor visits them. */
  piles: PileLayout[];
}

export interface CardHelp {
  /** Each is a paragraph, in this order. */
  texts: Record<string, Message>;
  /** The cards shown beside a paragraph, by its key: `{ build: '9S 8H 7C' }`. */
  pictures?: Record<string, string>;
}

/** A move to point out, something to say, or both. */
export interface Advice {
  move?: CardMove;
  say?: Phrase;
}

/** The signal ends when the answer is no longer wanted. */
export type Adviser<Data> = (
  table: Table<Data>,
  context: { state: CardState<Data>; moves: CardMove[]; signal: AbortSignal },
) => Advice | Promise<Advice>;

/** A whole game: its rules, and how `<card-table>` presents it. */
export interface CardGame<Data = unknown> extends CardGameRules<Data> {
  /**
   * In English; `registerMessages` translates them as `<name>.<key>`. Options, their values
   * (`draw-3`), piles, advisers and move types are looked up here by their names.
   */
  texts: { title: Message; goal: Message } & Record<string, Message>;
  layout(table: Table<Data>, shape: { narrow: boolean }): TableLayout;
  help?: CardHelp | (() => Promise<CardHelp>);
  /** Keys for the move types that need no card. */
  keys?: Record<string, string>;
  /** What makes a game one of the best. Default: `high-score`. */
  ranking?: 'high-score' | 'low-score' | 'time';
  /** Shown below the table, in place of the score and the number of moves. */
  readouts?(table: Table<Data>): [label: string, value: number | string][];
  /** The figure by which two results of one deal are compared. Default: the score, as points. */
  feat?(table: Table<Data>): Feat;
  /**
   * Gives stars to a game that has ended and is not lost. `start` is a copy of the table as it was
   * dealt, which may be played on. The text `verdict` names the `{yardstick}`.
   */
  rate?(end: Table<Data>, start: Table<Data>): Rating;
  /** A short row of symbols for sharing, from the table as dealt and after each move. */
  course?(tables: Table<Data>[]): string;
  /** Names the deal in the shared text of a game whose feat is moves. Default: its options. */
  dealName?(table: Table<Data>): Phrase;
  /** Which figures of the statistics mean something. Default: all. */
  statistics?: ('wins' | 'score' | 'time')[];
  /** Shown at the end below the feat, in place of the time. */
  results?(table: Table<Data>): [label: string, value: number][];
  /** What is going on, in place of the goal. */
  status?(table: Table<Data>): Phrase | undefined;
  /** Which of a card's moves a tap plays. Without one, the card is picked up. Default: to a
   * pile named after a suit; else onto the only card that takes it; else to the first empty pile.
   */
  obvious?(table: Table<Data>, moves: CardMove[]): CardMove | undefined;
  /** A move that the element plays by itself, after `delay` milliseconds. */
  automatic?(table: Table<Data>, moves: CardMove[]): { move: CardMove; delay: number } | undefined;
  /** Why a card cannot move, or cannot go `to` a pile. */
  refusal?(table: Table<Data>, card: Spot, to?: string): Phrase | undefined;
  /** Questions that the player may ask. `hint` gets a button in the toolbar. */
  advisers?: Record<string, Adviser<Data>>;
}

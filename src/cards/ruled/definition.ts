import type { Rating } from '../../core/rating.js';
import type { Message } from '../../shell/index.js';
import type { Card } from '../rules/cards.js';
import type {
  CardConfig,
  CardGameRules,
  CardMove,
  CardState,
  OptionValue,
  Table,
} from '../rules/table-rules.js';
import type { Placeholder, Spot } from '../view/scene.js';

/** The key of one of the game's texts, alone or with values for its placeholders. A value in brackets is a key too. */
export type Phrase =
  string | [key: string, values: Record<string, string | number | [key: string]>];

/** One of the host's, from an `<img>` inside the element or from its attribute `pictures`. */
export interface Picture {
  url: string;
  name: string;
}

/** The room for the cards. A `wide` table is at least 1.7 times as wide as high, and a `low` one is also under 400 px. */
export interface TableShape {
  narrow: boolean;
  wide: boolean;
  low: boolean;
  /** Its width by its height. */
  ratio: number;
}

/** What a look shows in a dialog: a line, a row of cards, a table, or several of these. */
export interface Sheet {
  say?: Phrase;
  cards?: [caption: Phrase, card: Card][];
  heads?: Phrase[];
  rows?: (Phrase | number)[][];
}

/** Something to look up, with a button in the toolbar. */
export interface Look<Data> {
  /** Path data for a 24 × 24 icon. */
  icon: string;
  key?: string;
  /** Gets the table as dealt and after each move. In a room it gets only the present one. */
  show(tables: Table<Data>[]): Sheet | Promise<Sheet>;
}

/** A move, or a function that works one out. The signal ends when it is no longer wanted. */
export type Thought = CardMove | ((signal: AbortSignal) => Promise<CardMove>);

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
  /** The type of the move that a tap on the pile plays: the one `from` this pile, if there are several. */
  tap?: string;
  /** A drop on any pile of a group goes to the one that takes the card. */
  group?: string;
  /** Darkens the cards that cannot move. */
  dims?: boolean;
  /** Only to be seen: the cursor and the screen reader pass it by. */
  aside?: boolean;
  /** For covered cards and other players' hands: they can be read, but the cursor passes them by. */
  passive?: boolean;
}

export interface TableLayout {
  /** The table holds at least this many cards side by side, and this many card heights. */
  columns: number;
  rows: number;
  /** Spreads the rows over the whole height. */
  stretch?: boolean;
  /** Keeps the piles close together, in the middle of the table. */
  snug?: boolean;
  /** In the order in which the cursor visits them. Where they overlap, a later one lies on top. */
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
  layout(table: Table<Data>, shape: TableShape): TableLayout;
  /** Whether the settings offer to mirror the layout. */
  handed?: boolean;
  /** Whether the cards leap off their piles after a win. */
  cascade?: boolean;
  /** Choices in the settings that `setUp` gets, each with its default first. */
  preferences?: Record<string, readonly OptionValue[]>;
  /** The texts that name other players, in the order of the attribute `players`. */
  players?: string[];
  /** In a room: the texts that stand for the seats' names, in order. The first is also the word for oneself. */
  names?: readonly string[];
  /** Types of moves that share the button, key and text of another type. */
  aliases?: Record<string, string>;
  /** Gives cards the host's pictures and their names. */
  picture?(table: Table<Data>, pictures: Picture[]): (card: Card) => Picture | undefined;
  /** The options that the host's pictures fix, unless an attribute does. */
  optionsFor?(pictures: Picture[]): CardConfig;
  /** Which of the legal moves are the player's to make. Default: all, or with `seats` those of the first. */
  own?(table: Table<Data>, moves: CardMove[]): CardMove[];
  /** Whether no useful move is left, which the player is then told. Default: if there is none at all. */
  isStuck?(table: Table<Data>, moves: CardMove[]): boolean;
  /** What else, beside the lists in `options`, keeps games apart in the statistics. */
  category?(config: CardConfig): CardConfig;
  /** The heading at the end. */
  headline?(table: Table<Data>): Phrase | undefined;
  looks?: Record<string, Look<Data>>;
  help?: CardHelp | (() => Promise<CardHelp>);
  /** Keys for the move types that need no card. */
  keys?: Record<string, string>;
  /** What makes a game one of the best. Default: `high-score`. */
  ranking?: 'high-score' | 'low-score' | 'time';
  /** Shown below the table, in place of the score and the number of moves. */
  readouts?(table: Table<Data>): [label: string, value: number | string][];
  /**
   * Gives stars to a game that has ended and is not lost. `start` is a copy of the table as it was
   * dealt, which may be played on. The text `verdict` names the `{yardstick}`.
   */
  rate?(end: Table<Data>, start: Table<Data>): Rating;
  /** A short row of symbols for sharing, from the table as dealt and after each move. */
  course?(tables: Table<Data>[]): string;
  /** Names the deal in the shared text of a game whose feat is moves. Default: its options. */
  dealName?(table: Table<Data>): Phrase | undefined;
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
  /** A move that the element plays by itself, after `delay` milliseconds. Default: with `seats`, the computer's for all but the first. */
  automatic?(table: Table<Data>, moves: CardMove[]): { move: Thought; delay: number } | undefined;
  /** Why a card cannot move, or cannot go `to` a pile. */
  refusal?(table: Table<Data>, card: Spot, to?: string): Phrase | undefined;
  /** Why there is no move of a type now, for its key and its pile. */
  unavailable?(table: Table<Data>, type: string): Phrase | undefined;
  /** Questions that the player may ask. `hint` gets a button in the toolbar. */
  advisers?: Record<string, Adviser<Data>>;
}

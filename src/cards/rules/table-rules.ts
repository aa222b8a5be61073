import { isObject, jsonCopy, quote } from '../../core/checks.js';
import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig, refuseMove } from '../../core/errors.js';
import { Random, type RandomState } from '../../core/random.js';
import type { Feat } from '../../core/rating.js';
import type { Outcome, Rules } from '../../core/rules.js';
import type { OptionValue } from '../../core/seating.js';
import { codeOf, newDecks } from './cards.js';
import { Piles, type PileContents } from './piles.js';

/**
 * `move` takes the top `count` cards from one pile to another, and `pick` the one card at
 * `position`. A game may have further types, such as `draw`.
 */
export interface CardMove {
  type: string;
  from?: string;
  to?: string;
  count?: number;
  position?: number;
  /** A move with a choice names it, as in `{ type: 'trump', suit: 'hearts' }`. */
  [choice: string]: OptionValue | undefined;
}

export type { OptionValue };
export type CardConfig = Record<string, OptionValue | undefined>;
/** A list of choices, of which the first is the default; or a whole number, which may be left out. */
export type GameOption = readonly OptionValue[] | { least: number; most: number };

export interface CardState<Data = unknown> {
  config: CardConfig;
  piles: PileContents;
  /** The game's own JSON, as `deal` returned it. */
  data: Data;
  random: RandomState;
  moves: number;
  resigned?: boolean;
  /** Set once an adviser has looked at hidden cards. */
  helped?: boolean;
  /** Set once an option has been changed in mid-game. */
  switched?: boolean;
}

/** What is known of a game that the element, or `dailyGame`, is about to start. */
export interface SetUpRequest {
  /** The options so far. */
  config: CardConfig;
  seed: string;
  /** Set for a daily game. */
  day?: string;
  /** The player's. Undefined for a daily game, which is the same for all. */
  preferences?: CardConfig;
  /** Whether the host has fixed the seed, which must then keep its game. */
  isSeeded?: boolean;
}

/** A game's piles by name, with all else that its functions need. */
export class Table<Data = unknown> extends Piles {
  readonly config: CardConfig;
  readonly data: Data;
  readonly random: Random;
  /** The number of moves so far. */
  readonly moves: number;
  /** Whether an option has been changed since the deal. */
  readonly switched: boolean;

  constructor(
    state: CardState<Data>,
    /** For the presentation: the seat of the person who is looking, or -1 for a watcher. */
    readonly seat = 0,
  ) {
    super(state.piles);
    this.config = state.config;
    this.data = state.data;
    this.random = new Random(state.random);
    this.moves = state.moves;
    this.switched = !!state.switched;
  }

  /** Puts shuffled decks on a pile, face down. */
  newStock(pile: string, decks = 1): void {
    this.setPile(pile, this.random.shuffled(newDecks(decks)));
  }

  /** Carries out a `move` or a `pick`, and ignores other types. */
  carry({ type, from, to, count, position }: CardMove): void {
    if (type === 'move') this.moveCards(from!, to!, count);
    if (type === 'pick') this.addCards(to!, this.takeCards(from!, position!, 1));
  }
}

/** Lets several people play a card game in a room. Seats are counted from 0, and a watcher has -1. */
export interface CardSeats<Data = unknown> {
  /** If the two differ, `config.players` says how many play. */
  players: readonly [least: number, most: number];
  /** While it is empty, the first legal move is played after a `pause`. */
  toMove(table: Table<Data>): number[];
  /** The seat that alone sees a pile. In any other pile, all see the cards that lie face up. */
  holder(pile: string): number | undefined;
  score(table: Table<Data>, seat: number): number;
  lowestWins?: boolean;
  /** For seats that move at the same time. It gets only what the seat sees. Default: all legal moves. */
  moves?(table: Table<Data>, seat: number): CardMove[];
  /** A computer player's move. It gets only what the seat sees. Default: the seat's first. */
  computer?(table: Table<Data>, seat: number): CardMove;
  /** Whether all may know a pile's cards, though they lie face down. */
  isKnown?(pile: string): boolean;
  /** What a seat may see of `table.data`. Default: all. */
  data?(table: Table<Data>, seat: number): Data;
  /** The types of the moves of which other seats learn only the type. */
  secret?: string[];
  /** In milliseconds. Default: 1200. */
  pause?(table: Table<Data>): number;
  /** What the lobby offers, each with its default first. Default: the lists in `options`. */
  options?: Record<string, readonly OptionValue[]>;
  /** Is added to the config of a game in a room. */
  config?: CardConfig;
}

/** The rules of a card game. Only `deal` and `play` may change the table or draw random numbers. */
export interface CardGameRules<Data = unknown> {
  /** In lower case: the value of the `game` attribute, and the name in records. */
  name: string;
  /** Raise it when the same seed and moves would give another game. Default: 1. */
  version?: number;
  options?: Record<string, GameOption>;
  /** Further keys of the config. They have no default, and no place in the settings. */
  extras?: Record<string, GameOption>;
  /** The options that `{ type: 'switch', option, value }` may change in mid-game. */
  switches?: string[];
  /** Whether the option `deal`, where it is given, decides the shuffle in place of the seed. */
  numbered?: boolean;
  /** Adds to the config of a new game, such as the number of a deal that can be won. */
  setUp?(request: SetUpRequest): CardConfig;
  /** Default: true. */
  undo?: boolean;
  /** Lays out the cards. What it returns becomes `table.data`. */
  deal(table: Table<unknown>): Data;
  /** All legal moves. No other is accepted. */
  moves(table: Table<Data>): CardMove[];
  /** Carries out a legal move. Default: `table.carry(move)`. */
  play?(table: Table<Data>, move: CardMove): void;
  score(table: Table<Data>): number;
  outcome(table: Table<Data>): Outcome;
  /** The figure by which two results of one deal are compared. Default: the score, as points. */
  feat?(table: Table<Data>): Feat;
  /** What giving up comes to. Default: `lost`. */
  resignation?(table: Table<Data>): 'lost' | 'finished';
  /** Why a move is refused, for the error. */
  explain?(table: Table<Data>, move: CardMove): string | undefined;
  seats?: CardSeats<Data>;
}

export type CardRules<Data = unknown> = Rules<CardConfig, CardState<Data>, CardMove>;

export function withDefaults(options: Record<string, GameOption>, config: CardConfig): CardConfig {
  const entries = Object.entries(options).map(([name, option]) => [
    name,
    config[name] ?? (option as OptionValue[])[0],
  ]);
  return jsonCopy(Object.fromEntries(entries));
}

export function matches(legal: CardMove, move: CardMove): boolean {
  const asked: CardMove = { count: 1, ...move };
  return Object.entries(legal).every(([key, value]) => asked[key] === value);
}

function explainMove(table: Table, { type, from, to, count = 1 }: CardMove): string {
  const isSound = type === 'move' && typeof from === 'string' && typeof count === 'number';
  const card = isSound && table.contents[from]?.at?.(-count);
  return card && card.faceUp
    ? `${codeOf(card)} cannot go from ${from} to ${quote(to)}.`
    : `There is no such ${quote(type)} now.`;
}

function checkConfig(options: Record<string, GameOption>, config: CardConfig): void {
  if (!isObject(config)) refuseConfig('A config is an object.');
  for (const [name, option] of Object.entries(options)) {
    if ('least' in option) checkRange(name, config[name], option.least, option.most);
    else checkChoice(name, config[name], option);
  }
}

function withSwitch<Data>(
  { switches, options }: CardGameRules<Data>,
  state: CardState<Data>,
  { option, value }: CardMove,
): CardState<Data> {
  const choices = switches?.includes(option as string) && options![option as string];
  if (!Array.isArray(choices) || !choices.includes(value)) {
    refuseMove(`${quote(option)} cannot be switched to ${quote(value)}.`);
  }
  return { ...state, config: { ...state.config, [option as string]: value }, switched: true };
}

/**
 * Turns a definition into rules that `verify` takes. Each game also accepts `{ type: 'resign' }`,
 * and `{ type: 'see-hidden' }`, which marks it as helped.
 */
export function defineCardGame<Data>(game: CardGameRules<Data>): CardRules<Data> {
  type State = CardState<Data>;
  const outcome = (state: State): Outcome =>
    state.resigned
      ? (game.resignation?.(new Table(state)) ?? 'lost')
      : game.outcome(new Table(state));
  const withTable = (state: State, table: Table<unknown>): State => ({
    ...state,
    piles: table.contents,
    random: table.random.state,
  });
  const [least, most] = game.seats?.players ?? [0, 0];
  const further = { ...game.extras, ...(least < most && { players: { least, most } }) };
  return {
    game: game.name,
    version: game.version ?? 1,
    start(wanted = {}, seed = '') {
      checkConfig({ ...game.options, ...further }, wanted);
      const extras = Object.entries(wanted).filter(([name]) => Object.hasOwn(further, name));
      const config = {
        ...withDefaults(game.options ?? {}, wanted),
        ...jsonCopy(Object.fromEntries(extras)),
      };
      const shuffle = game.numbered && config.deal ? `deal ${config.deal}` : seed;
      const random = Random.from(shuffle, game.name).state;
      const empty = { config, piles: {}, data: null as Data, random, moves: 0 };
      const table = new Table(empty);
      const data = game.deal(table) ?? empty.data;
      return withTable({ ...empty, data }, table);
    },
    play(state, move) {
      if (!isObject(move)) refuseMove('A move is an object with a type.');
      if (outcome(state) !== 'playing') refuseMove('The game is over.');
      if (move.type === 'resign') return { ...state, resigned: true };
      if (move.type === 'see-hidden') return { ...state, helped: true };
      if (move.type === 'switch' && game.switches) return withSwitch(game, state, move);
      const next = { ...state, data: jsonCopy(state.data) };
      const table = new Table(next);
      const legal = game.moves(table).find((candidate) => matches(candidate, move));
      if (!legal) refuseMove(game.explain?.(table, move) ?? explainMove(table, move));
      if (game.play) game.play(table, legal);
      else table.carry(legal);
      return withTable({ ...next, moves: state.moves + 1 }, table);
    },
    legalMoves: (state) => (outcome(state) === 'playing' ? game.moves(new Table(state)) : []),
    score: (state) => game.score(new Table(state)),
    outcome,
    effort: () => 30,
    canUndo: () => game.undo ?? true,
    outlastsUndo: ({ type }) => type === 'see-hidden',
  };
}

import type { Options } from './identity.js';
import type { Feat } from './rating.js';
import type { AnyMove, Rules } from './rules.js';
import type { RoomGame } from './seating.js';
import type { ContestGame } from './contest.js';
import type { ServedGame } from './protocol/boards.js';

/** How a game's end is judged, in a page and on a server alike. */
export interface Measure<State = unknown> {
  /** Such a game is marked, sets no best, and is not ranked. */
  isHelped(state: State): boolean;
  /** Default: the score, as points. `elapsed` is in milliseconds, and unknown to a server. */
  feat?(state: State, elapsed?: number): Feat;
  /** Whether a lost game has a feat that can be compared. Default: if more of it is better. */
  ranksLoss?(state: State): boolean;
}

/** What a page can name. */
interface Named {
  /** As the shortcode and the games page take it. */
  name: string;
  /** In English. */
  title: string;
  tag: string;
  /** The attributes that make its element show it. */
  attributes: Record<string, string>;
}

/** What a game is. `defineGame` and a card definition make one too. */
export interface Manifest<State = unknown> extends Named {
  rules: Rules<unknown, State, AnyMove>;
  /** The options that change the game, each as the daily game has it unless the host sets it. */
  usual: Options;
  measure: Measure<State>;
  /** The config of a day's game, with the options that the host has set. */
  daily(options: Options, seed: string, day: string): unknown;
}

/** An attribute, in words for someone who edits a site and writes no code. */
export interface Option {
  label: string;
  help?: string;
  /** The label of each value. That of the empty one says what happens without the attribute. */
  values?: Record<string, string>;
  /** For a number. */
  range?: [least: number, most?: number];
  /** Few editors need it, so it starts folded away. */
  isAdvanced?: boolean;
}

/** What the editors offer, and `dist/cdn/` has a script for. */
export interface Offer extends Named {
  options: Record<string, Option>;
  /** What draws it beside its element, as paths in `src/`. */
  modules: string[];
  /** What else is needed where an attribute is set. Each gives a script, such as `marbles-daily`. */
  variants?: Record<string, string[]>;
  /** Patterns for other values of `attributes` that its script serves. */
  aliases?: Record<string, string>;
}

/** How a game's options bear on its leaderboards and its stored data. */
export interface Particulars {
  /** Options that make no other board. */
  ignored?: string[];
  /** Options with which a server cannot work the game out. */
  unranked?: string[];
  /** Options that name a board together, or not at all. */
  together?: string[];
  /** The documents that are merged member by member. `document.member` names a list in one. */
  united?: string[];
  /** Set for a game that `defineGame` makes. An author may have taken its names before. */
  isOnKit?: boolean;
}

export interface CalendarUse {
  /** The author's own calendar. A game that has one has no other daily game. */
  url?: string;
  /** Whether a day without a row has the seeded game. */
  orSeeded?: boolean;
  /** By day, the part of the config that the editor has set. */
  read(bytes: Uint8Array): Promise<Map<string, { config: Options }>>;
}

/** All that a server needs to know of a game. */
export interface RefereedManifest<State = unknown> extends Manifest<State> {
  options: Record<string, Option>;
  particulars?: Particulars;
  /** Whether making or starting a day's game with these options may take more than a moment. */
  isSlowToSetUp?(options: Options): boolean;
  /** Where a record holds moves of computer players: what tells if one is the move that they make. */
  computerCheck?(
    config: Options,
  ): Promise<{ isComputersOwn(before: State, move: AnyMove): boolean }> | undefined;
  /** For a game that friends can play together. */
  room?(): Promise<RoomGame>;
  contest?(): Promise<ContestGame>;
  /** For a game whose days an editor can choose. */
  calendar?: CalendarUse;
  /** Set if seconds in a result are the game's own, and not those of a clock. */
  hasNoClock?: boolean;
  /** By language, what a page needs to name an author's game and its unit. */
  wording?: ServedGame['wording'];
  /** A config without what changes nothing, for comparing two. */
  essenceOf?(config: Options): Options;
}

/** One of Parlour's own games. */
export interface BuiltInManifest<State = unknown> extends RefereedManifest<State>, Offer {
  /** What it is about, in a few words. */
  blurb: string;
  /** What it fetches by itself once it is drawn, as paths in `src/`. A games page may fetch these ahead. */
  lateModules: string[];
  /** For the games page: a CSS background, and what `art.ts` draws on it. */
  picture(): { ground: string; art: string };
}

/** The plain part of a manifest, for all that must not load the game. */
export interface CatalogueEntry extends Named, Particulars {
  /** The name of its rules, as in records and events. */
  rules: string;
  /** The manifest's `usual`. */
  options: Options;
}

export function entryOf({ name, title, tag, attributes, rules, usual }: Manifest): CatalogueEntry {
  return { name, title, tag, attributes, rules: rules.game, options: usual };
}

export function featOf(
  { rules, measure }: Pick<Manifest, 'rules' | 'measure'>,
  state: unknown,
  elapsed?: number,
): Feat {
  return measure.feat?.(state, elapsed) ?? { unit: 'points', value: rules.score(state) };
}

export const PLAYER_CHOOSES = 'The player chooses';
export const FIXED_SWITCH = { '': PLAYER_CHOOSES, on: 'Always', off: 'Never' };
export const SWITCH = { '': 'No', on: 'Yes' };

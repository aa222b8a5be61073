import type { TemplateResult } from 'lit';
import type { Styles } from '../css.js';
import type { Standing } from '../statistics.js';
import type { Origin } from '../session.js';
import type { Documents } from '../storage/documents.js';
import type { Action } from '../actions.js';

/** What a game adds to the panel at its end. Each part has a default. */
export interface Ending {
  title?: string;
  /** Labelled figures, in place of the score and the personal best. */
  figures?: [label: string, value: string | number][];
  detail?: TemplateResult | string;
  /** A summary for sharing that gives nothing away, in place of the points. */
  share?: string;
  /** Default: true, unless the game is lost. A new personal best is always celebrated. */
  celebrate?: boolean;
  /** What the link carries beside the seed, in place of the game's whole config. */
  sharedConfig?: unknown;
  /** In place of "Play again". */
  next?: { label: string; run(): void };
}

/** A game's share of the dialogs and of counting results, loaded on first use. */
export interface Panels<State = unknown> {
  styles?: Styles[];
  /** The rules, with pictures. The shell adds the keys. */
  help(): TemplateResult;
  /** The game's own settings, made with `fields.ts`. */
  settings?(): TemplateResult;
  /** Further entries of the menu, which have no key. */
  menu?(): Action[];
  /**
   * How a game that has ended is counted. Undefined keeps it out of the statistics. Another game
   * may be showing by now, so only the arguments tell of this one.
   */
  standing(state: State, origin: Origin): Standing | undefined;
  /** Stores what else follows from an ending. After a crash it runs again, and must do no harm. */
  record?(documents: Documents, state: State, origin: Origin): Promise<void>;
  /** The heading for a category of the statistics. */
  categoryName(category: string): string;
  ending?(): Ending;
}

import type { CSSResult, TemplateResult } from 'lit';
import type { Rating } from '../../core/rating.js';
import type { Action } from './action.js';

/** What a game adds to the panel at its end. Each part has a default. */
export interface Ending {
  title?: string;
  /** Whose stars and feat they are, where several have played. */
  whose?: string;
  /** One sentence that names the yardstick of the stars. */
  verdict?: string;
  /** Further labelled figures, in a small line below the game's feat. */
  figures?: [label: string, value: string | number][];
  detail?: TemplateResult | string;
  /** Whether it speaks of what is on the board, which then stays in view on a phone too. */
  pointsAtBoard?: boolean;
  /** A summary for sharing that gives nothing away, in place of the points. */
  share?: string;
  /** The course of the game as a short row of symbols, for sharing. It too gives nothing away. */
  course?(): string | undefined;
  /** Default: true, unless the game is lost. A new personal best is always celebrated. */
  celebrate?: boolean;
  /** For a game whose bests are not those of its statistics. */
  isNewBest?: boolean;
  /** What the link carries beside the seed, in place of the game's whole config. */
  sharedConfig?: unknown;
  /** In place of "Play again". */
  next?: { label: string; run(): void };
  /** The panel has appeared. */
  shown?(): void;
}

/** A screen's share of the dialogs, which loads late. */
export interface Panels {
  styles?: CSSResult[];
  /** The rules, with pictures. The shell adds the keys. */
  help(): TemplateResult;
  /** The game's own settings, made with `fields.ts`. */
  settings?(): TemplateResult;
  /** Further entries of the menu, which have no key. */
  menu?(): Action[];
  /** The heading for a category of the statistics. */
  categoryName?(category: string): string;
  /** Which figures of the statistics mean something in this game. Default: all. */
  statistics?: ('wins' | 'score' | 'time')[];
  /** Whether the statistics show how often each result has come. */
  showsSpread?: boolean;
  /** Whether best times, and a time that is the feat, show tenths of a second. */
  showsTenths?: boolean;
  /** `rating` is what the game's `rate` gave. */
  ending?(rating?: Rating): Ending;
}

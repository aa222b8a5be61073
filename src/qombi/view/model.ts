import type { GameView, KeyOf, Translate } from '../../shell/index.js';
import type { messages } from '../messages.js';
import type { QombiAttributes, QombiLooks } from '../options.js';
import type { QombiConfig, QombiMove, QombiState } from '../rules/types.js';

export type Question = 'peek' | 'new-layout' | 'finish' | 'clue';
export type Lesson = 'tutorial' | 'peek' | 'new-layout';

export interface QombiSettings
  extends Required<Omit<QombiConfig, 'oneLayout' | 'newLayouts'>>, QombiLooks {
  /** The player's own colours, by the name of the `--qombi-` property that they stand for. */
  colours: Partial<Record<'table' | 'sidebar' | 'text', string>>;
  /** What has been offered or explained, and need not be again. */
  taught: Partial<Record<Lesson, boolean>>;
}

export type LedgerLine = [reason: string, points: string];

/** A label on a card. */
export interface Note {
  text: string;
  kind: 'clue' | 'alike' | 'odd';
}

/** What the board shows of advice. */
export interface Adviser {
  rankOf(place: number): number | undefined;
}

/** What Qombi's views and dialogs know of the game. */
export interface QombiView extends GameView<QombiConfig, QombiState, QombiMove, QombiSettings> {
  readonly attributes: Readonly<QombiAttributes>;
  readonly text: Translate<KeyOf<typeof messages>>;
  /** A timed game shows its cards when its clock starts. */
  readonly awaitsStart: boolean;
  /** The giver of advice, in a game that has one. */
  readonly tutor: Adviser | undefined;
}

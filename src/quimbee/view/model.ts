import type { Change } from '../../core/match.js';
import type { GameView, KeyOf, Translate } from '../../shell/index.js';
import type { messages } from '../messages.js';
import type { QuimbeeConfig, QuimbeeMove, QuimbeeState } from '../rules/types.js';

export interface QuimbeeSettings {
  /** The names of the players who always see the preview. */
  previewFor: string[];
  /** Whether the number keys and the preview buttons are shown. */
  moreControls: boolean;
  pace: 'slow' | 'steady' | 'fast' | 'instant';
}

export type QuimbeeChange = Change<QuimbeeState, QuimbeeMove>;

/** What Quimbee's views and dialogs know of the game. */
export interface QuimbeeView extends GameView<
  QuimbeeConfig,
  QuimbeeState,
  QuimbeeMove,
  QuimbeeSettings
> {
  readonly attributes: Readonly<QuimbeeConfig>;
  readonly text: Translate<KeyOf<typeof messages>>;
  /** The player whose sheet is showing. */
  readonly shownPlayer: number;
  readonly isBotsTurn: boolean;
  /** Whether a person may move now. */
  readonly isPersonsTurn: boolean;
  readonly alwaysPreviews: boolean;
  /** Shows a player's sheet, or without one that of the current player. */
  view(player?: number): void;
  /** Bots are named for their skill, and numbered if several have the same. */
  nameOf(index: number, state?: QuimbeeState): string;
  /** Columns and boxes are counted from 0. */
  boxName(column: number, row: number): string;
}

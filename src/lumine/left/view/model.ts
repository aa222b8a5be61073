import type { Change } from '../../../core/match.js';
import type { KeyOf, Translate } from '../../../shell/index.js';
import type { LumineLeftConfig, LumineLeftMove, LumineLeftState } from '../../rules/left/types.js';
import type { TickingView } from '../../view/model.js';
import type { messages } from '../messages.js';
import type { Skin } from '../skins/skin.js';
import type { Screen } from './screen.js';
import type { Control, RepeatSettings } from './steering.js';

export interface LeftSettings extends RepeatSettings {
  buttons: boolean;
  music: boolean;
  /** The id of the player's own skin, or empty. */
  skin: string;
}

export type LeftChange = Change<LumineLeftState, LumineLeftMove>;

/** What the views, sounds and dialogs of game left know of it. */
export interface LeftView extends TickingView<
  LumineLeftConfig,
  LumineLeftState,
  LumineLeftMove,
  LeftSettings
> {
  readonly text: Translate<KeyOf<typeof messages>>;
  readonly screen: Screen;
  readonly skins: Skin[];
  readonly skin: Skin;
  /** The number that is showing while the game counts in after a pause, or 0. */
  readonly count: number;
  /** Starts the clock of a new game. */
  begin(): void;
  press(control: Control): void;
  release(control: Control): void;
}

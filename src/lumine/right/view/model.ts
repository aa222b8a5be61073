import type { Change } from '../../../core/match.js';
import type { KeyOf, Translate } from '../../../shell/index.js';
import type {
  Layout,
  LumineRightConfig,
  LumineRightMove,
  LumineRightState,
  Size,
} from '../../rules/right/types.js';
import type { Hint } from '../../solver/hint.js';
import type { TickingView } from '../../view/model.js';
import type { messages } from '../messages.js';

export interface RightSettings {
  size: Size;
  sweeper: boolean;
  layout: Exclude<Layout, 'puzzle'>;
  /** Whether boards without guessing are puzzles. It stands apart, since stored settings say `logic` for "no guessing". */
  puzzle: boolean;
}

export function layoutOf({ layout, puzzle }: RightSettings): Layout {
  return layout === 'logic' && puzzle ? 'puzzle' : layout;
}

export type RightChange = Change<LumineRightState, LumineRightMove>;

/** What the views and dialogs of game right know of it. */
export interface RightView extends TickingView<
  LumineRightConfig,
  LumineRightState,
  LumineRightMove,
  RightSettings
> {
  readonly text: Translate<KeyOf<typeof messages>>;
  readonly goal: string;
  /** The size that the host has fixed. */
  readonly fixedSize: Size | undefined;
  readonly hint: Hint | undefined;
  /** Marks a cell that is proved safe, until it is uncovered. */
  markHint(hint: Hint): void;
  showSetUp(): void;
  /** The zoom button and the overview, once they have loaded. */
  renderZoom(): unknown;
}

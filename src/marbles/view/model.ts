import type { GameView, KeyOf, Translate } from '../../shell/index.js';
import type { TileSet } from '../formats/levelset.js';
import type { messages } from '../messages.js';
import type { Difficulty, MarblesConfig, MarblesMove, MarblesState } from '../rules/types.js';

export interface MarblesSettings {
  difficulty: Difficulty;
  /** `chapter` leaves the choice to the levelset. */
  tileSet: TileSet | 'chapter';
  dimming: boolean;
}

export type MarblesTexts = Translate<KeyOf<typeof messages>>;

/** What Marbles' board, hints and help know of the game. */
export interface MarblesView extends GameView<
  MarblesConfig,
  MarblesState,
  MarblesMove,
  MarblesSettings
> {
  readonly text: MarblesTexts;
  readonly tileSet: TileSet;
  readonly timed: boolean;
  /** The level's place in its set as that is now. */
  readonly levelNumber: number;
  help(kind: 'hint' | 'showMe'): void;
}

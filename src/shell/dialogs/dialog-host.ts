import type { ScreenContext } from '../contract/context.js';
import type { Panels } from '../contract/panels.js';
import type { PlayHost } from './play-host.js';
import type { ImportOptions, ImportSource, PlayerData } from '../storage/player-data.js';

/** The element, as the keeper of the player's data. */
export interface DataHost {
  exportData(): Promise<PlayerData>;
  importData(data: ImportSource, options?: ImportOptions): Promise<void>;
  /** Tells the player, in whichever session is showing by then. */
  say(text: string): void;
}

/** What the dialogs that every screen has are made from. */
export interface DialogHost {
  context: ScreenContext;
  panels: Panels;
  /** Undefined for a screen that is no game. */
  play: PlayHost | undefined;
  data: DataHost;
}

import type { DailiesQuery, DailyHistory } from '../occasions/read-dailies.js';

/** What `parlour.js` and `parlour.all.js` put on the window. */
export interface ParlourGlobal {
  /** Loads a game at once, and settles when its tag is defined. */
  load(tag: string): Promise<void>;
  /** What the player has done in each daily game. It loads no game. */
  readDailies(query?: DailiesQuery): Promise<DailyHistory[]>;
}

declare global {
  var Parlour: ParlourGlobal;
}

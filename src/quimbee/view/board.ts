import type { BestGame } from '../../shell/index.js';
import type { Bots } from './bots.js';
import type { Cursor } from './cursor.js';
import type { Locks } from './locks.js';
import type { QuimbeeView } from './model.js';

/** What the drawing and the actions need on top: what the player is pointing at. */
export interface QuimbeeBoard extends QuimbeeView {
  readonly locks: Locks;
  readonly cursor: Cursor;
  readonly bots: Pick<Bots, 'skip'>;
  readonly scoreToBeat: BestGame | undefined;
}

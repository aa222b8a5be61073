import type { ScreenContext } from '../contract/context.js';
import type { Panels } from '../contract/panels.js';
import type { PlayHost } from '../play/play-host.js';
import type { VisitHost } from '../visit/host.js';

/** What the dialogs that every screen has are made from. */
export interface DialogHost {
  context: ScreenContext;
  panels: Panels;
  /** Undefined for a screen that is no game. */
  play: PlayHost | undefined;
  data: Pick<VisitHost, 'exportData' | 'importData' | 'say'>;
}

import type { CommonDialog } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { DialogHost } from './dialog-host.js';
import { helpDialog } from './help.js';
import { menuDialog } from './menu.js';
import { settingsDialog } from './settings.js';
import { statisticsDialog } from './statistics.js';

export { confirmLeaving } from './confirm.js';
export { DialogStack } from './dialog-stack.js';
export { endingPanel } from './ending.js';
export { instructionsFor } from './instructions.js';

export const commonDialogs: Record<CommonDialog, (host: DialogHost) => Dialog | Promise<Dialog>> = {
  help: helpDialog,
  menu: menuDialog,
  settings: settingsDialog,
  statistics: statisticsDialog,
};

export { helpDialog as help } from './help.js';
export { menuDialog as menu } from './menu.js';
export { settingsDialog as settings } from './settings.js';
export { statisticsDialog as statistics } from './statistics.js';

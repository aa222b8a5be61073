export { jeopardyDialog } from './jeopardy.js';
export { confirmEnd, panels } from './panels.js';
export { savesDialog } from './saves.js';
export { setUpDialog } from './set-up.js';

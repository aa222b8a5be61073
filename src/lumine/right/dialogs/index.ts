export { panels } from './panels.js';
export { setUpDialog } from './set-up.js';
